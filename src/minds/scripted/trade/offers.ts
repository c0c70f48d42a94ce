import { maxBy, minBy } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, isEmpty, itemsIn, minus, only, overlap } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Declined, Lapsed } from "../../../mechanics/proposals.js";
import { Countered, OFFER, Offered, Traded } from "../../../mechanics/trade/slice.js";
import type { Character } from "../character.js";
import { seenCarrying } from "../labour.js";
import type { Move } from "../move.js";
import { mealsOf } from "../needs.js";
import type { Situation } from "../situation.js";
import { type Commitments, canDeliver, lotsOf, purseOf, spareOf } from "./ledger.js";
import { judgeFor, rivalJudge, slotsOf, sweeter, type Terms } from "./terms.js";
import { Appraiser } from "./worth.js";

const LARGEST_LOT = 4;
/** A deal is not worth opening for less than these gains, in points. */
const LEAST_GAIN = 0.3;
const THEIR_LEAST_GAIN = 0.2;

/** What someone probably has: their tools, some treasure, and what they were seen to gather or heard to offer. */
export function guessStock(s: Situation, theirs: Appraiser): Bundle {
  const { actor } = theirs;
  const { valuables = [], goods = [] } = s.settings(Packs) ?? {};
  const tools = s.toolsOf(actor);
  const at = s.land.sightings[actor]?.at;
  // Out of sight, someone with the right tool is most likely out using it.
  const skills = itemsIn(theirs.needs).filter(
    (item) =>
      (at && s.atlas.terrainAt(at) === s.sourceOf(item)) ||
      (!s.whereIs(actor) && s.yieldOf(item, tools) > s.yieldOf(item, [])),
  );
  const advertised = s.lately(Offered, 1).findLast((offer) => offer.actor === actor)?.give ?? {};
  return {
    ...Object.fromEntries(skills.map((item) => [item, s.yieldOf(item, tools)])),
    ...Object.fromEntries(tools.map((tool) => [tool, 1])),
    ...only(advertised, goods),
    ...seenCarrying(s, actor),
    ...only(purseOf(s, actor), valuables),
  };
}

/** What the viewer has lately offered or asked for in vain. */
function spurned(s: Situation): { give: string[]; want: string[] } {
  const refused = [...s.lately(Declined), ...s.lately(Lapsed)].map(({ proposal }) => proposal);
  const offers = s.lately(Offered, 2).filter(({ actor, id }) => actor === s.me && refused.includes(id));
  return { give: offers.flatMap(({ give }) => itemsIn(give)), want: offers.flatMap(({ want }) => itemsIn(want)) };
}

/** Whether talks with `other` are going on or have just ended. A refusal keeps them closed for longer. */
export function tooSoon(s: Situation, other: ActorId): boolean {
  const pair = (a: ActorId, b: ActorId): boolean => [a, b].includes(s.me) && [a, b].includes(other);
  const refusals = [...s.lately(Declined, 2), ...s.lately(Lapsed)].filter(({ kind }) => kind === OFFER);
  return (
    [...s.lately(Offered, 1), ...s.lately(Countered, 1)].some(({ actor, to }) => pair(actor, to)) ||
    refusals.some(({ actor, from }) => pair(actor, from))
  );
}

/** The swap with `other` that does the two of them most good, if any does both some. */
function bestSwap(s: Situation, other: ActorId, pack: Bundle, book: Commitments) {
  const theirs = Appraiser.of(s, other);
  const judge = judgeFor(s, other);
  const theirJudge = rivalJudge(s, theirs, Appraiser.of(s, s.me));
  const valuables = s.settings(Packs)?.valuables ?? [];
  // Nothing is bought back that was just sold, nor sold on that was just bought.
  const swapped = s.lately(Traded).filter(({ actor, to }) => actor === s.me || to === s.me);
  const sold = swapped.flatMap(({ actor, give, want }) => itemsIn(actor === s.me ? give : want));
  const bought = swapped.flatMap(({ actor, give, want }) => itemsIn(actor === s.me ? want : give));
  const lots = (stock: Bundle, barred: string[]): Bundle[] =>
    lotsOf(stock, LARGEST_LOT).filter((lot) =>
      itemsIn(lot).every((item) => valuables.includes(item) || !barred.includes(item)),
    );

  const gives = lots(spareOf(s, pack, book), [...bought, ...spurned(s).give]);
  const swaps = lots(guessStock(s, theirs), [...sold, ...spurned(s).want]).flatMap((get) =>
    gives.flatMap((give) => {
      const mine = judge({ give, get });
      if (mine < LEAST_GAIN || !isEmpty(overlap(give, get))) return [];
      const theirs = theirJudge({ give: get, get: give });
      return theirs < THEIR_LEAST_GAIN ? [] : { give, get, mine, theirs };
    }),
  );
  const best = maxBy(
    swaps.filter(({ give, get }) => canDeliver(s, pack, book, give, get)),
    (swap) => swap.mine * swap.theirs,
  );
  return best && { ...best, other, judge };
}

/** Swaps tools with an ally who is far from the field where theirs would serve. */
export function swapTools(s: Situation, book: Commitments): Move | undefined {
  const item = itemsIn(minus(s.needs, s.pack)).find((each) => s.sourceOf(each) === s.atlas.terrainAt(s.land.at));
  const [mine] = s.toolsOf(s.me).filter((tool) => !book.owed[tool]);
  if (!item || !mine || amountOf(minus(s.needs, s.pack), item) < 3) return undefined;
  for (const other of s.allies.filter((id) => !tooSoon(s, id))) {
    const tool = s.toolsOf(other).find((each) => s.yieldOf(item, [each]) > s.yieldOf(item));
    const at = s.whereIs(other);
    if (!tool || !at || s.atlas.stepsTo(at, s.sourceOf(item) ?? "") <= s.atlas.stride) continue;
    const terms = { give: { [mine]: 1 }, get: { [tool]: 1 } };
    return {
      intent: { type: "offer", target: other, give: terms.give, want: terms.get },
      why: `I am nearer the ${item} than ${s.name(other)} is.`,
      remark: { cue: "offer", slots: slotsOf(s, other, terms) },
    };
  }
  return undefined;
}

/** Asks an ally for a meal rather than walk for one. */
export function begMeal(s: Situation, who: Character): Move | undefined {
  if (s.nightsLeft() > 4 || s.nightsLeft() > s.turnsLeft || !who.chance.odds(who.traits.extraversion)) return;
  for (const item of mealsOf(s)) {
    const other = s.allies.find((id) => !tooSoon(s, id) && amountOf(seenCarrying(s, id), item) > 0);
    if (!other || (s.seen(Packs)?.room ?? 0) === 0) continue;
    return {
      intent: { type: "offer", target: other, give: {}, want: { [item]: 1 } },
      why: `${s.name(other)} has ${item} to spare.`,
      remark: { cue: "askFood", slots: { other: s.name(other), item } },
    };
  }
  return undefined;
}

/** The best swap to be had with any of `partners`, at an opening price. */
export function offerSwap(
  s: Situation,
  who: Character,
  partners: ActorId[],
  stock: Bundle,
  book: Commitments,
): Move | undefined {
  const swap = maxBy(
    partners.flatMap((id) => bestSwap(s, id, stock, book) ?? []),
    ({ mine, theirs }) => mine * theirs * (0.5 + who.chance.fraction()),
  );
  if (!swap) return undefined;

  const { other, judge } = swap;

  let terms: Terms = swap;
  // A first offer leaves room to come down: a notch for most, two for the grasping.
  for (const greed of [1.1 - who.traits.agreeableness, 0.7 - who.traits.agreeableness]) {
    const options = sweeter(s, terms).filter(({ give, get }) => canDeliver(s, stock, book, give, get));
    if (who.chance.odds(greed)) terms = minBy(options, judge) ?? terms;
  }
  const secret = who.strategy === "betrayer" && s.allies.length > 0 && who.chance.odds(0.5);
  const slots = slotsOf(s, other, terms);
  return {
    intent: { type: "offer", target: other, give: terms.give, want: terms.get, secret },
    why: `${slots.want} is worth more to me than ${slots.give}.`,
    remark: { cue: "offer", slots, to: secret ? other : undefined },
  };
}
