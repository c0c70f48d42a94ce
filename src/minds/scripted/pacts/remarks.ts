import type { Situation } from "../situation.js";
import type { Remark } from "../speech/cues.js";

/** What there is to say about promises, seats and votes that have just been settled. */
export function pactRemarks(_s: Situation): Remark[] {
  return [];
}
