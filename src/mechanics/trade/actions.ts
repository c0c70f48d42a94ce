import { isEqual } from "es-toolkit";
import { z } from "zod";
import { type Bundle, fields } from "../../engine/decision.js";
import { defineAction, type Obstacle, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { isEmpty, itemsIn, listItems, minus, only } from "../items.js";
import { outOfReach } from "../land/slice.js";
import { bulkOf, Packs, packOf, unknownItem } from "../packs/slice.js";
import { Accepted, audienceOf, close, findProposal, proposalsOf, putForward, withdraw } from "../proposals.js";
import { Countered, type Deal, GiftSent, OFFER, Offered, Trade, termsOf } from "./slice.js";

const terms = { give: fields.give.default({}), want: fields.want.default({}) };
const secret = fields.secret.default(false);

/** Goods may be offered before they are gathered, since swaps settle at night. Tools and valuables must be in hand. */
function badTerms(scene: Scene, actor: ActorId, give: Bundle, want: Bundle): Obstacle {
  const { capacity, tools, valuables } = scene.settings(Packs);
  if (isEmpty(give) && isEmpty(want)) return 'Name the terms, such as "2 wood for 1 vine".';
  const unknown = unknownItem(scene, [...itemsIn(give), ...itemsIn(want)]);
  if (unknown) return unknown;
  if (Math.max(bulkOf(scene, give), bulkOf(scene, want)) > capacity)
    return `No pack holds over ${capacity} goods. Ask for less.`;
  return notHeld(scene, actor, only(give, [...tools, ...valuables]));
}

function notHeld(scene: Scene, actor: ActorId, bundle: Bundle): Obstacle {
  const lacking = minus(bundle, packOf(scene, actor));
  return isEmpty(lacking)
    ? undefined
    : `You are ${listItems(lacking)} short. You hold ${listItems(packOf(scene, actor))}.`;
}

function openOffer(step: Step, deal: Deal, causes: number[] = []): void {
  const event = step.emit(deal.counters > 0 ? Countered : Offered, termsOf(deal), audienceOf(deal), causes);
  const { offers } = step.state(Trade);
  // Two who offer each other the same swap have agreed on one swap, not two.
  const mirror = proposalsOf(step, OFFER).find(({ event: made }) =>
    isEqual(offers[made] && { ...offers[made], counters: 0 }, {
      ...deal,
      from: deal.to,
      to: deal.from,
      give: deal.want,
      want: deal.give,
      counters: 0,
    }),
  );
  if (mirror) {
    close(step, mirror, Accepted);
    return;
  }
  offers[event] = deal;
  putForward(step, { kind: OFFER, from: deal.from, to: deal.to, secret: deal.secret, event });
}

export const offer = defineAction({
  type: "offer",
  kind: "move",
  args: z.object({ target: fields.target, ...terms, secret }),
  synonyms: ["trade", "swap", "sell"],
  example: "offer Bo 2 wood for 1 vine",
  rule: () =>
    "Offer someone [target] your items [give] for theirs [want]: goods, tools or valuables. If they accept, it is swapped at any distance after that turn's work, all or nothing: both must hold it by then, and have room. Everyone hears of it unless you make it secretly [secret: true].",
  check: (scene, actor, { target, give, want }) =>
    outOfReach(scene, actor, target) ?? badTerms(scene, actor, give, want),
  apply(step, actor, { target, ...rest }) {
    openOffer(step, { from: actor, to: target, ...rest, counters: 0 });
    return undefined;
  },
});

export const counter = defineAction({
  type: "counter",
  kind: "answer",
  args: z.object({ target: fields.target.optional(), ...terms }),
  example: "counter #1 1 vine for 3 wood",
  rule: (setup) =>
    `Answer an offer [target] with your own terms: what YOU hand over [give] for what you get [want]. At most ${setup.settings(Trade).counters} counters in a row.`,
  check: (scene, actor, { give, want }) => badTerms(scene, actor, give, want),
  apply(step, actor, { target, give, want }) {
    const proposal = findProposal(step, actor, target, OFFER);
    if (typeof proposal === "string") return proposal;
    const counters = (step.state(Trade).offers[proposal.event]?.counters ?? 0) + 1;
    if (counters > step.settings(Trade).counters) return "That was their last word. Accept it or decline it.";
    withdraw(step, ({ event }) => event === proposal.event);
    openOffer(step, { from: actor, to: proposal.from, give, want, secret: proposal.secret, counters }, [
      proposal.event,
    ]);
    return undefined;
  },
});

export const give = defineAction({
  type: "give",
  kind: "move",
  args: z.object({ target: fields.target, give: fields.give, secret }),
  synonyms: ["send", "gift", "hand", "pay"],
  example: "give Bo 1 food",
  rule: () =>
    "Send someone [target] items [give] that you hold now (to send what you have yet to gather, offer it for nothing). They move after that turn's work, at any distance, if there is room.",
  check: (scene, actor, { target, give: items }) =>
    outOfReach(scene, actor, target) ?? badTerms(scene, actor, items, {}) ?? notHeld(scene, actor, items),
  apply(step, actor, { target, ...rest }) {
    const deal: Deal = { from: actor, to: target, ...rest, want: {}, counters: 0 };
    step.state(Trade).agreed.push({ ...deal, event: step.emit(GiftSent, termsOf(deal), audienceOf(deal)) });
    return undefined;
  },
});
