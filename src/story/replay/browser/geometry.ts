import type { Spot } from "../data.js";

/** A tile's side, and the sea around the land, in the map's own units. */
export const TILE = 100;
export const SEA = 104;

export type Point = { x: number; y: number };

export const columnName = (column: number): string => String.fromCharCode(65 + column);
export const tileName = ([column, row]: Spot): string => `${columnName(column)}${row + 1}`;
export const centreOf = ([column, row]: Spot): Point => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });

/** In the water beside a tile of the coast, the `index`th of `count` in a row. An inland tile has only itself. */
export function mooring(size: number, spot: Spot, index: number, count: number): Point {
  const gap = Math.min(0.8 * TILE, (size * TILE) / count);
  const outwards = (at: number): number => (at === 0 ? -1 : at === size - 1 ? 1 : 0);
  const down = outwards(spot[1]);
  const across = down ? 0 : outwards(spot[0]);
  const { x, y } = centreOf(spot);
  const half = ((count - 1) / 2) * gap;
  // Slid along the coast, if the row would run off the map.
  const along = (middle: number): number => Math.max(half, Math.min(size * TILE - half, middle)) - half + index * gap;
  return across ? { x: x + across * 0.95 * TILE, y: along(y) } : { x: along(x), y: y + down * 0.95 * TILE };
}

/** Where the `index`th of `count` stands on one tile, and how large it is drawn. */
export function huddle(spot: Spot, index: number, count: number): Point & { scale: number } {
  const { x, y } = centreOf(spot);
  if (count === 1) return { x, y, scale: 1 };
  const reach = Math.min(60, 18 + 5 * count);
  const angle = (2 * Math.PI * index) / count - (count === 2 ? 0.8 * Math.PI : Math.PI / 2);
  return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle), scale: Math.max(0.45, 0.94 - 0.05 * count) };
}

export const moveTo = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** One's place among those on the same tile, and how many they are. */
export function among<T extends { at: Spot }>(one: T, all: T[]): [number, number] {
  const together = all.filter(({ at }) => tileName(at) === tileName(one.at));
  return [together.indexOf(one), together.length];
}
