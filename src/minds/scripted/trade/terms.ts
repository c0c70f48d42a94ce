import { sumBy } from "es-toolkit";
import { allOf } from "../../../common/text.js";
import type { Bundle } from "../../../engine/decision.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, itemsIn, listItems, only, sizeOf } from "../../../mechanics/items.js";
import { bulkOf, Packs } from "../../../mechanics/packs/slice.js";
import { Rafts } from "../../../mechanics/raft/slice.js";
import { MAP } from "../../../mechanics/trade/slice.js";
import { mealsOf } from "../needs.js";
import type { Situation } from "../situation.js";
import { lessOne, moreOne, purseOf } from "./ledger.js";
import { prospect } from "./outlook.js";
import { Appraiser } from "./worth.js";

/** A deal from one side. */
export interface Terms {
  give: Bundle;
  get: Bundle;
}

/** What terms are worth to one side, in points. */
export type Judge = (terms: Terms) => number;

/** What obliging an ally is worth in itself, in shifts. */
const GOODWILL = 0.4;
/** For deals within a crew, which leave the race as it was. */
const POINTS_PER_SHIFT = 0.5;

function treasureIn(s: Situation, bundle: Bundle): number {
  const treasure = s.settings(Rafts)?.treasure ?? {};
  return sumBy(Object.keys(treasure), (item) => amountOf(bundle, item) * amountOf(treasure, item));
}

/** A deal with another crew moves both rafts, so it is judged by how the race would stand afterwards. */
export function rivalJudge(s: Situation, mine: Appraiser, theirs: Appraiser): Judge {
  const others = [s.me, ...s.land.contacts].filter((id) => !mine.team.includes(id) && !theirs.team.includes(id));
  const field = Math.min(...others.map((id) => Appraiser.of(s, id).turns));
  const held = treasureIn(s, purseOf(s, mine.actor));
  const after: Judge = ({ give, get }) =>
    prospect(s, {
      turns: mine.turns - mine.gain(give, get) / mine.team.length,
      rivalTurns: Math.min(field, theirs.turns - theirs.gain(get, give) / theirs.team.length),
      treasure: held + treasureIn(s, get) - treasureIn(s, give),
    });
  const before = after({ give: {}, get: {} });
  return (terms) => after(terms) - before;
}

/** Between allies, tools and materials stay in the team, so only meals and treasure are really at stake. */
function allyJudge(s: Situation): Judge {
  const mine = Appraiser.of(s, s.me);
  const { tools = [], valuables = [] } = s.settings(Packs) ?? {};
  const personal = [...mealsOf(s), ...valuables];
  // An ally can still walk out, so nothing is handed over quite for free.
  const stake = (bundle: Bundle): number =>
    sumBy(itemsIn(bundle), (item) =>
      personal.includes(item) ? 0 : amountOf(bundle, item) * (tools.includes(item) ? 0.5 : 0.1),
    );
  return ({ give, get }) =>
    POINTS_PER_SHIFT * (mine.gain(only(give, personal), only(get, personal)) + stake(get) - stake(give) + GOODWILL) +
    treasureIn(s, get) -
    treasureIn(s, give);
}

export function judgeFor(s: Situation, other: ActorId): Judge {
  return s.allies.includes(other) ? allyJudge(s) : rivalJudge(s, Appraiser.of(s, s.me), Appraiser.of(s, other));
}

/** Terms one notch better for the viewer: one less given, or one more got, within what the other could have. */
export function sweeter(s: Situation, { give, get }: Terms): Terms[] {
  const { tools = [], valuables = [], capacity = 0, kit = {} } = s.settings(Packs) ?? {};
  const extras = [
    ...itemsIn(get).filter((item) => ![...tools, ...valuables, ...mealsOf(s)].includes(item)),
    ...valuables.filter((item) => !give[item] && amountOf(get, item) < amountOf(kit, item)),
  ];
  return [
    ...(sizeOf(give) > 1
      ? itemsIn(give)
          .filter((item) => !tools.includes(item))
          .map((item) => ({ give: lessOne(give, item), get }))
      : []),
    ...extras.map((item) => ({ give, get: moreOne(get, item) })),
  ].filter((terms) => bulkOf(s.rules, terms.get) <= capacity / 2);
}

/** Halfway between two sets of terms, with a half rounded against the viewer. */
export function middle(a: Terms, b: Terms): Terms {
  const mean = (x: Bundle, y: Bundle, round: (value: number) => number): Bundle =>
    Object.fromEntries(
      itemsIn({ ...x, ...y })
        .map((item) => [item, round((amountOf(x, item) + amountOf(y, item)) / 2)] as const)
        .filter(([, count]) => count > 0),
    );
  return { give: mean(a.give, b.give, Math.ceil), get: mean(a.get, b.get, Math.floor) };
}

export const same = (a: Terms, b: Terms): boolean =>
  listItems(a.give) === listItems(b.give) && listItems(a.get) === listItems(b.get);

/** Items as they are spoken of: "the axe", not "1 axe". */
export function spoken(s: Situation, bundle: Bundle): string {
  const unique = [...(s.settings(Packs)?.tools ?? []), MAP];
  return allOf(
    itemsIn(bundle).map((item) =>
      unique.includes(item) && bundle[item] === 1 ? `the ${item}` : listItems(only(bundle, [item])),
    ),
  );
}

export function slotsOf(s: Situation, other: ActorId, { give, get }: Terms) {
  return { other: s.name(other), give: spoken(s, give), want: spoken(s, get) };
}
