import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import { z } from "zod";
import { Intent } from "./decision.js";

export const STATE_FORMAT = 1;
/** Raise this when the same inputs stop giving the same state. */
export const RULES_VERSION = 1;

export type ActorId = string;

export const Outcome = z.enum(["escaped", "completed", "exhausted", "turn-limit", "budget", "model-error", "stopped"]);
export type Outcome = z.infer<typeof Outcome>;

export const Result = z.object({
  outcome: Outcome,
  winners: z.array(z.string()),
  scores: z.record(z.string(), z.number()),
});
export type Result = z.infer<typeof Result>;

export const ACTIVE = "active";

export const GameState = z.object({
  format: z.literal(STATE_FORMAT),
  turn: z.int(),
  /** What the game waits for: `begin`, plans for `propose`, or replies for `resolve`. */
  phase: z.enum(["begin", "plan", "reply", "over"]),
  chance: z.array(z.int()),
  eventCount: z.int(),
  order: z.array(z.string()),
  /** "active", or how the actor left the game. */
  status: z.record(z.string(), z.string()),
  /** For display only: no rule reads a name. */
  names: z.record(z.string(), z.string()),
  plans: z.record(z.string(), z.array(Intent)),
  slices: z.record(z.string(), z.unknown()),
  result: Result.nullable(),
});
export type GameState = z.infer<typeof GameState>;

/** Leaves the names out, so that a member's can be erased without breaking a replay. */
export function hashState({ names: _names, ...state }: GameState): string {
  return createHash("sha256").update(stringify(state)).digest("hex");
}

export function activeActors(state: GameState): ActorId[] {
  return state.order.filter((actor) => state.status[actor] === ACTIVE);
}
