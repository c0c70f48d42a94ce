import { z } from "zod";
import type { Slice } from "../../../engine/mechanic.js";
import { Share } from "../dispatch/slice.js";

export const KIND = "share";

const Offer = Share.extend({ order: z.int(), event: z.int() });
export type Offer = z.infer<typeof Offer>;

/** The view is the offers that wait for the viewer's answer. */
export const Sharing: Slice<object, Offer[], (Offer & { ref: string; feasible: boolean })[]> = {
  id: "sharing",
  settings: z.strictObject({}),
  state: z.array(Offer),
};
