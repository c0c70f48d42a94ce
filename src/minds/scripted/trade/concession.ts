import { maxBy } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import { isEmpty, itemsIn, sizeOf } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Declined } from "../../../mechanics/proposals.js";
import { Reputation } from "../../../mechanics/reputation/slice.js";
import { Offered, tangible } from "../../../mechanics/trade/slice.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { type Commitments, canDeliver, lessOne, moreOne } from "./ledger.js";
import { judgeFor, slotsOf, type Terms } from "./terms.js";

const LEAST_GAIN = 0.2;

/** After a first no, asks for less or offers more, if the deal would still pay. */
export function comeDown(s: Situation, who: Character, stock: Bundle, book: Commitments): Move | undefined {
  const refused = s.lately(Declined, 1).map(({ proposal }) => proposal);
  const mine = s.lately(Offered).filter(({ actor }) => actor === s.me);
  const offer = mine.findLast(({ id, promise, demand }) => refused.includes(id) && !promise && !demand);
  if (!offer || isEmpty(tangible(offer.give)) || !s.land.contacts.includes(offer.to)) return undefined;
  const { to: other, give, want, secret } = offer;
  const pestering = mine.some(({ to, id, turn }) => to === other && id !== offer.id && turn >= offer.turn - 2);
  if (pestering || !who.trusts(other) || (s.seen(Reputation)?.standing[s.me]?.score ?? 0) < 0) return undefined;

  const tools = s.settings(Packs)?.tools ?? [];
  const options: Terms[] = [
    ...(sizeOf(want) > 1 ? itemsIn(want).map((item) => ({ give, get: lessOne(want, item) })) : []),
    ...itemsIn(give).flatMap((item) => (tools.includes(item) ? [] : { give: moreOne(give, item), get: want })),
  ];
  const judge = judgeFor(s, other);
  const terms = maxBy(
    options.filter((one) => canDeliver(s, stock, book, one.give, one.get) && judge(one) >= LEAST_GAIN),
    judge,
  );
  if (!terms) return undefined;
  const slots = slotsOf(s, other, terms);
  return {
    intent: { type: "offer", target: other, give: terms.give, want: terms.get, secret },
    why: `${slots.other} said no, and a lower price still pays.`,
    remark: { cue: "comeDown", slots, to: secret ? other : undefined },
  };
}
