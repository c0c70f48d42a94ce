import type { Played } from "../played.js";
import type { Chain } from "../result.js";

/** The chains behind a few of a game's turning points. */
export function notableChains(_game: Played): Chain[] {
  return [];
}
