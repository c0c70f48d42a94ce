import type { Bundle } from "../../engine/decision.js";
import { defineMechanic, type Scene, type Step } from "../../engine/mechanic.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { isEmpty, listItems, minus } from "../items.js";
import { Land } from "../land/slice.js";
import { addToPack, bulkOf, Packs, packOf, roomOf, takeFromPack } from "../packs/slice.js";
import { Accepted, audienceOf, Proposals, proposalsOf } from "../proposals.js";
import { counter, give, offer } from "./actions.js";
import {
  Countered,
  type Deal,
  GiftSent,
  OFFER,
  Offered,
  type Shortfall,
  Trade,
  Traded,
  TradeVoid,
  termsOf,
} from "./slice.js";

type Side = { actor: ActorId; gives: Bundle; gets: Bundle };

function sidesOf(deal: Deal): Side[] {
  return [
    { actor: deal.from, gives: deal.give, gets: deal.want },
    { actor: deal.to, gives: deal.want, gets: deal.give },
  ];
}

function shortfallIn(scene: Scene, deal: Deal): { short: ActorId; why: Shortfall } | undefined {
  const fails: [Shortfall, (side: Side) => boolean][] = [
    ["gone", ({ actor }) => scene.statusOf(actor) !== ACTIVE],
    ["goods", ({ actor, gives }) => !isEmpty(minus(gives, packOf(scene, actor)))],
    ["room", ({ actor, gives, gets }) => bulkOf(scene, gets) - bulkOf(scene, gives) > roomOf(scene, actor)],
  ];
  for (const [why, failed] of fails) {
    const side = sidesOf(deal).find(failed);
    if (side) return { short: side.actor, why };
  }
  return undefined;
}

function settle(step: Step): void {
  for (const deal of step.state(Trade).agreed.splice(0)) {
    const shortfall = shortfallIn(step, deal);
    if (shortfall) {
      step.emit(TradeVoid, { ...termsOf(deal), ...shortfall }, audienceOf(deal), [deal.event]);
      continue;
    }
    for (const { actor, gives, gets } of sidesOf(deal)) {
      takeFromPack(step, actor, gives);
      addToPack(step, actor, gets);
    }
    step.emit(Traded, termsOf(deal), audienceOf(deal), [deal.event]);
  }
}

function openOffers(scene: Scene): { ref: string; event: number; deal: Deal }[] {
  return proposalsOf(scene, OFFER).flatMap(({ ref, event }) => {
    const deal = scene.state(Trade).offers[event];
    return deal ? { ref, event, deal } : [];
  });
}

export const trade = defineMechanic({
  ...Trade,
  requires: [Land.id, Packs.id, Proposals.id],
  events: [Offered, Countered, GiftSent, Traded, TradeVoid],
  actions: [offer, counter, give],
  setup: () => ({ offers: {}, agreed: [] }),

  onEvent(step, event) {
    const { offers, agreed } = step.state(Trade);
    const deal = Accepted.is(event) && offers[event.proposal];
    if (deal) agreed.push({ ...deal, event: event.id });
  },

  phases: {
    exchange: settle,
    midnight(step) {
      step.state(Trade).offers = Object.fromEntries(openOffers(step).map(({ event, deal }) => [event, deal]));
    },
  },

  view: (scene, actor) => ({
    incoming: openOffers(scene)
      .filter(({ deal }) => deal.to === actor)
      .map(({ ref, deal }) => ({
        ...deal,
        ref,
        canCounter: deal.counters < scene.settings(Trade).counters,
        lacking: minus(deal.want, packOf(scene, actor)),
        overflow: Math.max(0, bulkOf(scene, deal.give) - bulkOf(scene, deal.want) - roomOf(scene, actor)),
      })),
    outgoing: openOffers(scene).flatMap(({ deal }) => (deal.from === actor ? deal : [])),
    agreed: scene
      .state(Trade)
      .agreed.flatMap(({ event: _event, ...deal }) => (deal.from === actor || deal.to === actor ? deal : [])),
  }),

  brief({ incoming, outgoing, agreed }, { me, name }) {
    const terms = (deal: Deal): string => {
      const [gives, gets] = deal.from === me ? [deal.give, deal.want] : [deal.want, deal.give];
      return `you give ${listItems(gives)} and get ${listItems(gets)}`;
    };
    return [
      ...incoming.map((deal) =>
        [
          `${deal.secret ? "Secret offer" : "Offer"} ${deal.ref} from ${name(deal.from)} awaits your answer: ${terms(deal)}.`,
          !deal.canCounter && "It cannot be countered.",
          !isEmpty(deal.lacking) && `Right now you are ${listItems(deal.lacking)} short.`,
          deal.overflow > 0 && `Right now it would overfill your pack by ${deal.overflow}.`,
        ]
          .filter(Boolean)
          .join(" "),
      ),
      ...outgoing.map((deal) => `Your offer to ${name(deal.to)} is open: ${terms(deal)}.`),
      ...agreed.map(
        (deal) => `Agreed for tonight with ${name(deal.from === me ? deal.to : deal.from)}: ${terms(deal)}.`,
      ),
    ];
  },
});
