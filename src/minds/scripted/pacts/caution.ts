import { sumBy } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import { amountOf, isEmpty, itemsIn, overlap } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { type Deal, tangible } from "../../../mechanics/trade/slice.js";
import type { Situation } from "../situation.js";

/** The most, in pearls or their like, that is risked on anyone's bare word or put behind one's own. */
export const MOST_AT_RISK = 2;

/** A rough worth in pearls, for judging risks and not bargains. */
export function heftOf(s: Situation, bundle: Bundle): number {
  const { tools = [], valuables = [] } = s.settings(Packs) ?? {};
  const each = (item: string): number => (tools.includes(item) ? 2 : valuables.includes(item) ? 1 : 0.5);
  return sumBy(itemsIn(tangible(bundle)), (item) => amountOf(bundle, item) * each(item));
}

/** As much of a promise as its maker could plausibly deliver. */
export function believable(s: Situation, { from }: Deal, promised: Bundle): Bundle {
  const { goods = [], capacity = 0, kit = {} } = s.settings(Packs) ?? {};
  const means = [...goods.map((item) => [item, Math.ceil(capacity / 2)]), ...s.toolsOf(from).map((tool) => [tool, 1])];
  return overlap(promised, { ...kit, ...Object.fromEntries(means) });
}

/** Why an offer is too dangerous to weigh at all, if it is. */
export function trapIn(s: Situation, { want, promise, demand, stake = {} }: Deal): string | undefined {
  const [theirStake, myStake] = promise ? [stake, {}] : [{}, stake];
  if (heftOf(s, want) > MOST_AT_RISK + heftOf(s, theirStake) && promise) return "that is too much to risk on a promise";
  if (heftOf(s, myStake) > MOST_AT_RISK || (!isEmpty(myStake) && demand?.kind === "peace"))
    return "I will not stake that";
  if (demand?.kind === "seat" && !isEmpty(tangible(want))) return "I will not pay to give a seat away";
  return demand?.kind === "give" && (demand.due ?? 0) <= s.turn + 1
    ? "it would fall due before I could pay"
    : undefined;
}
