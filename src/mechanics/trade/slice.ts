import { z } from "zod";
import { Bundle } from "../../engine/decision.js";
import { defineEvent, type Namer } from "../../engine/events.js";
import type { Slice } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { isEmpty, listItems } from "../items.js";

export const OFFER = "offer";

/** `from` hands over `give` and gets `want`. A gift wants nothing. */
const Deal = z.object({
  from: z.string(),
  to: z.string(),
  give: Bundle,
  want: Bundle,
  secret: z.boolean(),
  counters: z.int(),
});
export type Deal = z.infer<typeof Deal>;

const Settings = z.strictObject({ counters: z.int().min(0) });

const State = z.object({
  /** The terms of open offers, by the event that announced each. */
  offers: z.record(z.string(), Deal),
  /** To settle tonight, in the order agreed. */
  agreed: z.array(Deal.extend({ event: z.int() })),
});

export interface TradeView {
  /** `lacking` and `overflow` say how the viewer's own pack would void it as things stand. */
  incoming: (Deal & { ref: string; canCounter: boolean; lacking: Bundle; overflow: number })[];
  outgoing: Deal[];
  agreed: Deal[];
}

export const Trade: Slice<z.infer<typeof Settings>, z.infer<typeof State>, TradeView> = {
  id: "trade",
  settings: Settings,
  state: State,
};

/** A deal in an event: the one who set its terms is the actor. */
export type Terms = Omit<Deal, "from"> & { actor: ActorId };

export function termsOf({ from, to, give, want, secret, counters }: Deal): Terms {
  return { actor: from, to, give, want, secret, counters };
}

const quietly = (e: Terms): string => (e.secret ? "secretly " : "");

export function tellSwap(e: Pick<Terms, "actor" | "to" | "give" | "want">, name: Namer): string {
  if (isEmpty(e.want)) return `${name(e.actor)} gives ${name(e.to)} ${listItems(e.give)}`;
  if (isEmpty(e.give)) return `${name(e.to)} gives ${name(e.actor)} ${listItems(e.want)}`;
  return `${name(e.actor)} trades ${listItems(e.give)} for ${name(e.to)}'s ${listItems(e.want)}`;
}

export const Offered = defineEvent<Terms>("offered", "deal", "🤲", (e, name) =>
  isEmpty(e.give)
    ? `${name(e.actor)} ${quietly(e)}asks ${name(e.to)} for ${listItems(e.want)}.`
    : `${name(e.actor)} ${quietly(e)}offers ${name(e.to)} ${listItems(e.give)} for ${listItems(e.want)}.`,
);

export const Countered = defineEvent<Terms>(
  "countered",
  "deal",
  "↩️",
  (e, name) => `${name(e.actor)} ${quietly(e)}counters: ${listItems(e.give)} for ${name(e.to)}'s ${listItems(e.want)}.`,
);

export const GiftSent = defineEvent<Terms>(
  "gift_sent",
  "aside",
  "🎁",
  (e, name) => `${name(e.actor)} ${quietly(e)}sends ${name(e.to)} ${listItems(e.give)}, to arrive tonight.`,
);

export const Traded = defineEvent<Terms>(
  "traded",
  "news",
  "🔁",
  (e, name) => `${tellSwap(e, name)}${e.secret ? ", in secret" : ""}.`,
);

export type Shortfall = "goods" | "room" | "gone";

export function tellShortfall(why: Shortfall): string {
  return { goods: "did not have the goods", room: "had no room", gone: "was gone" }[why];
}

export const TradeVoid = defineEvent<Terms & { short: ActorId; why: Shortfall }>(
  "trade_void",
  "news",
  "🕳️",
  (e, name) =>
    `The deal between ${name(e.actor)} and ${name(e.to)} falls through: ${name(e.short)} ${tellShortfall(e.why)}.`,
);
