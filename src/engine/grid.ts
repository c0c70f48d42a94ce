import { range } from "es-toolkit";

/** A column letter and a row number, such as "C4". A1 is the north-west corner. */
export type Tile = string;

export const MAX_GRID_SIZE = 26;
const LETTER_A = 65;
const DIGIT_0 = 48;
/** Enough for every start on the largest map. */
const ROUTES_KEPT = MAX_GRID_SIZE ** 2 + 1;

const nameOf = (x: number, y: number): Tile => `${String.fromCharCode(LETTER_A + x)}${y + 1}`;
// Made once, because a fresh string must be hashed again for every look-up.
const NAMES = range(MAX_GRID_SIZE).map((y) => range(MAX_GRID_SIZE).map((x) => nameOf(x, y)));

export const tileAt = (x: number, y: number): Tile => NAMES[y]?.[x] ?? nameOf(x, y);
export const columnOf = (tile: Tile): number => tile.charCodeAt(0) - LETTER_A;
export const rowOf = (tile: Tile): number =>
  (tile.length === 2 ? tile.charCodeAt(1) - DIGIT_0 : Number(tile.slice(1))) - 1;
export const indexOf = (size: number, tile: Tile): number => rowOf(tile) * size + columnOf(tile);

export function allTiles(size: number): Tile[] {
  return range(size * size).map((index) => tileAt(index % size, Math.floor(index / size)));
}

export function parseTile(size: number, text: string): Tile | undefined {
  const tile = text.trim().toUpperCase();
  return /^[A-Z][1-9]\d?$/.test(tile) && columnOf(tile) < size && rowOf(tile) < size ? tile : undefined;
}

export function distance(a: Tile, b: Tile): number {
  return Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));
}

export function tilesWithin(size: number, centre: Tile, radius: number): Tile[] {
  const [cx, cy] = [columnOf(centre), rowOf(centre)];
  const tiles: Tile[] = [];
  for (let y = Math.max(0, cy - radius); y <= Math.min(size - 1, cy + radius); y++) {
    const reach = radius - Math.abs(y - cy);
    for (let x = Math.max(0, cx - reach); x <= Math.min(size - 1, cx + reach); x++) tiles.push(tileAt(x, y));
  }
  return tiles;
}

/** The shortest way to every tile that can be reached, nearest first. A way leaves out its start. */
export function routesFrom(size: number, start: Tile, walkable: (tile: Tile) => boolean): Map<Tile, Tile[]> {
  const routes = new Map<Tile, Tile[]>([[start, []]]);
  // A Map also iterates over what is added meanwhile, which makes it the queue of this breadth-first search.
  for (const [tile, route] of routes) {
    for (const next of tilesWithin(size, tile, 1)) {
      if (!routes.has(next) && walkable(next)) routes.set(next, [...route, next]);
    }
  }
  return routes;
}

const recentRoutes = new Map<string, Map<Tile, Tile[]>>();

/** Routes on a map of symbols, some of which are walls. The answer is shared with later callers: do not change it. */
export function routesAround(size: number, start: Tile, map: string, walls: string[]): Map<Tile, Tile[]> {
  const blocked: number[] = [];
  for (const wall of walls) for (let at = map.indexOf(wall); at >= 0; at = map.indexOf(wall, at + 1)) blocked.push(at);
  const key = `${size} ${start} ${blocked}`;
  const routes = recentRoutes.get(key) ?? routesFrom(size, start, (tile) => !blocked.includes(indexOf(size, tile)));
  if (recentRoutes.size >= ROUTES_KEPT) recentRoutes.clear();
  recentRoutes.set(key, routes);
  return routes;
}
