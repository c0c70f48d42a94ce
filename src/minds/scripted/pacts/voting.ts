import type { ActorId } from "../../../engine/state.js";
import { Campfire, Unvoted, Voted } from "../../../mechanics/campfire/slice.js";
import { idlers } from "../allying.js";
import type { Character } from "../character.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import type { Cue } from "../speech/cues.js";
import { byMerit } from "../voyage.js";
import { hasBadName, vowsBetween } from "./word.js";

/** Why the crew would be better without this ally, if it would. */
function grounds(s: Situation, who: Character, ally: ActorId): [Cue, string] | undefined {
  const spare = s.team.length > s.seats;
  if (s.team.length === 2 && s.raft?.shares[ally]) return undefined;
  if (hasBadName(s, ally) && !who.trusts(ally) && spare && who.leaning(`expel ${ally}`) > who.traits.agreeableness)
    return ["voteRogue", "cannot be trusted near the raft"];
  const reformed = s.team.some((id) => vowsBetween(s, ally, id).some(({ pledge }) => pledge.kind !== "seat"));
  if (reformed && who.traits.agreeableness > 0.4) return undefined;
  if (spare && idlers(s).includes(ally) && s.raft?.shares[s.me]) return ["voteIdler", "has put nothing in"];
  const last = spare && s.raft?.stocked && byMerit(s).at(-1) === ally;
  const seconding = s.seen(Campfire)?.votes.some(({ voter, against }) => against === ally && voter !== s.me);
  const ruthless = who.traits.agreeableness < (seconding ? 0.6 : 0.3);
  return last && ruthless ? ["voteSpare", "has no seat, and could still launch without us"] : undefined;
}

/** Votes shortly before the fire, or at it, and takes a vote back when its grounds are gone. */
export function vote(s: Situation, who: Character): Move | undefined {
  const fire = s.seen(Campfire);
  if (!fire || fire.next > s.turn + 1) return undefined;
  if ([...s.lately(Voted, 0), ...s.lately(Unvoted, 1)].some(({ actor }) => actor === s.me)) return undefined;
  const cast = fire.votes.find(({ voter }) => voter === s.me)?.against;
  if (cast) {
    if (grounds(s, who, cast)) return undefined;
    return {
      intent: { type: "expel", target: s.me },
      why: `${s.name(cast)} gets one more chance.`,
      remark: { cue: "relent", slots: { other: s.name(cast) } },
      weighty: true,
    };
  }
  for (const target of s.allies) {
    const [cue, why] = grounds(s, who, target) ?? [];
    if (!cue) continue;
    const other = s.name(target);
    return {
      intent: { type: "expel", target },
      why: `${other} ${why}.`,
      remark: { cue, slots: { other } },
      weighty: true,
    };
  }
  return undefined;
}
