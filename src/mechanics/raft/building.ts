import { maxBy } from "es-toolkit";
import { z } from "zod";
import { oneOf } from "../../common/text.js";
import { fields } from "../../engine/decision.js";
import { EVERYONE } from "../../engine/events.js";
import { defineAction, type Obstacle, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { teamOf } from "../alliances/slice.js";
import { isEmpty, itemsIn, listItems, minus, overlap, plus, sizeOf } from "../items.js";
import { goFirst, notPresent, onlookers, positionOf, terrainUnder } from "../land/slice.js";
import { holds, packOf, takeFromPack } from "../packs/slice.js";
import { HEAVY } from "../survival.js";
import {
  Built,
  Deposited,
  fullWork,
  needsOf,
  outlineOf,
  type Raft,
  RaftAdvanced,
  RaftClaimed,
  RaftStarted,
  Rafts,
  RaftsMerged,
  raftOf,
  removeRaft,
  seatsOf,
  setOwners,
} from "./slice.js";

export function awayFrom(scene: Scene, actor: ActorId, raft: Raft): Obstacle {
  const here = positionOf(scene, actor);
  return raft.at === here ? undefined : `The raft is at ${raft.at} and you are at ${here}. ${goFirst(scene, raft.at)}`;
}

export const NO_RAFT = 'You have no raft. Start one with "deposit", or join an alliance that has one.';

/** The actor's own raft, or else an abandoned one that they stand at. */
function usableRaft(scene: Scene, actor: ActorId): Raft | undefined {
  const here = positionOf(scene, actor);
  return raftOf(scene, actor) ?? scene.state(Rafts).rafts.find(({ at, owners }) => at === here && owners.length === 0);
}

function claimIfAbandoned(step: Step, actor: ActorId, raft: Raft): void {
  if (raft.owners.length > 0) return;
  setOwners(step, raft, teamOf(step, actor));
  step.emit(RaftClaimed, { actor, at: raft.at }, EVERYONE);
}

function startRaft(step: Step, actor: ActorId): Raft {
  const at = positionOf(step, actor);
  const event = step.emit(RaftStarted, { actor, at }, EVERYONE);
  const raft: Raft = { at, owners: [], materials: {}, work: 0, shares: {}, event };
  step.state(Rafts).rafts.push(raft);
  setOwners(step, raft, teamOf(step, actor));
  return raft;
}

function credit(raft: Raft, actor: ActorId, share: number): void {
  raft.shares[actor] = (raft.shares[actor] ?? 0) + share;
}

const audience = (scene: Scene, raft: Raft): ActorId[] => [...raft.owners, ...onlookers(scene, raft.at)];

export const deposit = defineAction({
  type: "deposit",
  kind: "work",
  args: z.object({ give: fields.give.optional() }),
  synonyms: ["unload", "add", "deliver"],
  example: "deposit",
  rule: (setup) =>
    `0 AP. At your raft, add all you carry that it needs (or only some). With no raft, this starts one on the ${setup.settings(Rafts).site} you stand on.`,

  check(scene, actor) {
    const { site, materials } = scene.settings(Rafts);
    if (isEmpty(overlap(materials, packOf(scene, actor))))
      return `You carry no ${oneOf(itemsIn(materials))}. Gather some first.`;
    const raft = raftOf(scene, actor);
    if (raft) return awayFrom(scene, actor, raft);
    return terrainUnder(scene, actor) === site
      ? undefined
      : `A raft is built on a ${site}, and ${positionOf(scene, actor)} is not one. ${goFirst(scene, site)}`;
  },

  // What an abandoned raft still needs cannot be seen from afar.
  uncertain: (scene, actor) => usableRaft(scene, actor)?.owners.length === 0,

  apply(step, actor, { give }) {
    const existing = usableRaft(step, actor);
    const needs = existing ? needsOf(step, existing) : step.settings(Rafts).materials;
    const items = overlap(overlap(needs, packOf(step, actor)), give ?? needs);
    if (isEmpty(items)) return `The raft has no use for that; it needs ${listItems(needs)} more.`;

    const raft = existing ?? startRaft(step, actor);
    claimIfAbandoned(step, actor, raft);
    takeFromPack(step, actor, items);
    raft.materials = plus(raft.materials, items);
    credit(raft, actor, sizeOf(items));
    raft.event = step.emit(Deposited, { actor, items }, audience(step, raft), [raft.event]);
    if (isEmpty(needsOf(step, raft))) step.emit(RaftAdvanced, outlineOf(step, raft), EVERYONE, [raft.event]);
    return undefined;
  },
});

function unbuildable(scene: Scene, raft: Raft): Obstacle {
  const needs = needsOf(scene, raft);
  if (!isEmpty(needs)) return `The raft still needs ${listItems(needs)}. Deposit that first.`;
  return raft.work >= fullWork(scene) ? "The raft is finished. Launch it." : undefined;
}

/** Models often write "raft" or a tile as the target; only another castaway's name means another raft. */
function raftToBuild(scene: Scene, actor: ActorId, target: string | undefined): Raft | string {
  if (!target || target === actor || !scene.statusOf(target)) return usableRaft(scene, actor) ?? NO_RAFT;
  return notPresent(scene, actor, target) ?? raftOf(scene, target) ?? `${scene.name(target)} has no raft.`;
}

export const build = defineAction({
  type: "build",
  kind: "work",
  args: z.object({ target: fields.target.optional() }),
  synonyms: ["work"],
  example: "build",
  rule(setup) {
    const { tool, toolWork } = setup.settings(Rafts);
    return `2 AP. At your raft (or someone else's), once it has all its materials: +1 work, or +${toolWork} with the ${tool}.`;
  },
  cost: () => 2,
  tags: () => [HEAVY],

  check(scene, actor, { target }) {
    const raft = raftToBuild(scene, actor, target);
    if (typeof raft === "string") return raft;
    // On a shared raft, an ally may yet bring what is missing this turn.
    const alone = raft.owners.length === 1 && raft.owners[0] === actor;
    return awayFrom(scene, actor, raft) ?? (alone ? unbuildable(scene, raft) : undefined);
  },

  apply(step, actor, { target }) {
    const raft = raftToBuild(step, actor, target);
    if (typeof raft === "string") return raft;
    const obstacle = unbuildable(step, raft);
    if (obstacle) return obstacle;

    const { tool, toolWork } = step.settings(Rafts);
    const seatsBefore = seatsOf(step, raft);
    const work = Math.min(holds(step, actor, tool) ? toolWork : 1, fullWork(step) - raft.work);
    claimIfAbandoned(step, actor, raft);
    raft.work += work;
    credit(raft, actor, work);
    raft.event = step.emit(Built, { actor, owners: raft.owners, work }, audience(step, raft), [raft.event]);
    if (seatsOf(step, raft) > seatsBefore) step.emit(RaftAdvanced, outlineOf(step, raft), EVERYONE, [raft.event]);
    return undefined;
  },
});

/** Allies have one raft: the further advanced stays, and takes in what it can use of the other. */
export function shareRaft(step: Step, members: ActorId[]): void {
  const rafts = step.state(Rafts).rafts.filter(({ owners }) => owners.some((id) => members.includes(id)));
  const kept = maxBy(rafts, ({ materials, work }) => sizeOf(materials) + work);
  if (!kept) return;
  for (const raft of rafts.filter((other) => other !== kept)) {
    const useful = overlap(needsOf(step, kept), raft.materials);
    kept.materials = plus(kept.materials, useful);
    kept.work = Math.min(fullWork(step), kept.work + raft.work);
    for (const [actor, share] of Object.entries(raft.shares)) credit(kept, actor, share);
    removeRaft(step, raft);
    const merger = { owners: members, at: kept.at, from: raft.at, surplus: minus(raft.materials, useful) };
    kept.event = step.emit(RaftsMerged, merger, members, [kept.event, raft.event]);
  }
  setOwners(step, kept, members);
}
