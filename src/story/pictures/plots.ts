import type { Scenery } from "../chart-data.js";
import { centreAt, gridOf, type Point, seawardOf } from "./geometry.js";
import type { Terrain } from "./terrain-art.js";

/** A tile as the painter sees it. */
export interface Plot extends Point {
  column: number;
  row: number;
  seaward: Point;
  /** Missing under fog. */
  kind: Terrain | undefined;
}

export function plotsOf(scenery: Scenery, terrain: Terrain[]): Plot[] {
  const [{ ground }, grid] = [scenery, gridOf(scenery)];
  return ground.flatMap((symbols, row) =>
    [...symbols].map((symbol, column) => ({
      ...centreAt(grid, column, row),
      column,
      row,
      seaward: seawardOf(ground.length, column, row),
      kind: terrain.find((kind) => kind.symbol === symbol),
    })),
  );
}

export const onShore = ({ seaward }: Plot): boolean => seaward.x !== 0 || seaward.y !== 0;

/** Halfway to each neighbour of the same kind, to the east and the south. */
export function joinsOf(plot: Plot, plots: Plot[]): Point[] {
  const size = Math.sqrt(plots.length);
  const index = plot.row * size + plot.column;
  return [plot.column < size - 1 ? plots[index + 1] : undefined, plots[index + size]].flatMap((other) =>
    other && other.kind === plot.kind ? { x: (plot.x + other.x) / 2, y: (plot.y + other.y) / 2 } : [],
  );
}
