import { uniq } from "es-toolkit";
import { z } from "zod";
import { fields } from "../../engine/decision.js";
import { EVERYONE } from "../../engine/events.js";
import { defineAction, type Obstacle, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { removeMember } from "../alliances/membership.js";
import { allianceOf, Expelled, NO_ALLIANCE, teamOf } from "../alliances/slice.js";
import { notPresent } from "../land/slice.js";
import { raftOf } from "../raft/slice.js";
import { Campfire, Unvoted, Voted, VoteFailed } from "./slice.js";

/** Otherwise either of a pair could take the other's whole work. */
function protectedInPair(scene: Scene, actor: ActorId): Obstacle {
  return teamOf(scene, actor).length === 2 && raftOf(scene, actor)?.shares[actor]
    ? `In a pair, only one who has put nothing into the raft can be expelled. You can "leave" instead.`
    : undefined;
}

const voteOf = (scene: Scene, actor: ActorId) => scene.state(Campfire).votes.find(({ voter }) => voter === actor);

export function dropVotes(scene: Scene, which: (vote: { voter: ActorId; against: ActorId }) => boolean): void {
  scene.state(Campfire).votes = scene.state(Campfire).votes.filter((vote) => !which(vote));
}

export const expel = defineAction({
  type: "expel",
  kind: "answer",
  args: z.object({ target: fields.target }),
  synonyms: ["vote", "kick"],
  example: "expel Bo",
  rule: () =>
    "Vote in public to put someone out of your alliance, without what they put in. Votes are counted as the next campfire ends, and most of the other members must agree. In a pair, only one who has put in nothing can go. Name yourself to take your vote back.",
  needless: (scene, actor, { target }) => (voteOf(scene, actor)?.against ?? actor) === target,
  check(scene, actor, { target }) {
    if (target === actor) return undefined;
    if (!allianceOf(scene, actor)) return NO_ALLIANCE;
    const outsider = teamOf(scene, actor).includes(target) ? undefined : `${scene.name(target)} is not your ally.`;
    return notPresent(scene, actor, target) ?? outsider ?? protectedInPair(scene, target);
  },
  apply(step, actor, { target }) {
    const earlier = voteOf(step, actor);
    dropVotes(step, ({ voter }) => voter === actor);
    if (target !== actor) {
      const event = step.emit(Voted, { actor, against: target }, EVERYONE);
      step.state(Campfire).votes.push({ voter: actor, against: target, event });
    } else if (earlier) step.emit(Unvoted, { actor, against: earlier.against }, EVERYONE, [earlier.event]);
    return undefined;
  },
});

export function countVotes(step: Step): void {
  const votes = step.state(Campfire).votes.splice(0);
  for (const against of uniq(votes.map((vote) => vote.against))) {
    const others = teamOf(step, against).filter((id) => id !== against);
    const cast = votes.filter((vote) => vote.against === against && others.includes(vote.voter));
    const carried = cast.length * 2 > others.length && !protectedInPair(step, against);
    const parting = carried ? removeMember(step, against) : undefined;
    const causes = cast.map(({ event }) => event);
    if (parting) step.emit(Expelled, { ...parting, voters: cast.map(({ voter }) => voter) }, EVERYONE, causes);
    else if (cast.length > 0)
      step.emit(VoteFailed, { against, contributed: Boolean(protectedInPair(step, against)) }, EVERYONE, causes);
  }
}
