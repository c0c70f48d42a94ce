import { outlined, square } from "../svg.js";

export const SAND = "#f7e3a6";
export const MEADOW = "#aed873";

/** Ground that is more than a patch of colour. A `bridge` is water that can be crossed. */
export type Surface = "sea" | "shallows" | "water" | "bridge" | "lava" | "road";

export interface TerrainArt {
  /** The colour of the ground. */
  ground: string;
  /** Pictures of a tile, which take turns. With none, the tile shows the terrain's own icon or initial. */
  sprites: string[];
  surface?: Surface;
  /** How many tiles wide it stands, where there are few of its kind. */
  stature?: number;
}

/** A world's terrain takes one of these by any of its names, or by its icon. */
export type Exhibit = TerrainArt & { names: string[] };

export const drawn = (ink: string, ...variants: string[]): string[] =>
  variants.map((parts) => square(outlined(parts, ink, 2)));

/** A path for a rectangle. */
export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;
