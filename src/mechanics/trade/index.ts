import type { Bundle } from "../../engine/decision.js";
import { defineMechanic, type Scene, type Step } from "../../engine/mechanic.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { amountOf, isEmpty, listItems, minus, plus } from "../items.js";
import { copyMap } from "../land/sight.js";
import { Land } from "../land/slice.js";
import { addToPack, bulkOf, Packs, packOf, roomOf, takeFromPack } from "../packs/slice.js";
import { Accepted, audienceOf, Proposals, proposalsOf } from "../proposals.js";
import { counter, give, offer } from "./actions.js";
import {
  Countered,
  type Deal,
  GiftSent,
  MAP,
  OFFER,
  Offered,
  type Shortfall,
  type Side,
  sidesOf,
  Trade,
  Traded,
  TradeVoid,
  tangible,
  tellSide,
  termsOf,
} from "./slice.js";

type Leg = { actor: ActorId; other: ActorId; gives: Bundle; gets: Bundle; stake: Bundle; map: boolean };

function legsOf(deal: Deal): Leg[] {
  const [maker, taker] = sidesOf(termsOf(deal));
  const leg = (own: Side, other: Side): Leg => ({
    actor: own.actor,
    other: other.actor,
    gives: tangible(own.items),
    gets: tangible(other.items),
    stake: own.stake,
    map: amountOf(own.items, MAP) > 0,
  });
  return [leg(maker, taker), leg(taker, maker)];
}

const lackingFor = (scene: Scene, { actor, gives, stake }: Leg): Bundle =>
  minus(plus(gives, stake), packOf(scene, actor));
const overflowFrom = (scene: Scene, { actor, gives, gets, stake }: Leg): number =>
  Math.max(0, bulkOf(scene, gets) - bulkOf(scene, plus(gives, stake)) - roomOf(scene, actor));

function shortfallIn(scene: Scene, deal: Deal): { short: ActorId; why: Shortfall } | undefined {
  const fails: [Shortfall, (leg: Leg) => boolean][] = [
    ["gone", ({ actor }) => scene.statusOf(actor) !== ACTIVE],
    ["goods", (leg) => !isEmpty(lackingFor(scene, leg))],
    ["room", (leg) => overflowFrom(scene, leg) > 0],
  ];
  for (const [why, failed] of fails) {
    const leg = legsOf(deal).find(failed);
    if (leg) return { short: leg.actor, why };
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
    for (const { actor, other, gives, gets, map } of legsOf(deal)) {
      if (map) copyMap(step, actor, other);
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
  gist: () =>
    "offer or give any item or your map, at any distance, after the turn's work. All hear unless it is secret.",
  setup: () => ({ offers: {}, agreed: [] }),

  onEvent(step, event) {
    const { offers, agreed } = step.state(Trade);
    const deal = Accepted.is(event) && offers[event.proposal];
    if (deal) agreed.push({ ...deal, event: event.id });
  },

  phases: {
    exchange: settle,
    fireside: settle,
    midnight(step) {
      step.state(Trade).offers = Object.fromEntries(openOffers(step).map(({ event, deal }) => [event, deal]));
    },
  },

  view: (scene, actor) => ({
    incoming: openOffers(scene)
      .filter(({ deal }) => deal.to === actor)
      .flatMap(({ ref, deal }) =>
        legsOf(deal)
          .filter((leg) => leg.actor === actor)
          .map((leg) => ({
            ...deal,
            ref,
            canCounter: deal.counters < scene.settings(Trade).counters,
            lacking: lackingFor(scene, leg),
            overflow: overflowFrom(scene, leg),
          })),
      ),
    outgoing: openOffers(scene).flatMap(({ deal }) => (deal.from === actor ? deal : [])),
    agreed: scene
      .state(Trade)
      .agreed.flatMap(({ event: _event, ...deal }) => (deal.from === actor || deal.to === actor ? deal : [])),
  }),

  brief({ incoming, outgoing, agreed }, { me, name }) {
    const terms = (deal: Deal): string => {
      const sides = sidesOf(termsOf(deal)).map((side) => tellSide(side, name));
      const [gives, gets] = deal.from === me ? sides : sides.toReversed();
      return `you give ${gives} and get ${gets}`;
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
