import { maxBy } from "es-toolkit";
import type { Wrong } from "../../../mechanics/claims/fact.js";
import { Sailed } from "../../../mechanics/raft/slice.js";
import type { Character } from "../character.js";
import type { Situation } from "../situation.js";
import { claimsOf } from "./belief.js";
import { isSchemer } from "./lying.js";
import { accuse, backed, deed, inWords, type Speech } from "./telling.js";

const GRAVITY: Record<Wrong, number> = { sabotage: 5, betrayal: 4, lie: 3, theft: 2, promise: 1 };

/** A winner names whoever wronged them worst, unless they share the raft. Otherwise they tell how they won. */
export function lastWords(s: Situation, who: Character): Speech {
  const { crew = [], leftBehind = [], actor: launcher, avoidable } = s.lately(Sailed).find(({ first }) => first) ?? {};
  const { misdeeds, heard } = claimsOf(s);
  const named = (culprit: string): boolean =>
    heard.some(
      ({ actor, fact, turn }) => turn === s.turn && crew.includes(actor) && "who" in fact && fact.who === culprit,
    );
  const wrongs = misdeeds.filter(
    (one) => one.victims.includes(s.me) && !one.arguable && !crew.includes(one.who) && !named(one.who),
  );
  const worst = maxBy(wrongs, ({ wrong }) => GRAVITY[wrong]);
  if (worst) {
    const fact = inWords(s, deed(worst.who, worst.wrong));
    return backed(accuse(s, worst.who, worst.wrong, "lastWarning", { fact }));
  }

  const [left] = leftBehind;
  const mate = crew.find((id) => id !== s.me);
  // Those left behind get one goodbye, from whoever pushed off.
  if (left && launcher === s.me) {
    const cold = avoidable || isSchemer(who);
    return { remark: { cue: cold ? "lastGloat" : "lastRegret", slots: { other: s.name(left) } } };
  }
  return { remark: mate ? { cue: "lastTogether", slots: { other: s.name(mate) } } : { cue: "lastAlone" } };
}
