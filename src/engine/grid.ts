/** A column letter and a row number, such as "C4". A1 is the north-west corner. */
export type Tile = string;

export const MAX_GRID_SIZE = 26;
const LETTER_A = 65;

export const tileAt = (x: number, y: number): Tile => `${String.fromCharCode(LETTER_A + x)}${y + 1}`;
export const columnOf = (tile: Tile): number => tile.charCodeAt(0) - LETTER_A;
export const rowOf = (tile: Tile): number => Number(tile.slice(1)) - 1;
export const indexOf = (size: number, tile: Tile): number => rowOf(tile) * size + columnOf(tile);

export function allTiles(size: number): Tile[] {
  return Array.from({ length: size * size }, (_, index) => tileAt(index % size, Math.floor(index / size)));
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
