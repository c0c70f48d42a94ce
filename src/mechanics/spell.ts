import { z } from "zod";
import type { Scene } from "../engine/mechanic.js";

export const LONGEST_SPELL = 20;

/** For how many turns a host's doing lasts. */
export const Spell = z.int().min(1).max(LONGEST_SPELL);

/** The turn whose work is yet to be played. */
export const comingTurn = (scene: Scene): number => scene.turn + Number(scene.isDayOver());

/** The last of so many turns, which is never past the end of the game. */
export function lastOf(scene: Scene, turns: number, first = comingTurn(scene)): number {
  return Math.min(scene.limits.turns, first + turns - 1);
}
