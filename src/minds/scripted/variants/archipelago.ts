import { compact, maxBy, sumBy } from "es-toolkit";
import { type Bundle, Decision } from "../../../engine/decision.js";
import { seen } from "../../../engine/view.js";
import { Crafting } from "../../../mechanics/crafting.js";
import { amountOf, isEmpty, itemsIn, listItems, only, sizeOf } from "../../../mechanics/items.js";
import { Peddling } from "../../../mechanics/variants/archipelago/peddling.js";
import { Market, Sold } from "../../../mechanics/variants/archipelago/prices.js";
import { HOMEWARD_TURNS } from "../../../mechanics/variants/archipelago/prospects.js";
import { Defected, moneyIn, Raided, RaidFoiled, Tallied } from "../../../mechanics/variants/archipelago/tribe.js";
import { Weather } from "../../../mechanics/weather.js";
import type { Policy } from "../../policies/policy.js";
import { Character } from "../character.js";
import { mealsOf, shelterFrom } from "../needs.js";
import { Situation } from "../situation.js";
import { TRADER_LINES, type TraderCue } from "./cues.js";
import { decisionOf, inSilence, type Remark, walkWithin } from "./outing.js";
import { answerOffers, defect, dig, guard, offerSwap, raid } from "./scheming.js";
import {
  bank,
  carryOn,
  craft,
  eat,
  peddle,
  purseOf,
  roomOf,
  shopping,
  type Trip,
  toMarket,
  tribesOf,
  turnsLeft,
} from "./trading.js";

/** The share of their takings that each kind of character keeps from the tribe. */
const KEPT = { cooperator: 0, loner: 0, random: 0, betrayer: 0.3, "free-rider": 0.5 };
/** A load that makes less than this share of its usual price is complained of. */
const POOR_SALE = 0.55;

function shelter(s: Situation, who: Character | undefined): Trip | undefined {
  const terrain = shelterFrom(s, who ? 0.9 - who.traits.neuroticism : 0);
  const tile = terrain && s.atlas.nearest(s.land.at, terrain);
  const intents = tile && walkWithin(s, tile);
  if (!intents || (who && isEmpty(only(s.pack, s.rules.settings(Weather).blowsAway)))) return undefined;
  // A walk of no steps still ends a standing order.
  const stay = intents.length > 0 ? intents : [{ type: "go", target: tile }];
  return {
    intents: stay,
    doing: `sheltering at ${tile}`,
    why: "a storm is due",
    remark: { cue: "shelter", weight: 0.5 },
  };
}

/** With no character, it does only honest work. */
function plan(s: Situation, who?: Character): Trip {
  const order = seen(s.view, Peddling);
  const isFetchingMeal = mealsOf(s).includes(order?.what ?? "");
  const urgent = shelter(s, who) ?? eat(s) ?? (isFetchingMeal ? undefined : who && craft(s));
  const busy =
    order && (order.task !== "fetch" || turnsLeft(s) >= HOMEWARD_TURNS || purseOf(s) === 0) ? carryOn(s) : undefined;
  const pressing = urgent ?? busy;
  if (pressing) return pressing;

  const scheme = who && (defect(s, who) ?? raid(s, who));
  if (scheme) return scheme;
  const shop = shopping(s, who);
  const next = peddle(s, who);
  const mustSell = roomOf(s) <= 2 || !next || sizeOf(only(s.pack, Object.keys(s.settings(Crafting) ?? {}))) > 0;
  const trip =
    (mustSell && turnsLeft(s) > 0 ? toMarket(s) : undefined) ??
    bank(s, who ? KEPT[who.strategy] : 0, shop.spent, next?.intents ?? []) ??
    (who && dig(s, who)) ??
    next ??
    guard(s);
  const remark = shop.tool ? { cue: "invest" as const, slots: { item: shop.tool }, weight: 0.5 } : trip.remark;
  return { ...trip, intents: [...shop.intents, ...trip.intents], ...(remark && { remark }) };
}

/** What there is to say of yesterday. */
function news(s: Situation): Remark<TraderCue>[] {
  const { mine } = tribesOf(s);
  const remarks: Remark<TraderCue>[] = [];
  const say = (cue: TraderCue, weight: number, slots: Record<string, string>): void =>
    void remarks.push({ cue, slots, weight });
  // One of the tribe speaks for it, and they take turns.
  const isSpokesman = mine.members.toSorted()[s.turn % mine.members.length] === s.me;
  if (s.turn <= mine.members.length && isSpokesman) say("arrive", 1, { tribe: mine.title });
  for (const { actor, tribe } of s.lately(Raided, 1)) {
    if (actor === s.me) say("raid", 1, { tribe });
    if (tribe === mine.title && isSpokesman) say("robbed", 1, { tribe, other: s.name(actor) });
  }
  for (const { actor, tribe } of s.lately(RaidFoiled, 1)) if (actor === s.me) say("caught", 1, { tribe });
  for (const { actor, tribe, from } of s.lately(Defected, 1)) {
    if (actor === s.me) say("defect", 1, { tribe });
    if (from === mine.title && isSpokesman) say("deserted", 1, { other: s.name(actor) });
  }
  for (const { counts } of isSpokesman ? s.lately(Tallied, 1) : []) {
    const tribe = maxBy(counts, ({ each }) => each)?.tribe ?? "";
    say(tribe === mine.title ? "ahead" : "behind", 1, { tribe });
  }
  for (const { actor, items, price } of s.lately(Sold, 1)) {
    const isPoor = moneyIn(s.rules, price) < POOR_SALE * usualWorth(s, items);
    if (actor === s.me) say(isPoor ? "glut" : "sold", isPoor ? 0.5 : 0.3, { price: listItems(price) });
  }
  return remarks;
}

const usualWorth = (s: Situation, items: Bundle): number =>
  sumBy(itemsIn(items), (item) => amountOf(items, item) * amountOf(s.rules.settings(Market).buys, item));

export const TRADER: Policy = {
  mechanic: Peddling.id,
  ignores: ["random"],

  decide(perception, persona, seed) {
    const s = Situation.of(perception);
    if (!s || s.view.phase === "floor") return Decision.parse({});
    const who = new Character(s, persona, seed);
    const answers = answerOffers(s, who);
    const isReply = s.view.phase === "reply";
    const trip: Trip = isReply ? { intents: [], doing: "answering an offer", why: "it will not keep" } : plan(s, who);
    const deals = [...answers, ...compact([!isReply && trip.intents.length === 0 && offerSwap(s, who)])];
    const intents = [...trip.intents, ...deals.map(({ intent }) => intent)];
    const remarks = [...(isReply ? [] : news(s)), ...deals.map(({ remark }) => remark)];
    return decisionOf(s, who, TRADER_LINES, { ...trip, intents }, remarks);
  },

  autopilot(perception) {
    const s = Situation.of(perception);
    return s?.view.phase === "plan" ? inSilence(plan(s)) : Decision.parse({});
  },
};
