import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import { z } from "zod";
import { Intent } from "./decision.js";

export const STATE_FORMAT = 1;
/** Raise this when the same inputs stop giving the same state. */
export const RULES_VERSION = 2;

export type ActorId = string;

/** Stands where an actor's id would, for what the host says. No character can take this name. */
export const HOST = "the host";

export const Outcome = z.enum(["escaped", "completed", "exhausted", "turn-limit", "budget", "model-error", "stopped"]);
export type Outcome = z.infer<typeof Outcome>;

export const Result = z.object({
  outcome: Outcome,
  winners: z.array(z.string()),
  scores: z.record(z.string(), z.number()),
});
export type Result = z.infer<typeof Result>;

export const ACTIVE = "active";
/** The status of one who has quit. */
export const LEFT = "left";

export const GameState = z.object({
  format: z.literal(STATE_FORMAT),
  turn: z.int(),
  /** What the game waits for: `begin`, plans for `propose`, replies for `resolve`, or one line for `speak`. */
  phase: z.enum(["begin", "plan", "reply", "floor", "over"]),
  /** Lines spoken from the floor so far this turn. */
  lines: z.int().default(0),
  chance: z.array(z.int()),
  eventCount: z.int(),
  order: z.array(z.string()),
  /** "active", or how the actor left the game. */
  status: z.record(z.string(), z.string()),
  /** For display only: no rule reads a name. */
  names: z.record(z.string(), z.string()),
  /** Free text that mechanics keep for display, such as an alliance's name. No rule reads it. */
  texts: z.record(z.string(), z.string()).default({}),
  plans: z.record(z.string(), z.array(Intent)),
  slices: z.record(z.string(), z.unknown()),
  result: Result.nullable(),
});
export type GameState = z.infer<typeof GameState>;

/** Leaves names and free text out, so that a member's can be erased without breaking a replay. */
export function hashState({ names: _names, texts: _texts, ...state }: GameState): string {
  return createHash("sha256").update(stringify(state)).digest("hex");
}

const rosters = new WeakMap<GameState["status"], { order: ActorId[]; active: ActorId[] }>();

/** The same list until someone comes or goes: `order` and `status` are replaced then, and never changed in place. */
export function rosterOf({ order, status }: GameState): readonly ActorId[] {
  const known = rosters.get(status);
  if (known?.order === order) return known.active;
  const active = order.filter((actor) => status[actor] === ACTIVE);
  rosters.set(status, { order, active });
  return active;
}

export function activeActors(state: GameState): ActorId[] {
  return rosterOf(state).slice();
}
