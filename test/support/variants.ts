import { mergeWith } from "es-toolkit";
import type { Bundle } from "../../src/engine/decision.js";
import type { Tile } from "../../src/engine/grid.js";
import { intervene } from "../../src/engine/intervene.js";
import { begin, createGame } from "../../src/engine/turn.js";
import { choices, suggestions } from "../../src/engine/view.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { canCarryOn } from "../../src/minds/orders.js";
import { scriptedDecision } from "../../src/minds/policies/index.js";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { castWorld, rulesOf, type World } from "../../src/worlds/world.js";
import { Castaway, Island, stateOf } from "./island.js";
import type { Policy } from "./simulate.js";

type Changes = Record<string, Record<string, unknown>>;

export function variant(name: string, agents?: number, changes: Changes = {}): World {
  const world = castWorld(loadNamedWorld(name), agents ? { agents } : {});
  return {
    ...world,
    mechanics: mergeWith(structuredClone(world.mechanics), changes, (_, change) =>
      Array.isArray(change) ? change : undefined,
    ),
  };
}

/** Turn 1 of a world, with these people, who arrive and act in the order given. */
export function aGameOf<Name extends string>(world: World, cast: Record<Name, { at?: Tile; pack?: Bundle }>, seed = 1) {
  const rules = rulesOf(world);
  const ids = Object.keys(cast) as Name[];
  let { state } = createGame(rules, seed, {});
  for (const id of ids) state = intervene(rules, state, { kind: "join", actor: id, name: id }).state;
  state.order = [...ids.slice(-1), ...ids.slice(0, -1)];
  for (const id of ids) {
    const walker = stateOf(state, Land).walkers[id];
    if (walker) walker.at = cast[id].at ?? walker.at;
    stateOf(state, Packs).packs[id] = cast[id].pack ?? {};
  }
  const game = new Island(rules, begin(rules, state).state);
  return { game, ...(Object.fromEntries(ids.map((id) => [id, new Castaway(game, id)])) as Record<Name, Castaway>) };
}

/** Plays as one who always taps the first entry of the menu, and lets a standing order run. */
export const firstChoice: Policy = (perception) => {
  const [best] = canCarryOn(perception) ? [] : choices(perception.rules, perception.view);
  return { actions: best && perception.view.phase === "plan" ? [best.intent] : [] };
};

/** Works as usual, but takes a canoe as soon as there is one to take. */
export const everyoneForThemselves: Policy = (perception, persona, seed) => {
  const canoe = suggestions(perception.rules, perception.view).find(({ type }) => type === "bolt");
  return canoe ? { actions: [canoe] } : scriptedDecision(perception, persona, seed);
};
