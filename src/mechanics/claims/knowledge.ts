import { oneOf } from "../../common/text.js";
import { parseTile, tileAt } from "../../engine/grid.js";
import type { Obstacle, Scene, Step } from "../../engine/mechanic.js";
import { type ActorId, HOST } from "../../engine/state.js";
import { teamOf } from "../alliances/slice.js";
import { Cache } from "../cache.js";
import { amountOf, itemsIn } from "../items.js";
import { Land, notPresent, onlookers, terrainOn, walkerOf } from "../land/slice.js";
import { Packs, packOf, unknownItem } from "../packs/slice.js";
import { outlineOf, Rafts, raftOf, seatsOf } from "../raft/slice.js";
import { type Fact, type FactAbout, SEAT, WORK } from "./fact.js";
import { Claims, type Misdeed } from "./slice.js";

const STORM_HORIZON = 5;

/** Whether a fact is so. Undefined where that is not known. */
export type Truth = boolean | undefined;

type Count = FactAbout<"pack" | "raft">;

export function tally(scene: Scene, { about, who, item }: Omit<Count, "count">): number {
  if (about === "pack") return amountOf(packOf(scene, who), item);
  const raft = raftOf(scene, who);
  if (!raft) return 0;
  return item === WORK ? raft.work : item === SEAT ? seatsOf(scene, raft) : amountOf(raft.materials, item);
}

const reaches = (held: number, { count }: Count): boolean => (count === 0 ? held === 0 : held >= count);

export const knowsOf = (misdeed: Misdeed, actor: ActorId): boolean => misdeed.witnesses?.includes(actor) ?? true;

const misdeedsIn = (scene: Scene, { who, wrong }: FactAbout<"deed">): Misdeed[] =>
  scene.state(Claims).misdeeds.filter((misdeed) => misdeed.who === who && misdeed.wrong === wrong);

/** Whether the fact is so in the world. A storm is known only when it is due. */
export function truthOf(scene: Scene, fact: Fact): Truth {
  switch (fact.about) {
    case "place":
      return (terrainOn(scene, scene.state(Land).tiles, fact.at) === fact.terrain) !== fact.not;
    case "cache":
      return (scene.state(Cache).at === fact.at) !== fact.not;
    case "pack":
    case "raft":
      return reaches(tally(scene, fact), fact);
    case "storm":
      return undefined;
    case "deed": {
      const done = misdeedsIn(scene, fact);
      if (fact.not) return done.every(({ arguable }) => arguable);
      // One can lie, break one's word or betray in plain speech too, and the engine does not judge that.
      return done.length > 0 || (fact.wrong === "theft" || fact.wrong === "sabotage" ? false : undefined);
    }
  }
}

/** The least and the most that there can be, by the actor's view. */
function bounds(scene: Scene, actor: ActorId, fact: Count): [number, number] {
  const { about, who, item } = fact;
  const held = tally(scene, fact);
  const allied = teamOf(scene, actor).includes(who);
  if (about === "pack") {
    const { tools, goods } = scene.settings(Packs);
    if (who === actor || (allied && goods.includes(item))) return [held, held];
    if (!tools.includes(item)) return [0, Infinity];
    return held > 0 ? [1, Infinity] : [0, 0];
  }
  const raft = raftOf(scene, who);
  if (!raft || allied || item === SEAT || onlookers(scene, raft.at).includes(actor)) return [held, held];
  const { seats, stocked } = outlineOf(scene, raft);
  const { workPerSeat } = scene.settings(Rafts);
  if (item === WORK) return [seats * workPerSeat, (seats + 1) * workPerSeat - 1];
  return stocked ? [held, held] : [0, Infinity];
}

/** What the actor's own eyes say of a fact, by their view as the step began. It may be out of date. */
export function observed(scene: Scene & Partial<Pick<Step, "isFresh">>, actor: ActorId, fact: Fact): Truth {
  if (actor === HOST) return undefined;
  switch (fact.about) {
    case "place": {
      const terrain = terrainOn(scene, walkerOf(scene, actor).map, fact.at);
      return terrain === undefined ? undefined : (terrain === fact.terrain) !== fact.not;
    }
    case "cache": {
      const { at, searched } = scene.state(Cache);
      const tried = searched[actor] ?? [];
      return tried.includes(fact.at) || tried.includes(at ?? "") ? truthOf(scene, fact) : undefined;
    }
    case "pack":
    case "raft": {
      const [least, most] = bounds(scene, actor, fact).map((held) => reaches(held, fact));
      return least === most ? least : undefined;
    }
    case "storm":
      return undefined;
    case "deed": {
      const known = misdeedsIn(scene, fact).filter((one) => knowsOf(one, actor) && !scene.isFresh?.(one.event));
      if (known.some(({ arguable }) => !(fact.not && arguable))) return !fact.not;
      return fact.who === actor ? fact.not : undefined;
    }
  }
}

function badSpot(scene: Scene, actor: ActorId, fact: FactAbout<"place" | "cache">): Obstacle {
  const { size, terrain } = scene.settings(Land);
  if (!parseTile(size, fact.at)) return `Name a tile from A1 to ${tileAt(size - 1, size - 1)}.`;
  if (fact.about === "place")
    return Object.hasOwn(terrain, fact.terrain) ? undefined : `Name a terrain: ${oneOf(Object.keys(terrain))}.`;
  const { hiddenIn } = scene.settings(Cache);
  const there = terrainOn(scene, actor === HOST ? scene.state(Land).tiles : walkerOf(scene, actor).map, fact.at);
  const possible = there === hiddenIn || (there === undefined && !terrain[hiddenIn]?.landmark);
  return possible ? undefined : `The cache lies in a ${hiddenIn}, and ${fact.at} is not one.`;
}

/** Why a fact makes no sense. It rests on nothing that the speaker does not know. */
export function badFact(scene: Scene, actor: ActorId, fact: Fact): Obstacle {
  switch (fact.about) {
    case "place":
    case "cache":
      return badSpot(scene, actor, fact);
    case "pack":
      return notPresent(scene, undefined, fact.who) ?? unknownItem(scene, [fact.item]);
    case "raft": {
      const parts = [...itemsIn(scene.settings(Rafts).materials), WORK, SEAT];
      const unknown = parts.includes(fact.item) ? undefined : `Say how much ${oneOf(parts)} the raft has.`;
      return notPresent(scene, undefined, fact.who) ?? unknown;
    }
    case "storm": {
      const first = Math.max(scene.turn, scene.state(Claims).weatherKnown + 1);
      return fact.turn >= first && fact.turn <= scene.turn + STORM_HORIZON
        ? undefined
        : `Name a turn from ${first} to ${scene.turn + STORM_HORIZON}.`;
    }
    case "deed":
      return scene.statusOf(fact.who) ? undefined : notPresent(scene, undefined, fact.who);
  }
}
