import { z } from "zod";
import { Look } from "../worlds/world.js";

const Cell = z.object({ symbol: z.string(), icon: z.string(), colour: z.string() });
export type Cell = z.infer<typeof Cell>;

const Entry = Cell.extend({ label: z.string() });

/** What kind of place a map shows, and the world's words for it. */
const Setting = z.object({
  look: Look,
  place: z.string(),
  people: z.string(),
  /** Whether storms can come, so that calm is worth a mention. */
  storms: z.boolean(),
  winter: z.boolean().optional(),
  rain: z.boolean().optional(),
  /** Where a cone stands that is no terrain of the world's, as a column and a row. */
  summit: z.tuple([z.number(), z.number()]).optional(),
  over: z.boolean(),
});
export type Setting = z.infer<typeof Setting>;

/** What a picture needs that a grid of symbols loses, such as the ground under a castaway. */
const Scenery = z.object({
  setting: Setting.optional(),
  /** A row of terrain symbols each. A symbol that `terrain` does not list is unseen. */
  ground: z.array(z.string()),
  /** `plain` is the terrain that fills whatever the others leave. */
  terrain: z.array(Entry.extend({ plain: z.boolean(), landmark: z.boolean() })),
  people: z.array(z.object({ at: z.string(), name: z.string(), you: z.boolean() })),
  rafts: z.array(
    z.object({
      at: z.string(),
      label: z.string(),
      owners: z.array(z.string()),
      /** From 0 to 1: first its materials, then each seat. */
      stages: z.array(z.number()),
      progress: z.string(),
    }),
  ),
  things: z.array(z.object({ at: z.string(), label: z.string(), icon: z.string() })),
  stormDue: z.int().optional(),
  stormStruck: z.boolean(),
  /** How many got away, once a game with rafts is over. */
  escaped: z.int().optional(),
  /** Whether people are left out because their positions are secret. */
  sealed: z.boolean(),
});
export type Scenery = z.infer<typeof Scenery>;

/** A map as plain data, which holds only what its reader may see. */
export const Chart = z.object({ rows: z.array(z.array(Cell)), legend: z.array(Entry), scenery: Scenery.optional() });
export type Chart = z.infer<typeof Chart>;
