import { columnOf, rowOf, type Tile } from "../../engine/grid.js";

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Three times the width that a phone shows, so nothing that must be read is under 27 high. */
export const WIDTH = 900;
/** The band along the top and the left that holds the coordinates. */
export const RULER = 38;
export const GRID_START = 116;
export const GRID_SPAN = 700;
export const SEA_HEIGHT = 906;

export const tileSize = (size: number): number => GRID_SPAN / size;

export function centreAt(size: number, column: number, row: number): Point {
  return { x: GRID_START + (column + 0.5) * tileSize(size), y: GRID_START + (row + 0.5) * tileSize(size) };
}

export const centreOf = (size: number, tile: Tile): Point => centreAt(size, columnOf(tile), rowOf(tile));
export const shifted = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
export const between = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function around(centre: Point, radius: number, angle: number): Point {
  return shifted(centre, radius * Math.cos(angle), radius * Math.sin(angle));
}

/** From 0 to 1, and always the same for the same whole numbers. */
export function noise(...seeds: number[]): number {
  let hash = 0x9e3779b9;
  for (const seed of seeds) {
    hash = Math.imul(hash ^ seed, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

export function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width - 1 && 2 * Math.abs(a.y - b.y) < a.height + b.height - 1;
}

const STEP = 8;
const REACH = 50;
const NUDGES: Point[] = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, index) => ({
  x: ((index % (2 * REACH + 1)) - REACH) * STEP,
  y: (Math.floor(index / (2 * REACH + 1)) - REACH) * STEP,
})).sort((a, b) => a.x ** 2 + a.y ** 2 - b.x ** 2 - b.y ** 2);

/** Hands out room on the map, so that nothing covers anything else. */
export class Space {
  readonly #taken: Box[] = [];

  isFree(box: Box): boolean {
    const inside =
      box.x - box.width / 2 >= RULER - 4 &&
      box.y - box.height / 2 >= RULER - 4 &&
      box.x + box.width / 2 <= WIDTH &&
      box.y + box.height / 2 <= SEA_HEIGHT;
    return inside && !this.#taken.some((other) => overlap(box, other));
  }

  take(box: Box): Box {
    this.#taken.push(box);
    return box;
  }

  /** The free place nearest to the one wished for: one that `suits`, if there is any. */
  takeNear(wish: Box, suits: (box: Box) => boolean = () => true): Box {
    const moved = ({ x, y }: Point): Box => ({ ...wish, ...shifted(wish, x, y) });
    const nudge =
      NUDGES.find((by) => suits(moved(by)) && this.isFree(moved(by))) ?? NUDGES.find((by) => this.isFree(moved(by)));
    return this.take(nudge ? moved(nudge) : wish);
  }
}
