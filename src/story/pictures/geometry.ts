import { columnOf, rowOf, type Tile } from "../../engine/grid.js";
import type { Scenery } from "../chart-data.js";
import { styleOf } from "./looks.js";
import { settingOf } from "./scenery.js";
import { illustrate } from "./terrain-art.js";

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

/** Where the tiles lie in the picture. */
export interface Grid {
  size: number;
  start: number;
  tile: number;
}

/** With no sea to show round them, the tiles take its room. */
export function gridOf(scenery: Scenery): Grid {
  const size = scenery.ground.length;
  const { look } = settingOf(scenery);
  const hasOwnSea =
    look === "archipelago" &&
    illustrate(scenery.terrain, look).some(({ surface, landmark }) => surface === "sea" && landmark);
  const [start, span] = styleOf(look).coast && !hasOwnSea ? [GRID_START, GRID_SPAN] : [62, 816];
  return { size, start, tile: span / size };
}

export function centreAt({ start, tile }: Grid, column: number, row: number): Point {
  return { x: start + (column + 0.5) * tile, y: start + (row + 0.5) * tile };
}

/** Which way the sea lies from a tile: 0 and 0 inland. */
export function seawardOf(size: number, column: number, row: number): Point {
  const side = (index: number): number => Number(index === size - 1) - Number(index === 0);
  return { x: side(column), y: side(row) };
}

export const centreOf = (grid: Grid, tile: Tile): Point => centreAt(grid, columnOf(tile), rowOf(tile));
export const shifted = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
export const between = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function around(centre: Point, radius: number, angle: number): Point {
  return shifted(centre, radius * Math.cos(angle), radius * Math.sin(angle));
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

  /** The free place nearest to the one wished for, among those that suit. */
  near(wish: Box, suits: (box: Box) => boolean = () => true): Box | undefined {
    const moved = ({ x, y }: Point): Box => ({ x: wish.x + x, y: wish.y + y, width: wish.width, height: wish.height });
    const nudge = NUDGES.find((by) => suits(moved(by)) && this.isFree(moved(by)));
    return nudge && moved(nudge);
  }

  /** Makes do with a place that does not suit, and on a full map with one that is taken. */
  takeNear(wish: Box, suits?: (box: Box) => boolean): Box {
    return this.take(this.near(wish, suits) ?? this.near(wish) ?? wish);
  }
}
