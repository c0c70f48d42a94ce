import type { z } from "zod";
import type { Tile } from "../engine/grid.js";
import type { View } from "../engine/view.js";

/** The land as one character remembers it. */
export interface KnownMap {
  at: Tile;
  /** Tiles along each side. */
  size: number;
  /** Steps walked for one action point. */
  stride: number;
  /** The terrain of each tile that they have seen. */
  tiles: Record<Tile, string>;
  /** Terrains that nobody can cross. */
  walls: string[];
}

/** All that a tool is given. The world's settings are left out, since they can hold a drawn map or a storm's window. */
export interface Knowledge {
  view: View;
  /** Null in a world with no land. */
  map: KnownMap | null;
}

export interface Tool<Args = unknown> {
  name: string;
  /** For a model: what it answers, in a sentence or two. */
  description: string;
  args: z.ZodObject & z.ZodType<Args>;
  /** Gives text or JSON, or a promise of it. The message of a `UserError` is passed on to the caller. */
  run(args: Args, knowledge: Knowledge): unknown;
}
