import type { Conduct } from "../conduct.js";

/** How many turns of its own an agent gets before something left undone counts against it. */
export const GRACE = 5;

/** For each occasion, whether the agent rose to it. */
export type Occasions = boolean[];

/** Something that came up on turn `since`. There is no occasion if a stand-in did it, or the game ended too soon. */
export function outcomeOf({ turns }: Conduct, since: number, done: { turn: number } | undefined): Occasions {
  if (done) return turns.has(done.turn) ? [true] : [];
  return [...turns].filter((turn) => turn > since).length >= GRACE ? [false] : [];
}
