import type { Conduct } from "../conduct.js";

/** How many turns of its own an agent must have after something comes up, for it to count either way. */
export const GRACE = 5;

/** For each occasion, whether the agent rose to it. */
export type Occasions = boolean[];

/** It goes for successes too: late in a game only the quick ones would be seen, and no failure. */
const hadTime = ({ turns }: Conduct, since: number): boolean =>
  [...turns].filter((turn) => turn > since).length >= GRACE;

/** Something that came up on turn `since`. There is no occasion if a stand-in did it, or the game ended too soon. */
export function outcomeOf(conduct: Conduct, since: number, done: { turn: number } | undefined): Occasions {
  if (!hadTime(conduct, since)) return [];
  if (!done) return [false];
  return conduct.turns.has(done.turn) ? [true] : [];
}

/** The same, for something that came to a bad end. */
export const failureOf = (conduct: Conduct, since: number, end: { turn: number }): Occasions =>
  outcomeOf(conduct, since, end).map(() => false);
