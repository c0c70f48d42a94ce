import type { Intent } from "../../engine/decision.js";
import type { Remark } from "./speech/cues.js";

/** A free action, with the reason for it and what might be said as it is made. */
export interface Move {
  intent: Intent;
  why: string;
  remark?: Remark;
  /** Never made in silence, and said before anything routine. */
  weighty?: boolean;
}
