import { z } from "zod";
import { defineEvent } from "../../engine/events.js";
import type { Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";

export const KEEP = "keep";
/** The target of an order to build. */
export const BUILD = "build";

const Order = z.object({
  task: z.enum(["fetch", "build", "walk"]),
  /** The good to fetch, or the place to walk to. */
  what: z.string(),
  turn: z.int(),
});
export type Order = z.infer<typeof Order>;

const Settings = z.strictObject({
  /** How many to fetch of a good that no raft takes. */
  provisions: z.int().min(1).default(3),
});

export const Orders: Slice<z.infer<typeof Settings>, Record<ActorId, Order>, Order | null> = {
  id: "orders",
  settings: Settings,
  state: z.record(z.string(), Order),
};

export function tellOrder({ task, what }: Order, name: (id: string) => string): string {
  return { fetch: `fetch ${what}`, build: "build the raft", walk: `walk to ${name(what)}` }[task];
}

export const OrderEnded = defineEvent<{ actor: ActorId; order: Order; done: boolean }>(
  "standing_order_ended",
  "aside",
  "🔁",
  (e, name) => `Your standing order to ${tellOrder(e.order, name)} ${e.done ? "is done" : "has been broken off"}.`,
);
