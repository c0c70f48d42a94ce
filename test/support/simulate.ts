import type { Decisions } from "../../src/engine/decision.js";
import type { Transition } from "../../src/engine/draft.js";
import type { GameEvent } from "../../src/engine/events.js";
import type { Rules } from "../../src/engine/rules.js";
import { type ActorId, activeActors, type GameState } from "../../src/engine/state.js";
import { awaitingAnswer, begin, createGame, floorOf, propose, resolve, speak } from "../../src/engine/turn.js";
import { type Perception, perceive, RECENT_TURNS } from "../../src/minds/mind.js";
import { scriptedDecision } from "../../src/minds/policies/index.js";
import { namesOf, type Persona, rulesOf, type World } from "../../src/worlds/world.js";

export type Policy = (perception: Perception, persona: Persona, seed: number) => Decisions[string];

export interface Simulation {
  rules: Rules;
  state: GameState;
  events: GameEvent[];
  /** How many actions were handed in. */
  actions: number;
}

export interface SimulationOptions {
  policy?: Policy;
  /** Ends the game early. It is asked after each turn. */
  until?: (game: Simulation) => boolean;
  /** Runs as each turn opens, for the host's powers and late arrivals. */
  meddle?: (game: Simulation) => Transition | undefined;
}

/** Plays a whole game in memory, with scripted minds unless a policy is given. */
export function simulate(world: World, seed: number, options: SimulationOptions = {}): Simulation {
  const { policy = scriptedDecision, until, meddle } = options;
  const rules = rulesOf(world);
  const game: Simulation = { rules, ...createGame(rules, seed, namesOf(world)), actions: 0 };

  const apply = (transition: Transition | undefined): void => {
    game.state = transition?.state ?? game.state;
    game.events.push(...(transition?.events ?? []));
  };
  // Anyone who is not in the cast, such as a late arrival, does nothing.
  const ask = (actors: ActorId[]): Decisions => {
    const recent = game.events.filter(({ turn }) => turn >= game.state.turn - RECENT_TURNS);
    const decisions: Decisions = {};
    for (const persona of world.cast.filter(({ name }) => actors.includes(name))) {
      const decision = policy(perceive(rules, game.state, recent, persona.name, game.events), persona, seed);
      game.actions += decision.actions?.length ?? 0;
      decisions[persona.name] = decision;
    }
    return decisions;
  };

  while (!game.state.result && !until?.(game)) {
    apply(begin(rules, game.state));
    apply(meddle?.(game));
    apply(propose(rules, game.state, ask(activeActors(game.state))));
    apply(resolve(rules, game.state, ask(awaitingAnswer(rules, game.state))));
    while (game.state.phase === "floor")
      apply(speak(rules, game.state, ask([floorOf(rules, game.state)?.actor ?? ""])));
  }
  return game;
}
