import { z } from "zod";
import { defineEvent } from "../../../engine/events.js";
import type { Setup, Slice } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Word } from "../../land/slice.js";
import { Winter } from "../winter.js";

const Settings = z.strictObject({
  /** What a well-kept store holds for each person. Menus offer the work that it is most short of. */
  reserve: z.record(Word, z.number().positive()),
  /** The meals, and in the cold the fuel, that a worker sets out with. */
  rations: z.int().min(1).default(3),
});

const Order = z.object({ item: z.string(), turn: z.int() });
export type Order = z.infer<typeof Order>;

const State = z.object({
  orders: z.record(z.string(), Order),
  /** Kept from winter's events, as a world need not have winter. */
  cold: z.boolean(),
});

export const Livelihood: Slice<
  z.infer<typeof Settings>,
  z.infer<typeof State>,
  { order: Order | null; cold: boolean }
> = {
  id: "livelihood",
  settings: Settings,
  state: State,
};

export const LaidOff = defineEvent<{ actor: ActorId; item: string }>(
  "work_broken_off",
  "aside",
  "🔁",
  (e) => `Your work for ${e.item} has been broken off.`,
);

export const isFrozen = (setup: Setup, cold: boolean, item: string): boolean =>
  cold && setup.settings(Winter).freezes.includes(item);
