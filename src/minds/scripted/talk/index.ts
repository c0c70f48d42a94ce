import type { Character } from "../character.js";
import type { Day } from "../day.js";
import type { Move } from "../move.js";
import type { Situation } from "../situation.js";
import { speakOut, tellTale } from "./accusing.js";
import { floorSpeech } from "./floor.js";
import { askHost } from "./host.js";
import { lie } from "./lying.js";
import { passOn, shareCache, shareField } from "./sharing.js";

/** Claims, accusations, gossip and questions. `day` is absent outside the planning round. */
export function talk(s: Situation, who: Character, day?: Day): Move[] {
  if (!s.rules.actions.has("claim") || s.rules.limits.claims === 0) return [];
  // One claim a round, so that each has its line.
  const move = day ? byDay(s, who) : floorSpeech(s, who)?.move;
  return move ? [move] : [];
}

const byDay = (s: Situation, who: Character): Move | undefined =>
  speakOut(s) ??
  askHost(s, who) ??
  lie(s, who) ??
  passOn(s, who) ??
  tellTale(s, who) ??
  shareCache(s, who) ??
  shareField(s);
