import { upperFirst } from "es-toolkit";
import { distance } from "../../../engine/grid.js";
import { amountOf, isEmpty, itemsIn, minus, overlap } from "../../../mechanics/items.js";
import { Land } from "../../../mechanics/land/slice.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Survival } from "../../../mechanics/survival.js";
import { Charity } from "../../../mechanics/town/charity.js";
import { Departures } from "../../../mechanics/town/departures.js";
import { Groups } from "../../../mechanics/town/groups.js";
import { Livelihood } from "../../../mechanics/town/livelihood/slice.js";
import { Stores } from "../../../mechanics/town/stores/slice.js";
import { Shivered, Thawed, Winter } from "../../../mechanics/town/winter.js";
import type { Move, Townie } from "./townie.js";
import { coin } from "./voice.js";

/** An idler whose debt is chalked this high is shamed into work. */
const SHAME = 14;
const HOARDING_TURNS = 7;
const SETTLED_BY = 6;

export function giveAlms(t: Townie): Move | undefined {
  const target = t.mayHave(Charity)?.[0];
  const meal = itemsIn(t.settings(Survival).meals).find((item) => amountOf(t.seen(Packs).pack, item) > 1);
  if (!target || !meal || !t.chance.odds(t.persona.traits.agreeableness ** 2)) return undefined;
  return {
    intents: [{ type: "spare", target, give: { [meal]: 1 } }],
    why: `${t.name(target)} is starving.`,
    remark: { cue: "alms", slots: { other: t.name(target) }, odds: 0.8 },
  };
}

/** Lives off the granary for as long as it lasts and the neighbours bear it. */
export function loaf(t: Townie): Move | undefined {
  const { stores, tally } = t.seen(Stores);
  const granary = stores.find(({ common }) => common);
  const { order, cold } = t.seen(Livelihood);
  if (t.persona.strategy !== "free-rider" || !granary || tally <= (order ? 0 : -SHAME)) return undefined;
  const meal = itemsIn(t.settings(Survival).meals).find((item) => granary.goods[item]);
  const fuel = cold ? { [t.settings(Winter).fuel]: 1 } : {};
  if (!meal || !isEmpty(minus(fuel, granary.goods))) return undefined;
  const give = overlap(minus({ ...fuel, ...(t.meals < 2 && { [meal]: 2 }) }, t.seen(Packs).pack), granary.goods);
  return {
    intents: [{ type: "go", target: granary.at }, ...(isEmpty(give) ? [] : [{ type: "draw", give }])],
    why: "The granary has enough for me too.",
    remark: { cue: "loaf", odds: 0.25 },
  };
}

/** Carries the town's food off to a store of one's own before winter. */
export function hoard(t: Townie): Move | undefined {
  const [own, granary] = t.seen(Stores).stores;
  const { room } = t.seen(Packs);
  const meal = itemsIn(t.settings(Survival).meals).find((item) => amountOf(granary?.goods ?? {}, item) >= room);
  if (t.persona.strategy !== "betrayer" || !own || !granary || !meal || t.turnsToWinter > HOARDING_TURNS)
    return undefined;
  if (room < t.settings(Packs).capacity / 2 || !t.chance.odds(0.5)) return undefined;
  const give = { [meal]: room };
  const near = Math.ceil(distance(t.seen(Land).at, granary.at) / t.settings(Land).stride);
  if (near > 2) return undefined;
  return {
    intents: [
      ...Array.from({ length: near }, () => ({ type: "go", target: granary.at })),
      { type: "draw", give },
      ...(t.seen(Livelihood).order ? [{ type: "work", item: t.seen(Livelihood).order?.item }] : []),
    ],
    why: "That food is safer in our store than in theirs.",
    remark: { cue: "hoard", odds: 0.7 },
  };
}

export function band(t: Townie, job: string | undefined): Move | undefined {
  const groups = t.mayHave(Groups);
  const { strategy, traits } = t.persona;
  if (!groups || t.turn < SETTLED_BY || strategy === "loner" || strategy === "free-rider") return undefined;
  const [home, granary] = t.seen(Stores).stores;
  if (groups.mine) {
    const starved = t.seen(Survival).stamina <= t.settings(Survival).nightlyLoss && t.meals === 0;
    const lonely = groups.mine.members.length === 1 && strategy !== "betrayer" && t.chance.odds(0.1);
    if (!granary || !(starved || lonely)) return undefined;
    return {
      intents: [{ type: "secede" }],
      why: "This group does nothing for me.",
      remark: { cue: "secede", odds: 0.8 },
    };
  }
  const open = groups.near.find(({ size }) => size < t.settings(Groups).most);
  if (open && t.chance.odds(0.15 * (1 - traits.agreeableness))) {
    const slots = { other: t.name(open.member), group: open.name };
    const intents = [{ type: "enlist", target: open.member }];
    return {
      intents,
      why: "A store among few is safer than one among all.",
      remark: { cue: "enlist", slots, odds: 0.7 },
    };
  }
  const ambition = strategy === "betrayer" ? 0.2 : 0.02 * traits.extraversion * (1 - traits.agreeableness);
  if (groups.near.length > 0 || home?.at === t.seen(Land).at || !job || !t.chance.odds(ambition)) return undefined;
  const name = coin(t, "groupName", { item: upperFirst(job), terrain: upperFirst(t.terrain), me: t.name(t.me) });
  return {
    intents: [{ type: "found", name }],
    why: "I would rather feed a few friends than everybody.",
    remark: { cue: "found", slots: { group: name }, odds: 1 },
  };
}

/** The thaw is when those who have had enough set off. */
export function leave(t: Townie): Move | undefined {
  if (!t.has(Departures) || !t.news(Thawed, ({ turn }) => turn === t.turn)) return undefined;
  const suffered =
    t.perception.recent.some(Shivered.is) || t.seen(Survival).stamina <= t.settings(Survival).nightlyLoss;
  const restless = (1 - t.persona.traits.conscientiousness) * (t.persona.strategy === "loner" ? 0.6 : 0.04);
  if (!t.chance.odds(suffered ? restless * 2 : restless)) return undefined;
  return {
    intents: [{ type: "emigrate" }],
    why: "I will not winter here again.",
    remark: { cue: "farewell", odds: 1 },
  };
}
