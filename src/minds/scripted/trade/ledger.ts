import type { Bundle } from "../../../engine/decision.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, isEmpty, itemsIn, minus, only, overlap, plus } from "../../../mechanics/items.js";
import { bulkOf, Packs } from "../../../mechanics/packs/slice.js";
import { Survival } from "../../../mechanics/survival.js";
import { type Deal, sidesOf, Trade, Traded, tangible, termsOf } from "../../../mechanics/trade/slice.js";
import type { Situation } from "../situation.js";

export interface Commitments {
  owed: Bundle;
  due: Bundle;
}

/** What leaves one party's pack when the deal settles. */
export function outlayOf(deal: Deal, party: ActorId): Bundle {
  const side = sidesOf(termsOf(deal)).find(({ actor }) => actor === party);
  return side ? plus(tangible(side.items), side.stake) : {};
}

/** What may change hands tonight. An open offer counts, since it can be accepted after the day's work is fixed. */
export function commitments(s: Situation): Commitments {
  const { outgoing = [], agreed = [] } = s.seen(Trade) ?? {};
  return [...outgoing, ...agreed].reduce<Commitments>(
    (sum, deal) => commit(sum, outlayOf(deal, s.me), tangible(deal.from === s.me ? deal.want : deal.give)),
    { owed: {}, due: {} },
  );
}

export function commit({ owed, due }: Commitments, give: Bundle, get: Bundle): Commitments {
  return { owed: plus(owed, give), due: plus(due, get) };
}

/** The pack as it will be once the work that is already fixed has been done. */
export function packTonight(s: Situation): Bundle {
  let pack = s.pack;
  for (const step of s.view.plan) {
    const named = step.give as Bundle | undefined;
    const item = String(step.item);
    const room = (s.settings(Packs)?.capacity ?? 0) - bulkOf(s.rules, pack);
    if (step.type === "gather") pack = plus(pack, { [item]: Math.min(room, s.yieldOf(item)) });
    if (step.type === "deposit") pack = minus(pack, overlap(s.needs, named ?? s.needs));
    if (step.type === "drop") pack = minus(pack, named ?? {});
  }
  return pack;
}

/** What can be handed over out of `pack`. A meal that may be eaten first is left out. */
export function spareOf(s: Situation, pack: Bundle, { owed }: Commitments): Bundle {
  const { meals = {}, eatAt = 0, nightlyLoss = 0 } = s.settings(Survival) ?? {};
  const peckish = (s.seen(Survival)?.stamina ?? 0) - nightlyLoss <= eatAt;
  const supper = Object.fromEntries(itemsIn(peckish ? meals : {}).map((item) => [item, 1]));
  return minus(minus(pack, owed), supper);
}

/** Whether this side of a deal can be kept on top of what is promised already. */
export function canDeliver(s: Situation, pack: Bundle, book: Commitments, give: Bundle, get: Bundle): boolean {
  const incoming = Math.max(0, bulkOf(s.rules, book.due) - bulkOf(s.rules, book.owed));
  const bulk = bulkOf(s.rules, pack) + incoming + bulkOf(s.rules, get) - bulkOf(s.rules, give);
  return isEmpty(minus(give, spareOf(s, pack, book))) && bulk <= s.rules.settings(Packs).capacity;
}

/** The treasure that someone probably holds: their kit, and what they were lately seen to be paid or to pay. */
export function purseOf(s: Situation, actor: ActorId): Bundle {
  const { kit = {}, valuables = [] } = s.settings(Packs) ?? {};
  if (actor === s.me) return only(s.pack, valuables);
  let purse = kit;
  for (const deal of s.lately(Traded)) {
    if (deal.actor === actor) purse = minus(plus(purse, deal.want), deal.give);
    if (deal.to === actor) purse = minus(plus(purse, deal.give), deal.want);
  }
  return only(purse, valuables);
}

export const lessOne = (bundle: Bundle, item: string): Bundle => minus(bundle, { [item]: 1 });
export const moreOne = (bundle: Bundle, item: string): Bundle => plus(bundle, { [item]: 1 });
export const lotsOf = (bundle: Bundle, most: number): Bundle[] =>
  itemsIn(bundle).flatMap((item) =>
    Array.from({ length: Math.min(most, amountOf(bundle, item)) }, (_, index) => ({ [item]: index + 1 })),
  );
