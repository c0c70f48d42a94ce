import type { GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";

/** The most characters that one long-term memory takes in a prompt. */
export const MEMORY_LENGTH = 200;

export interface Memory {
  kind: "digest" | "event" | "reflection" | "legacy";
  /** Tells memories of one kind apart: the last event covered, a reflection's turn, or a legacy's place. */
  number: number;
  turn: number;
  visibleFrom: number;
  /** Whatever anyone said in it is quoted. */
  text: string;
  /** From 0 to 1. */
  weight: number;
  /** The others whose doing it was. */
  about: ActorId[];
}

/** What memory brings to one prompt. Each line is ready to show: whatever anyone said in it is quoted. */
export interface Recalled {
  /** The latest events that were worth remembering, oldest first. */
  recent: GameEvent[];
  /** The long-term memories that matter now, the most telling first. */
  longTerm: string[];
  /** The latest reflection, which may be from the last game. */
  reflection?: string;
  /** The agent's last line, if it was held back as a repeat. */
  repeated?: string;
}
