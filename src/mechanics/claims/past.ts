import type { Bundle } from "../../engine/decision.js";
import type { GameEvent } from "../../engine/events.js";
import type { Scene } from "../../engine/mechanic.js";
import { ACTIVE, type ActorId, LEFT } from "../../engine/state.js";
import { Allied } from "../alliances/slice.js";
import { amountOf, itemsIn, plus } from "../items.js";
import { Reshaped } from "../land/index.js";
import { packOf } from "../packs/slice.js";
import { Absconded, PromiseBroken, PromiseKept, PromiseVoid } from "../promises/slice.js";
import { raftOf } from "../raft/slice.js";
import { type Fact, isFleeting, SEAT, WORK } from "./fact.js";
import { tally } from "./knowledge.js";
import { Claims } from "./slice.js";

/** Whether the host, or someone's quitting, may have made the fact false after the speaker had decided to say it. */
export function wasJustTrue(scene: Scene, fact: Fact): boolean {
  const { reshaped, refunded } = scene.state(Claims);
  if (fact.about === "place")
    return reshaped.some(({ at, from }) => at === fact.at && (from === fact.terrain) !== fact.not);
  return (
    fact.about === "pack" &&
    fact.count === 0 &&
    refunded.some(({ who, item }) => who === fact.who && item === fact.item)
  );
}

/** Whether a false fact was once true, so that the speaker may be going by what they saw then. */
export function wasOnceTrue(scene: Scene, fact: Fact): boolean {
  if (!isFleeting(fact)) return wasJustTrue(scene, fact);
  return amountOf(scene.state(Claims).peaks[fact.who] ?? {}, `${fact.about} ${fact.item}`) >= fact.count;
}

/** `arriving` is about to be put in their pack. */
export function notePeaks(scene: Scene, who: ActorId, arriving?: Bundle): void {
  const { peaks } = scene.state(Claims);
  const peak = peaks[who] ?? {};
  const note = (thing: string, count: number): void => {
    peak[thing] = Math.max(peak[thing] ?? 0, count);
  };
  const pack = arriving ? plus(packOf(scene, who), arriving) : packOf(scene, who);
  for (const item of Object.keys(pack)) note(`pack ${item}`, amountOf(pack, item));
  const raft = raftOf(scene, who);
  for (const item of raft ? [...Object.keys(raft.materials), WORK, SEAT] : [])
    note(`raft ${item}`, tally(scene, { about: "raft", who, item }));
  peaks[who] = peak;
}

export function noteChangesIn(scene: Scene, event: GameEvent): void {
  const { reshaped, refunded } = scene.state(Claims);
  if (Reshaped.is(event)) reshaped.push({ at: event.at, from: event.from });
  else if (Allied.is(event)) for (const member of event.members) notePeaks(scene, member);
  else if (Absconded.is(event) || PromiseKept.is(event) || PromiseBroken.is(event) || PromiseVoid.is(event)) {
    const who = event.type === PromiseBroken.type ? event.to : event.actor;
    notePeaks(scene, who, event.stake);
    if ([event.actor, event.to].some((party) => scene.statusOf(party) === LEFT))
      refunded.push(...itemsIn(event.stake).map((item) => ({ who, item })));
  } else if (event.items && event.actor && scene.statusOf(event.actor) === ACTIVE) notePeaks(scene, event.actor);
}
