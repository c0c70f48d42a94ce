import { sumBy } from "es-toolkit";
import { Claimed, Claims, Lied } from "../../mechanics/claims/slice.js";
import { PromiseBroken, PromiseKept, Promises } from "../../mechanics/promises/slice.js";
import { Reputation, StandingChanged } from "../../mechanics/reputation/slice.js";
import type { Finished, Part } from "./part.js";

export function words({ rules, log }: Finished): Part {
  return {
    agent: (actor) => ({
      ...(rules.has(Claims) && { claims: log.by(actor, Claimed).length, lies: log.by(actor, Lied).length }),
      ...(rules.has(Promises) && {
        promisesSettled: log.by(actor, PromiseKept).length + log.by(actor, PromiseBroken).length,
        promisesKept: log.by(actor, PromiseKept).length,
      }),
      ...(rules.has(Reputation) && { standing: sumBy(log.by(actor, StandingChanged), ({ change }) => change) }),
    }),
  };
}
