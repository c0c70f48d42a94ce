import type { TerrainArt } from "../art/exhibit.js";
import type { LookName } from "../looks.js";
import type { Area } from "./outline.js";

/** An SVG path, filled and then stroked with round ends. The canvas and the replay page both draw these. */
export interface Layer {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dashes?: number[];
}

export type Kind = Omit<TerrainArt, "sprites"> & { symbol: string; plain: boolean; landmark: boolean };

export interface Country {
  look: LookName;
  size: number;
  /** One symbol a tile, row by row. One that `terrain` does not list is unseen. */
  tiles: string;
  terrain: Kind[];
  winter?: boolean;
  summit?: [number, number];
}

/** The tiles whose terrain passes a test. Unseen ones are tested as `undefined`. */
export function where({ size, tiles, terrain }: Country, test: (kind: Kind | undefined) => boolean): Area {
  const passes = [...tiles].map((tile) => test(terrain.find(({ symbol }) => symbol === tile)));
  return (x, y) => x >= 0 && x < size && passes[y * size + x] === true;
}

/** A shape in one colour, grown by half of `width` all round. */
export const grown = (path: string, colour: string, width: number): Layer => ({
  path,
  fill: colour,
  stroke: colour,
  width,
});

export const cellsOf = (size: number, area: Area): [number, number][] =>
  Array.from({ length: size * size }, (_, index): [number, number] => [index % size, Math.floor(index / size)]).filter(
    ([x, y]) => area(x, y),
  );
