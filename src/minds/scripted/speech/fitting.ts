import { Bundle } from "../../../engine/decision.js";
import { Addressed, Campfire } from "../../../mechanics/campfire/slice.js";
import { isEmpty, minus } from "../../../mechanics/items.js";
import type { Move } from "../move.js";
import { vowsKnown } from "../pacts/word.js";
import type { Situation } from "../situation.js";
import type { Cue, Remark } from "./cues.js";

/** Grievances that the campfire takes up. */
const FOR_THE_FIRE: Cue[] = ["wordBroken", "stakeWon", "stakeGone", "deserted", "betrayed"];

/** Whether a grievance was had out at last night's fire, or will be at tonight's. */
export function belongsToFire(s: Situation, { cue, slots }: Remark): boolean {
  if (!FOR_THE_FIRE.includes(cue)) return false;
  const raised = s.lately(Addressed, 1).some((e) => e.actor === s.me && s.name(e.to) === slots?.other);
  return raised || s.seen(Campfire)?.next === s.turn;
}

/** A move's words, unless they would call a debt paid that is not. */
export function wordsFor(s: Situation, { intent, remark }: Move): Remark | undefined {
  if (remark?.cue !== "pay") return remark;
  const given = Bundle.parse(intent.give);
  const settles = vowsKnown(s).some(
    ({ from, to, left }) =>
      from === s.me && to === intent.target && left.kind === "give" && isEmpty(minus(left.items, given)),
  );
  return settles ? remark : { ...remark, cue: "payPart" };
}

/** Nobody is told to get aboard a raft that has no seat for them yet. */
export function fitToRaft(s: Situation, remark: Remark): Remark {
  if (remark.cue !== "launch" || (s.raft?.seats ?? 0) > 1) return remark;
  return { ...remark, cue: s.allies.length > 0 ? "launchShort" : "launchAlone" };
}
