import type { Character } from "../character.js";
import type { Day } from "../day.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";

/** Claims, accusations, gossip and questions. `day` is absent outside the planning round. */
export function talk(_s: Situation, _who: Character, _day?: Day): Move[] {
  return [];
}
