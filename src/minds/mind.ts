import type { Decision, Source } from "../engine/decision.js";
import { byWitness, type GameEvent, witnessed } from "../engine/events.js";
import type { Rules } from "../engine/rules.js";
import type { ActorId, GameState } from "../engine/state.js";
import { type View, viewFor } from "../engine/view.js";
import { hasFaculty } from "../mechanics/faculties.js";
import { Spoke, Whispered } from "../mechanics/talk.js";
import type { Persona, World } from "../worlds/world.js";
import { forgetting } from "./forgetting.js";
import type { Recalled } from "./memory/recalled.js";

/** How many turns before the current one a mind is reminded of. */
export const RECENT_TURNS = 4;
/** How many of its own lines a mind remembers. */
export const OWN_LINES = 80;

/** All that a mind may go by. */
export interface Perception {
  rules: Rules;
  view: View;
  /** What its owner witnessed lately, oldest first. */
  recent: GameEvent[];
  /** What its owner has said or whispered in this game, oldest first. */
  said: string[];
}

export function ownLines(events: GameEvent[], actor: ActorId): string[] {
  return events
    .filter((event) => event.actor === actor)
    .filter((event) => Spoke.is(event) || Whispered.is(event))
    .slice(-OWN_LINES)
    .map(({ text }) => text);
}

/** `history` may reach further back than `events`. Only the actor's own lines are taken from it. */
export function perceive(
  rules: Rules,
  state: GameState,
  events: GameEvent[],
  actor: ActorId,
  history = events,
): Perception {
  const recent = events.filter((event) => isRecent(state, event) && witnessed(event, actor));
  return asAble({ rules, view: viewFor(rules, state, actor), recent, said: ownLines(history, actor) });
}

const asAble = (perception: Perception): Perception =>
  hasFaculty(perception.rules, "memory") ? perception : forgetting(perception);

const isRecent = (state: GameState, event: GameEvent): boolean => event.turn >= state.turn - RECENT_TURNS;

/** Like `perceive`, for asking a whole cast: the events are sorted by witness once. */
export function perceiver(rules: Rules, state: GameState, events: GameEvent[]): (actor: ActorId) => Perception {
  const seenBy = byWitness(events.filter((event) => isRecent(state, event)));
  return (actor) => {
    const recent = seenBy(actor);
    return asAble({ rules, view: viewFor(rules, state, actor), recent, said: ownLines(recent, actor) });
  };
}

export interface Agent {
  world: World;
  persona: Persona;
  model: string;
  seed: number;
  recalled?: Recalled;
}

export interface Answer {
  /** The model that made the decision, if one did. It may be a stand-in for the agent's own. */
  model?: string;
  decision: Decision;
  source: Source;
  /** Why the model's own decision could not be had. */
  trouble?: { model: string; reason: string; modelAnswered: boolean; stoodIn: boolean };
}
