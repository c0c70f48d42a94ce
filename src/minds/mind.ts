import type { Decision, Source } from "../engine/decision.js";
import { type GameEvent, witnessed } from "../engine/events.js";
import type { Rules } from "../engine/rules.js";
import type { ActorId, GameState } from "../engine/state.js";
import { type View, viewFor } from "../engine/view.js";

/** How many turns before the current one a mind is reminded of. */
export const RECENT_TURNS = 4;

/** All that a mind may go by. */
export interface Perception {
  rules: Rules;
  view: View;
  /** What its owner witnessed lately, oldest first. */
  recent: GameEvent[];
}

export function perceive(rules: Rules, state: GameState, events: GameEvent[], actor: ActorId): Perception {
  const recent = events.filter((event) => event.turn >= state.turn - RECENT_TURNS && witnessed(event, actor));
  return { rules, view: viewFor(rules, state, actor), recent };
}

export interface Answer {
  decision: Decision;
  source: Source;
  /** Why the model's own decision could not be had. */
  trouble?: { reason: string; modelAnswered: boolean };
}
