import type { Tested } from "../statistics/difference.js";
import { holm } from "../statistics/holm.js";
import type { Verdict } from "./types.js";

/** Five seeds all fall the same way by luck once in 16 times, so fewer than six cannot reach 5% on signs alone. */
export const FEWEST_SEEDS = 6;
const LEVEL = 0.05;

export const UNJUDGED: Verdict = { adjusted: null, found: false };

/** Fills in the verdicts of one question's tests. Returns how many could be tested. */
export function judge(family: (Tested & Verdict)[]): number {
  const tested = family.filter(({ p, units }) => p !== null && units >= FEWEST_SEEDS);
  const adjusted = holm(tested.map(({ p }) => p ?? 1));
  for (const [place, test] of tested.entries()) {
    test.adjusted = adjusted[place] ?? 1;
    test.found = test.adjusted < LEVEL;
  }
  return tested.length;
}
