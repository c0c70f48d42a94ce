import { maxBy, minBy } from "es-toolkit";
import type { Bundle, Intent } from "../../../engine/decision.js";
import { seen } from "../../../engine/view.js";
import { Crafting } from "../../../mechanics/crafting.js";
import { amountOf, isEmpty, itemsIn, listItems, minus, plus } from "../../../mechanics/items.js";
import { Offered, Trade, tangible } from "../../../mechanics/trade/slice.js";
import { Treasure } from "../../../mechanics/treasure/index.js";
import { worthOf } from "../../../mechanics/variants/archipelago/bargains.js";
import { entryFee } from "../../../mechanics/variants/archipelago/camp.js";
import { Peddling } from "../../../mechanics/variants/archipelago/peddling.js";
import { Market } from "../../../mechanics/variants/archipelago/prices.js";
import { HOMEWARD_TURNS } from "../../../mechanics/variants/archipelago/prospects.js";
import { moneyIn, perHead, Raided, Tribes } from "../../../mechanics/variants/archipelago/tribe.js";
import type { Character } from "../character.js";
import type { Situation } from "../situation.js";
import type { TraderCue } from "./cues.js";
import { type Remark, walkWithin } from "./outing.js";
import { purseOf, roomOf, type Trip, tribesOf, turnsLeft } from "./trading.js";

/** By how much a rival must lead before a turncoat thinks of joining it. */
const TEMPTING_LEAD = 1.2;
const SWAP = 3;

/** A camp is too far to reach and rob in a turn, so the last walk is planned afresh. */
function approach(s: Situation, camp: string, deed: Intent): Intent[] {
  const walk = walkWithin(s, camp, 1);
  return walk ? [...walk, deed] : Array.from({ length: s.view.actionPoints }, () => ({ type: "go", target: camp }));
}

export function defect(s: Situation, who: Character): Trip | undefined {
  const { mine, rivals, defected } = tribesOf(s);
  const best = maxBy(rivals, ({ counted }) => counted ?? 0);
  const fee = best && entryFee(best);
  const inTime = s.turn < s.rules.settings(Tribes).defectUntil || s.land.at === best?.camp;
  if (!best || !fee || defected || mine.members.length < 2 || !inTime || s.turn > s.rules.settings(Tribes).defectUntil)
    return undefined;
  if (who.traits.agreeableness > 0.45 || who.strategy === "cooperator" || fee < TEMPTING_LEAD * (mine.counted ?? 0))
    return undefined;
  const share = s.land.at === mine.camp && purseOf(s) < fee ? perHead(s.rules, mine) : 0;
  if (purseOf(s) + share < fee) return undefined;
  const pocket = share > 0 ? [{ type: "unstash", give: { [s.rules.settings(Market).money]: share } }] : [];
  const intents = [...pocket, ...approach(s, best.camp, { type: "defect" })];
  return { intents, doing: `on my way to ${best.camp}`, why: `the ${best.title} are winning, and I can buy my way in` };
}

/** Crooks raid when it pays, and the hot-headed when their own camp has just been robbed. */
export function raid(s: Situation, who: Character): Trip | undefined {
  const { mine, rivals } = tribesOf(s);
  const robber = s.lately(Raided).findLast(({ tribe }) => tribe === mine.title)?.actor ?? "";
  const isCrook = who.strategy === "betrayer" && who.leaning(`raid ${s.turn >> 2}`) < 0.6;
  const marks = rivals.filter(
    ({ counted, alertUntil, members, camp }) =>
      counted !== null &&
      alertUntil < s.turn &&
      (isCrook || (members.includes(robber) && who.traits.agreeableness < 0.45)) &&
      s.atlas.walks(s.land.at, camp) < s.view.actionPoints * (turnsLeft(s) > HOMEWARD_TURNS ? 2 : 1),
  );
  const mark = maxBy(marks, ({ counted, camp }) => (counted ?? 0) / (2 + s.atlas.walks(s.land.at, camp)));
  if (!mark || turnsLeft(s) < 2) return undefined;
  return {
    intents: approach(s, mark.camp, { type: "raid" }),
    doing: `on my way to ${mark.camp}`,
    why: `the ${mark.title} have more than they can guard`,
  };
}

/** With no time for another load, the best that is left to do is to keep what the tribe has. */
export function guard(s: Situation): Trip {
  const { camp } = tribesOf(s).mine;
  return {
    intents: s.land.at === camp ? [] : [{ type: "trek", target: camp }],
    doing: "guarding the store",
    why: "there is nothing better to do",
    remark: { cue: "guard", weight: 0.3 },
  };
}

export function dig(s: Situation, who: Character): Trip | undefined {
  const hoard = s.seen(Treasure);
  if (
    !hoard ||
    turnsLeft(s) < HOMEWARD_TURNS ||
    who.traits.openness - who.traits.conscientiousness < who.leaning(`dig ${hoard.until}`) - 0.3
  )
    return undefined;
  const place = minBy(
    hoard.spots.filter((tile) => walkWithin(s, tile)),
    (tile) => who.leaning(`dig ${tile}`),
  );
  const intents = place ? walkWithin(s, place) : undefined;
  if (!intents?.length) return undefined;
  return {
    intents,
    doing: `digging at ${place}`,
    why: "the clue may point there",
    remark: { cue: "dig", slots: { place }, weight: 0.8 },
  };
}

type Dealing = { intent: Intent; remark: Remark<TraderCue> };

/** Whether the pack will still be there tonight, when a swap settles. */
const staysAfield = (s: Situation): boolean => seen(s.view, Peddling)?.task === "fetch" && roomOf(s) > SWAP;

/** Offers half of a recipe to someone from the isle where the other half grows. */
export function offerSwap(s: Situation, who: Character): Dealing | undefined {
  if (!s.rules.has(Trade) || !staysAfield(s) || turnsLeft(s) <= HOMEWARD_TURNS + 1 || s.lately(Offered, 0).length > 0)
    return undefined;
  const parts = Object.values(s.settings(Crafting) ?? {}).map(({ needs }) => itemsIn(needs));
  const have = itemsIn(s.pack).find((item) => amountOf(s.pack, item) >= SWAP && parts.flat().includes(item));
  const lack = parts.find((pair) => have && pair.includes(have))?.find((item) => !s.pack[item]);
  if (!have || !lack || !who.chance.odds(who.traits.extraversion / 2)) return undefined;
  const growers = minBy(tribesOf(s).rivals, ({ camp }) => s.atlas.stepsTo(camp, s.sourceOf(lack) ?? ""));
  const known = growers?.members.filter((id) => s.land.contacts.includes(id) && who.trusts(id)) ?? [];
  if (known.length === 0) return undefined;
  const [target, give, want] = [who.chance.pick(known), { [have]: SWAP - 1 }, { [lack]: SWAP - 1 }];
  const slots = { other: s.name(target), give: listItems(give), want: listItems(want) };
  return { intent: { type: "offer", target, give, want }, remark: { cue: "offer", slots, weight: 0.9 } };
}

/** Takes a deal that it can honour, and that leaves it no poorer once what can be crafted is counted. */
export function answerOffers(s: Situation, who: Character): Dealing[] {
  const glut = seen(s.view, Market);
  const worth = (items: Bundle): number => worthOf(s.rules, glut, items) + moneyIn(s.rules, items);
  return (s.seen(Trade)?.incoming ?? []).map(({ ref, from, give, want, lacking, overflow, demand }, index) => {
    const after = plus(minus(s.pack, want), tangible(give));
    const crafts = Object.values(s.settings(Crafting) ?? {}).some(
      ({ needs }) => isEmpty(minus(needs, after)) && !isEmpty(minus(needs, s.pack)),
    );
    const isPriced = itemsIn(tangible(want)).every((item) => worth({ [item]: 1 }) > 0);
    const canHonour =
      index === 0 &&
      isEmpty(lacking) &&
      overflow === 0 &&
      (isEmpty(want) || staysAfield(s) || seen(s.view, Peddling) === null);
    const yes =
      canHonour && !demand && isPriced && who.trusts(from) && worth(tangible(give)) * (crafts ? 2 : 1) >= worth(want);
    const cue = yes ? "accept" : "decline";
    return { intent: { type: cue, target: ref }, remark: { cue, slots: { other: s.name(from) }, weight: 0.6 } };
  });
}
