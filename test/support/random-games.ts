import { range } from "es-toolkit";
import fc from "fast-check";
import { UserError } from "../../src/common/errors.js";
import { Chance } from "../../src/engine/chance.js";
import type { Bundle, Decisions, Intent } from "../../src/engine/decision.js";
import type { GameEvent } from "../../src/engine/events.js";
import { allTiles, tilesWithin } from "../../src/engine/grid.js";
import type { Intervention } from "../../src/engine/intervene.js";
import type { Rules } from "../../src/engine/rules.js";
import { activeActors, type GameState } from "../../src/engine/state.js";
import { applyInput, type Input } from "../../src/engine/steps.js";
import { createGame } from "../../src/engine/turn.js";
import { seen, suggestions, type View, viewFor } from "../../src/engine/view.js";
import { Land, terrainOn } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { Survival } from "../../src/mechanics/survival.js";
import { castWorld, namesOf, rulesOf } from "../../src/worlds/world.js";
import * as act from "./island.js";
import { ISLAND, stateOf, withRafts } from "./island.js";

export const GOODS = ["wood", "vine", "food", "water"];
export const TERRAINS = ["forest", "jungle", "grove", "spring", "beach", "cave", "wreck"];
const ITEMS = [...GOODS, "pearl", "axe", "knife", "hammer"];
const HOSTILE = [
  "constructor",
  "__proto__",
  "toString",
  "hasOwnProperty",
  "",
  " ",
  "\0",
  "Z99",
  "A0",
  "#0",
  "🥥".repeat(99),
];
const AMOUNTS = [1, 2, 0, -1, 1.5, 9, Number.MAX_SAFE_INTEGER];

const scenarios = fc.record({
  seed: fc.nat(),
  agents: fc.integer({ min: 2, max: 5 }),
  turns: fc.integer({ min: 1, max: 14 }),
  junk: fc.array(fc.jsonValue({ maxDepth: 2 }), { minLength: 1, maxLength: 4 }),
});
type Scenario = typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never;

const STARTS = [
  ["plain", 3],
  ["rich", 3],
  ["starving", 2],
  ["rafts", 12],
] as const;
type Start = (typeof STARTS)[number][0];

export interface Played {
  input: Input;
  before: GameState;
  state: GameState;
  events: GameEvent[];
}

export interface RandomGame {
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
    fc.assert(fc.property(scenarios, check), { seed: 20, numRuns, unbiased: true });
  }
}

function play(opening: Start, scenario: Scenario): RandomGame {
  const world = castWorld(ISLAND, scenario);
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
    if (chance.odds(0.15)) {
      try {
        apply({ step: "intervene", intervention: meddle(rules, state, chance) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    } else if (state.phase !== "begin") {
      const decisions = activeActors(state)
        .filter(() => chance.odds(0.8))
        .map((id) => [id, decide(rules, viewFor(rules, state, id), chance, scenario.junk)]);
      apply({ step: state.phase === "plan" ? "propose" : "resolve", decisions: Object.fromEntries(decisions) });
    } else if (state.turn < scenario.turns) apply({ step: "begin" });
    else apply({ step: "intervene", intervention: { kind: "end", outcome: "stopped" } });
  }
  return { rules, seed: scenario.seed, start, steps };
}

/** Random play from a plain start would seldom get as far as a launch or a death. */
function arrange(rules: Rules, state: GameState, start: Start, chance: Chance): GameState {
  const { tiles, walkers } = stateOf(state, Land);
  const { packs } = stateOf(state, Packs);
  for (const id of state.order) {
    if (start === "rich" || start === "rafts") packs[id] = { ...packs[id], wood: 3, vine: 2 };
    if (start === "starving") {
      packs[id] = { pearl: 2, wood: 2 };
      stateOf(state, Survival)[id] = { stamina: chance.between(1, 4), nightsAtZero: 0 };
    }
  }
  if (start !== "rafts") return state;

  const beaches = allTiles(rules.settings(Land).size).filter((tile) => terrainOn(rules, tiles, tile) === "beach");
  const rafts = state.order.map((id) => {
    const at = chance.pick(beaches.slice(0, 2));
    walkers[id] = { at, map: tiles.replace(/[^_nX]/g, "?"), latecomer: false, sightings: {}, places: {} };
    const stocked = chance.odds(0.5);
    const owners = chance.odds(0.75) ? [id] : [];
    return {
      at,
      owners,
      materials: stocked ? { wood: 12, vine: 8 } : { wood: 10, vine: 7 },
      work: stocked ? chance.between(3, 12) : 0,
    };
  });
  return withRafts(rules, state, rafts);
}

function meddle(rules: Rules, state: GameState, chance: Chance): Intervention {
  const word = (usual: string[]): string => chance.pick(chance.odds(0.15) ? HOSTILE : usual);
  const at = word(allTiles(rules.settings(Land).size));
  const actor = word(state.order);
  const power = (intent: Intent): Intervention => ({ kind: "power", power: intent });
  return chance.pick<Intervention>([
    { kind: "join", actor: `player-${state.order.length}`, name: "Newcomer" },
    { kind: "quit", actor },
    { kind: "say", actor, text: "Anyone there?" },
    power({ type: "storm", bluff: chance.odds(0.4) }),
    power({ type: "supplies", at, items: { [word(ITEMS)]: chance.between(1, 12) } }),
    power({ type: "reshape", at, terrain: word(TERRAINS) }),
    power({ type: word(["dream", "broadcast"]), target: actor, text: "Look west." }),
  ]);
}

/** A few actions that might well work, judged by the actor's view. */
export function plausible(rules: Rules, view: View, chance: Chance): Intent[] {
  const { at, contacts } = seen(view, Land);
  const other = chance.pick(contacts.length > 0 && chance.odds(0.9) ? contacts : Object.keys(view.names));
  const held = chance.pick(["pearl", ...Object.keys(seen(view, Packs).pack)]);
  const some = (item: string): Bundle => ({ [item]: chance.between(1, 2) });
  const nearby = chance.pick(tilesWithin(rules.settings(Land).size, at, 2));
  const secret = chance.odds(0.4);
  const suggested = suggestions(rules, view).filter(({ type }) => type !== "go" && type !== "decline");
  const answers = [[act.accept(other)], [act.decline()], [act.counter(some(held), some("pearl"))], []];
  const plans = [
    [act.go(chance.pick([...TERRAINS, "explore", "north", "raft"])), act.gather(chance.pick(GOODS))],
    [act.go(nearby), act.take()],
    [act.go(other), act.steal(other, chance.pick(["wood", "vine", "pearl", "hammer"]))],
    [act.steal(other, "wood")],
    [act.deposit(), act.build()],
    [
      act.steal(
        chance.pick(
          seen(view, Rafts)
            .others.flatMap((raft) => (raft.at === at ? raft.owners : []))
            .concat(other),
        ),
        "vine",
      ),
    ],
    [act.go("beach"), act.deposit(), act.build(other)],
    [act.launch(other)],
    [act.drop(some(held))],
    [{ ...act.offer(other, some(held), some(chance.pick(["pearl", ...GOODS]))), secret }],
    [{ ...act.give(other, some(held)), secret }],
    [act.invite(other)],
    [act.whisper(other, "Just us two."), ...(chance.odds(0.4) ? [act.leave()] : [])],
  ];
  const rounds = view.phase === "reply" ? [answers] : [plans, plans];
  return [...suggested.filter(() => chance.odds(0.55)), ...rounds.flatMap((options) => chance.pick(options))];
}

function decide(rules: Rules, view: View, chance: Chance, junk: unknown[]): Decisions[string] {
  const word = (): string => chance.pick([...HOSTILE, ...ITEMS, ...Object.keys(view.names)]);
  const bundle = (): Bundle => ({ [word()]: chance.pick(AMOUNTS) });
  const type = (): string => chance.pick(chance.odds(0.8) ? [...rules.actions.keys()] : HOSTILE);
  const hostile = (): Intent => ({
    type: type(),
    target: word(),
    item: word(),
    give: bundle(),
    want: bundle(),
    aboard: [word()],
  });
  const garbage = (): Intent => ({
    ...hostile(),
    [chance.pick(["target", "item", "give", "aboard", "__proto__"])]: chance.pick(junk),
  });

  if (chance.odds(0.02)) return JSON.parse(JSON.stringify({ [chance.pick(["say", "actions"])]: chance.pick(junk) }));
  const extra = range(chance.odds(0.02) ? 15 : chance.between(0, 1)).map(() => chance.pick([hostile, garbage])());
  const words = chance.odds(0.2) ? { say: "Wood for vine?", thought: "Trust nobody." } : {};
  return { ...words, actions: [...plausible(rules, view, chance), ...extra] };
}
