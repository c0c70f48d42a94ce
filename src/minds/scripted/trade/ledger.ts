import type { Bundle } from "../../../engine/decision.js";
import { plus } from "../../../mechanics/items.js";
import { Trade } from "../../../mechanics/trade/slice.js";
import type { Situation } from "../situation.js";

export interface Commitments {
  owed: Bundle;
  due: Bundle;
}

/** What may change hands tonight. An open offer counts, since it can be accepted after the day's work is fixed. */
export function commitments(s: Situation): Commitments {
  const { outgoing = [], agreed = [] } = s.seen(Trade) ?? {};
  return [...outgoing, ...agreed].reduce<Commitments>(
    (sum, { from, give, want }) => (from === s.me ? commit(sum, give, want) : commit(sum, want, give)),
    { owed: {}, due: {} },
  );
}

export function commit({ owed, due }: Commitments, give: Bundle, get: Bundle): Commitments {
  return { owed: plus(owed, give), due: plus(due, get) };
}
