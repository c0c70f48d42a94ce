import { range } from "es-toolkit";

/** A column letter and a row number, such as "C4". A1 is the north-west corner, and after Z come AA, AB and so on. */
export type Tile = string;

const LETTERS = 26;
/** The most that a world file may ask for. A program can lay out a wider map. */
export const MAX_GRID_SIZE = LETTERS;
const LETTER_A = 65;
const DIGIT_0 = 48;

const lettersOf = (x: number): string =>
  (x < LETTERS ? "" : lettersOf(Math.floor(x / LETTERS) - 1)) + String.fromCharCode(LETTER_A + (x % LETTERS));
const nameOf = (x: number, y: number): Tile => `${lettersOf(x)}${y + 1}`;
// Made once, because a fresh string must be hashed again for every look-up.
const NAMES = range(2 * LETTERS).map((y) => range(2 * LETTERS).map((x) => nameOf(x, y)));

export const tileAt = (x: number, y: number): Tile => NAMES[y]?.[x] ?? nameOf(x, y);

export function columnOf(tile: Tile): number {
  const first = tile.charCodeAt(0) - LETTER_A;
  const second = tile.charCodeAt(1) - LETTER_A;
  return second >= 0 ? (first + 1) * LETTERS + second : first;
}

export function rowOf(tile: Tile): number {
  let row = 0;
  for (let at = tile.charCodeAt(1) >= LETTER_A ? 2 : 1; at < tile.length; at++)
    row = row * 10 + tile.charCodeAt(at) - DIGIT_0;
  return row - 1;
}

export const indexOf = (size: number, tile: Tile): number => rowOf(tile) * size + columnOf(tile);

export function allTiles(size: number): Tile[] {
  return range(size * size).map((index) => tileAt(index % size, Math.floor(index / size)));
}

export function parseTile(size: number, text: string): Tile | undefined {
  const tile = text.trim().toUpperCase();
  return /^[A-Z]{1,2}[1-9]\d?$/.test(tile) && columnOf(tile) < size && rowOf(tile) < size ? tile : undefined;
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

/** The shortest ways from one tile, found only as far out as they are asked for. A way leaves out its start. */
export class Search {
  readonly #routes: Map<Tile, Tile[]>;
  /** In the order found, which makes it the queue of a breadth-first search. */
  readonly #tiles: Tile[];
  #visited = 0;

  constructor(
    private readonly size: number,
    start: Tile,
    private readonly walkable: (tile: Tile) => boolean,
  ) {
    this.#routes = new Map([[start, []]]);
    this.#tiles = [start];
  }

  to(goal: Tile): Tile[] | undefined {
    while (!this.#routes.has(goal) && this.#widen());
    return this.#routes.get(goal);
  }

  toNearest(wanted: (tile: Tile) => boolean): Tile[] | undefined {
    for (let index = 0; ; index++) {
      while (index >= this.#tiles.length && this.#widen());
      const tile = this.#tiles[index];
      if (tile === undefined) return undefined;
      if (wanted(tile)) return this.#routes.get(tile);
    }
  }

  /** Nearest first. */
  all(): Map<Tile, Tile[]> {
    while (this.#widen());
    return this.#routes;
  }

  /** False once there is nowhere left to look. */
  #widen(): boolean {
    const tile = this.#tiles[this.#visited];
    if (tile === undefined) return false;
    this.#visited++;
    const route = this.#routes.get(tile) ?? [];
    for (const next of tilesWithin(this.size, tile, 1)) {
      if (this.#routes.has(next) || !this.walkable(next)) continue;
      this.#routes.set(next, route.concat(next));
      this.#tiles.push(next);
    }
    return true;
  }
}

/** The shortest way to every tile that can be reached, nearest first. */
export function routesFrom(size: number, start: Tile, walkable: (tile: Tile) => boolean): Map<Tile, Tile[]> {
  return new Search(size, start, walkable).all();
}

const recentSearches = new Map<string, Search>();

/** A search of a map of symbols, some of which are walls. Its answers are shared with later callers: do not change them. */
export function searchAround(size: number, start: Tile, map: string, walls: string[]): Search {
  const blocked: number[] = [];
  for (const wall of walls) for (let at = map.indexOf(wall); at >= 0; at = map.indexOf(wall, at + 1)) blocked.push(at);
  const key = `${size} ${start} ${blocked}`;
  const known = recentSearches.get(key);
  if (known) return known;
  // Enough are kept for every start on the map.
  if (recentSearches.size > Math.max(size, MAX_GRID_SIZE) ** 2) recentSearches.clear();
  const search = new Search(size, start, (tile) => !blocked.includes(indexOf(size, tile)));
  recentSearches.set(key, search);
  return search;
}

export function routesAround(size: number, start: Tile, map: string, walls: string[]): Map<Tile, Tile[]> {
  return searchAround(size, start, map, walls).all();
}
