import { partition, sortBy, takeWhile, uniqBy } from "es-toolkit";
import { type GameEvent, isPublic } from "../../engine/events.js";
import type { Scene, Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Alliances, teamOf, WalkedOut } from "../alliances/slice.js";
import { isAccusation } from "../claims/fact.js";
import { Claimed, LieExposed } from "../claims/slice.js";
import { Absconded, PromiseBroken } from "../promises/slice.js";
import { Capsized, Rafts } from "../raft/slice.js";
import { Campfire, type Line, type Matter, Topic } from "./slice.js";

/** Only what all know is brought up, since all see who is given the floor. */
export function matterIn(event: GameEvent): Matter | undefined {
  const matter = (topic: Topic, by: ActorId | undefined): Matter | undefined =>
    by && event.actor ? { topic, by, against: event.actor } : undefined;
  if (!isPublic(event)) return undefined;
  if (LieExposed.is(event)) return matter("lie", event.provers[0]);
  if (PromiseBroken.is(event)) return matter("promise", event.to);
  if (Absconded.is(event)) return matter("betrayal", event.from);
  if (WalkedOut.is(event)) return matter("betrayal", event.remaining[0]);
  if (Capsized.is(event)) return matter("betrayal", event.leftBehind[0]);
  if (Claimed.is(event) && isAccusation(event.fact))
    return { topic: "accusation", by: event.actor, against: event.fact.who };
  return undefined;
}

function overfullCrews(step: Step): Matter[] {
  return step
    .state(Alliances)
    .alliances.filter(({ members }) => members.length > step.settings(Rafts).seats)
    .flatMap(({ members, order }) => {
      const queue = order.length > 0 ? order : step.chance.shuffle(members);
      const [by, against] = [queue.at(-1), queue[0]];
      return by && against ? { topic: "seats" as const, by, against } : [];
    });
}

/** With nothing to settle, rivals size each other up, and those who have yet to speak go first. */
function smallTalk(step: Step, busy: ActorId[]): Matter[] {
  const waiting = partition(step.chance.shuffle(step.actors()), (actor) => !busy.includes(actor)).flat();
  const matters: Matter[] = [];
  for (let by = waiting.shift(); by && waiting.length > 0; by = waiting.shift()) {
    const crew = teamOf(step, by);
    const rival = waiting.findIndex((id) => !crew.includes(id));
    const [against = ""] = waiting.splice(Math.max(0, rival), 1);
    matters.push({ topic: "plans", by, against });
  }
  return matters;
}

const pairOf = ({ by, against }: Matter): string => [by, against].sort().join("\n");

/** Each matter is a line and its answer. */
export function drawUpAgenda(step: Step): Line[] {
  const { matters, votes } = step.state(Campfire);
  const present = ({ by, against }: Matter): boolean => [by, against].every((id) => step.actors().includes(id));
  const motions = uniqBy(votes, ({ against }) => against).map(
    ({ voter, against }): Matter => ({ topic: "expulsion", by: voter, against }),
  );
  const grave = sortBy([...motions, ...matters, ...overfullCrews(step)].filter(present), [
    ({ topic }) => Topic.options.indexOf(topic),
  ]);
  const busy = grave.flatMap(({ by, against }) => [by, against]);
  return uniqBy([...grave, ...smallTalk(step, busy)], pairOf)
    .flatMap(({ topic, by, against }) => [
      { actor: by, to: against, topic, answering: false },
      { actor: against, to: by, topic, answering: true },
    ])
    .slice(0, step.settings(Campfire).lines);
}

/** Someone accused at the fire answers next, if a line is left. */
export function giveRightOfReply(scene: Scene, { by, against }: Matter): void {
  const { queue, spoken } = scene.state(Campfire);
  if (queue?.[0]?.actor !== by || !scene.actors().includes(against)) return;
  const answers = takeWhile(queue.slice(1), ({ answering }) => answering);
  if ([queue[1], ...answers].some((line) => line?.actor === against)) return;
  queue.splice(1, 0, { actor: against, to: by, topic: "accusation", answering: true });
  const dropped = queue.splice(scene.settings(Campfire).lines - spoken);
  // An exchange is dropped whole, so that nobody is left without their answer.
  if (dropped.length > 0 && queue.length > 1 && !queue.at(-1)?.answering) queue.pop();
}
