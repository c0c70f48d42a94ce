import { toMerged } from "es-toolkit";
import fc from "fast-check";
import { UserError } from "../../src/common/errors.js";
import { Chance } from "../../src/engine/chance.js";
import type { Decisions } from "../../src/engine/decision.js";
import type { GameEvent } from "../../src/engine/events.js";
import { allTiles } from "../../src/engine/grid.js";
import type { Rules } from "../../src/engine/rules.js";
import { type ActorId, activeActors, type GameState } from "../../src/engine/state.js";
import { applyInput, type Input } from "../../src/engine/steps.js";
import { createGame, floorOf } from "../../src/engine/turn.js";
import { viewFor } from "../../src/engine/view.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Land, terrainOn } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Survival } from "../../src/mechanics/survival.js";
import { castWorld, namesOf, rulesOf, type World } from "../../src/worlds/world.js";
import { ISLAND, stateOf, withRafts } from "./island.js";
import { decide, meddle, meddleWithIsland, wordsmith } from "./random-moves.js";

const scenarios = fc.record({
  seed: fc.nat(),
  agents: fc.integer({ min: 2, max: 5 }),
  turns: fc.integer({ min: 1, max: 10 }),
  junk: fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 1, maxLength: 4 }),
});
type Scenario = typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never;

const STARTS = [
  ["plain", 2],
  ["rich", 2],
  ["starving", 2],
  ["rafts", 12],
  ["crowd", 10],
  ["meddled", 4],
] as const;
type Start = (typeof STARTS)[number][0];

export interface Played {
  input: Input;
  before: GameState;
  state: GameState;
  events: GameEvent[];
}

export interface RandomGame {
  world: World;
  rules: Rules;
  seed: number;
  start: GameState;
  steps: Played[];
}

const games = new Map<string, RandomGame>();

/** Checks a property of whole games. Every caller gets the same ones, so one test can vouch for what they reach. */
export function forEveryGame(property: (game: RandomGame) => void): void {
  for (const [start, numRuns] of STARTS) {
    const check = (scenario: Scenario): void => {
      const key = JSON.stringify([start, scenario]);
      const game = games.get(key) ?? play(start, scenario);
      games.set(key, game);
      property(game);
    };
    fc.assert(fc.property(scenarios, check), { seed: 20, numRuns, unbiased: true, endOnFailure: true });
  }
}

/** Those whose decisions count in the round that the game is waiting for. */
export function deciders(rules: Rules, state: GameState): ActorId[] {
  if (state.phase === "plan" || state.phase === "reply") return activeActors(state);
  const floor = state.phase === "floor" && floorOf(rules, state);
  return floor ? [floor.actor] : [];
}

export function roundOf({ phase }: GameState, decisions: Decisions): Input {
  return { step: phase === "plan" ? "propose" : phase === "reply" ? "resolve" : "speak", decisions };
}

function play(opening: Start, scenario: Scenario): RandomGame {
  const crowded = opening === "crowd";
  const cast = castWorld(ISLAND, crowded ? { agents: 4 + (scenario.agents % 2) } : scenario);
  // Fires come oftener, so that short games have several.
  const world = { ...cast, mechanics: toMerged(cast.mechanics, { campfire: { every: 3 } }) };
  const turns = crowded || opening === "starving" || opening === "meddled" ? 7 : scenario.turns;
  const words = wordsmith();
  const rules = rulesOf(world);
  const chance = Chance.from(scenario.seed, "players");
  const start = arrange(rules, createGame(rules, scenario.seed, namesOf(world)).state, opening, chance);
  const steps: Played[] = [];
  let state = start;
  const apply = (input: Input): void => {
    const next = applyInput(rules, state, input);
    steps.push({ input, before: state, ...next });
    state = next.state;
  };

  while (state.phase !== "over") {
    // These games have powers of their own, so that the others' draws, and what they reach, stay as they are.
    if (chance.odds(opening === "meddled" ? 0.5 : 0.15)) {
      const intervention =
        opening === "meddled" ? meddleWithIsland(rules, state, chance) : meddle(rules, state, chance, words);
      try {
        apply({ step: "intervene", intervention });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    } else if (state.phase !== "begin") {
      const decisions = deciders(rules, state)
        .filter(() => chance.odds(0.8))
        .map((id) => [id, decide(rules, viewFor(rules, state, id), chance, scenario.junk, words)]);
      apply(roundOf(state, Object.fromEntries(decisions)));
    } else if (state.turn < turns) apply({ step: "begin" });
    else apply({ step: "intervene", intervention: { kind: "end", outcome: "stopped" } });
  }
  return { world, rules, seed: scenario.seed, start, steps };
}

/** Random play from a plain start would seldom get as far as a launch or a death. */
function arrange(rules: Rules, state: GameState, start: Start, chance: Chance): GameState {
  const { tiles, walkers } = stateOf(state, Land);
  const { packs } = stateOf(state, Packs);
  for (const id of state.order) {
    if (start !== "plain" && start !== "starving") packs[id] = { ...packs[id], wood: 3, vine: 2 };
    if (start === "starving") {
      packs[id] = { pearl: 2, wood: 2 };
      stateOf(state, Survival)[id] = { stamina: chance.between(1, 4), nightsAtZero: 0 };
    }
  }
  if (start !== "rafts" && start !== "crowd") return state;

  const beaches = allTiles(rules.settings(Land).size).filter((tile) => terrainOn(rules, tiles, tile) === "beach");
  const rafts = state.order.map((id) => {
    const at = chance.pick(beaches.slice(0, start === "crowd" ? 1 : 2));
    walkers[id] = { at, map: tiles.replace(/[^_nX]/g, "?"), latecomer: false, sightings: {}, places: {}, marks: {} };
    const stocked = chance.odds(0.5);
    const owners = chance.odds(0.75) ? [id] : [];
    return {
      at,
      owners,
      materials: stocked ? { wood: 12, vine: 8 } : { wood: 10, vine: 7 },
      work: stocked ? Math.min(12, chance.between(3, start === "crowd" ? 11 : 20)) : 0,
    };
  });
  // In a crowd, three share a raft that has too few seats.
  const trio = rafts.slice(0, 1).map((raft) => ({ ...raft, owners: state.order.slice(0, 3) }));
  const arranged = withRafts(rules, state, start === "crowd" ? [...trio, ...rafts.slice(3)] : rafts);
  for (const alliance of stateOf(arranged, Alliances).alliances) alliance.order = chance.shuffle(alliance.members);
  return arranged;
}
