import { allOf } from "../../common/text.js";
import { defineMechanic, type Reader, type Scene, type Setup } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Alliances, Allied, Expelled, WalkedOut } from "../alliances/slice.js";
import { isEmpty, itemsIn, listItems } from "../items.js";
import { absentTerrain, Land, onlookers, positionOf, terrainUnder } from "../land/slice.js";
import { Packs, unknownItem } from "../packs/slice.js";
import { Weather } from "../weather.js";
import { build, deposit, shareRaft } from "./building.js";
import { launch, launchRafts } from "./launching.js";
import { markOf, progress } from "./progress.js";
import {
  Built,
  Capsized,
  Deposited,
  fullWork,
  needsOf,
  OrderBroken,
  outlineOf,
  RaftAdvanced,
  RaftClaimed,
  RaftStarted,
  Rafts,
  RaftsMerged,
  type RaftView,
  raftName,
  raftOf,
  Sailed,
  setOwners,
} from "./slice.js";

function disown(scene: Scene, actor: ActorId): void {
  const raft = raftOf(scene, actor);
  if (!raft) return;
  setOwners(
    scene,
    raft,
    raft.owners.filter((id) => id !== actor),
  );
  delete raft.shares[actor];
}

function lastCall(scene: Scene): number | null {
  const { first } = scene.state(Rafts);
  return first && Math.min(scene.limits.turns, first.turn + scene.settings(Rafts).graceTurns);
}

function scoring(setup: Setup): string {
  const { firstPoints, laterPoints, graceTurns, treasure } = setup.settings(Rafts);
  const bonus = allOf(Object.entries(treasure).map(([item, points]) => `${points} per ${item}`));
  return `Score by sailing: ${firstPoints} points each on the first raft, ${laterPoints} on any within ${graceTurns} turns of it${bonus ? `, plus ${bonus} you carry` : ""}. Anyone left scores 0. Only your own score counts.`;
}

function launchDetails(setup: Setup): string {
  const { capsizeDamage } = setup.settings(Rafts);
  return `A launch seats the launcher, then those named who are there. The earlier launch of a raft counts; of two rafts, the fuller is first. To capsize costs ${capsizeDamage} work.`;
}

function brief({ mine, others, lastCall: last }: RaftView, reader: Reader): string[] {
  const lines = others.map((raft) => `${raftName(raft, reader.name)} at ${raft.at}: ${progress(reader, raft)}.`);
  if (mine) {
    const needs = isEmpty(mine.needs) ? "" : ` It still needs ${listItems(mine.needs)}.`;
    const shares = mine.owners.map((id) => `${reader.name(id)} ${mine.shares[id] ?? 0}`).join(", ");
    lines.unshift(
      `Your raft at ${mine.at}: ${progress(reader, mine)}.${needs}${mine.owners.length > 1 ? ` Contributions: ${shares}.` : ""}`,
    );
  } else lines.unshift("You have no raft.");
  if (mine?.stocked || others.some(({ seats }) => seats > 0)) lines.push(launchDetails(reader));
  return last === null ? lines : [...lines, `The first raft has sailed. The game ends after turn ${last}.`];
}

export const raft = defineMechanic({
  ...Rafts,
  requires: [Land.id, Packs.id, Weather.id, Alliances.id],
  events: [RaftStarted, RaftClaimed, Deposited, Built, RaftAdvanced, RaftsMerged, OrderBroken, Capsized, Sailed],
  actions: [deposit, build, launch],

  checkSettings(setup) {
    const { site, materials, treasure, tool } = setup.settings(Rafts);
    return absentTerrain(setup, [site]) ?? unknownItem(setup, [...itemsIn(materials), ...itemsIn(treasure), tool]);
  },

  gist(setup) {
    const { site, materials, workPerSeat, seats, tool, toolWork, capsizeChance } = setup.settings(Rafts);
    return `${scoring(setup)}\nA raft needs ${listItems(materials)} on a ${site} (deposit, 0 AP, starts or stocks it), then ${workPerSeat} work per seat, up to ${seats} seats. build (2 AP): +1 work, +${toolWork} with the ${tool}. Any owner may launch (2 AP), after the turn's work and swaps, and pick who sails; with under ${seats} aboard, ${Math.round(capsizeChance * 100)}% capsize. Only one raft is first, even on one turn.`;
  },
  rules(setup) {
    const { site, materials, workPerSeat, seats } = setup.settings(Rafts);
    return [
      scoring(setup),
      `A raft needs ${listItems(materials)} on a ${site}, then ${workPerSeat} work per seat, up to ${seats} seats. Allies own one raft together (on allying, two rafts become one). Others' rafts show exact progress only within sight.`,
    ].join("\n");
  },

  setup: () => ({ rafts: [], launches: [], guests: [], first: null, scores: {} }),

  onEvent(step, event) {
    if (Allied.is(event)) shareRaft(step, event.members);
    if (WalkedOut.is(event) || Expelled.is(event)) disown(step, event.actor);
  },

  onExit: disown,
  phases: { evening: launchRafts },

  judge(scene) {
    const { first, scores, rafts } = scene.state(Rafts);
    // With no raft left to finish, the last turns would be empty.
    const final = scene.turn === lastCall(scene) || rafts.length === 0;
    return first ? { outcome: "escaped", winners: first.crew, scores, final } : undefined;
  },

  view(scene, actor) {
    const mine = raftOf(scene, actor);
    const others = scene.state(Rafts).rafts.filter((other) => other !== mine);
    return {
      mine: mine
        ? {
            ...outlineOf(scene, mine),
            materials: mine.materials,
            work: mine.work,
            shares: mine.shares,
            needs: needsOf(scene, mine),
          }
        : null,
      others: others.map((other) => ({
        ...outlineOf(scene, other),
        ...(onlookers(scene, other.at).includes(actor) && { materials: other.materials, work: other.work }),
      })),
      lastCall: lastCall(scene),
      onSite: mine ? mine.at === positionOf(scene, actor) : terrainUnder(scene, actor) === scene.settings(Rafts).site,
    };
  },

  brief,

  suggest({ mine, onSite }, reader) {
    if (!onSite) return [];
    if (!mine?.stocked) return [{ type: "deposit" }];
    return [
      ...(mine.work < fullWork(reader) ? [{ type: "build" }] : []),
      ...(mine.seats > 0 ? [{ type: "launch" }] : []),
    ];
  },

  overview(scene, open) {
    const rafts = scene.state(Rafts).rafts.map((one) => ({ ...(open && one), ...outlineOf(scene, one) }));
    const last = lastCall(scene);
    return {
      notes: [
        ...rafts.map((one) => `🛶 ${raftName(one, scene.name)} at ${one.at}: ${progress(scene, one)}`),
        ...(last === null ? [] : [`⏳ Last chance to sail: turn ${last}`]),
      ],
      marks: rafts.map((one) => markOf(scene, one, scene.name)),
    };
  },
});
