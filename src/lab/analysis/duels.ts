import type { AgentResult } from "../result.js";
import { differenceOf } from "../statistics/difference.js";
import { estimateOf, type Tally, wholeOf } from "../statistics/estimate.js";
import type { Duel } from "./types.js";
import { UNJUDGED } from "./verdicts.js";

/** Agents whose scores can be set side by side. */
export interface Bout {
  seed: number;
  agents: AgentResult[];
}

export const pairsOf = <T>(list: T[]): [T, T][] =>
  list.flatMap((one, place) => list.slice(place + 1).map((other): [T, T] => [one, other]));

function shareAhead(ours: number[], theirs: number[]): number {
  let ahead = 0;
  for (const our of ours) for (const their of theirs) ahead += (Math.sign(our - their) + 1) / 2;
  return ahead / (ours.length * theirs.length);
}

export function duelsOf(bouts: Bout[], sides: string[], by: "model" | "agent"): Duel[] {
  const scored = bouts.map(({ seed, agents }) => ({
    seed,
    scores: sides.map((side) => agents.filter((agent) => agent[by] === side).map(({ score }) => score)),
  }));
  return pairsOf([...sides.entries()]).flatMap(([[us, side], [them, other]]) => {
    const bySeed = new Map<number, Tally>();
    for (const { seed, scores } of scored) {
      const [ours = [], theirs = []] = [scores[us], scores[them]];
      if (ours.length === 0 || theirs.length === 0) continue;
      const { part = 0, whole = 0 } = bySeed.get(seed) ?? {};
      bySeed.set(seed, { part: part + shareAhead(ours, theirs), whole: whole + 1 });
    }
    const ahead = [...bySeed.values()];
    const estimate = estimateOf(ahead, "fraction");
    if (!estimate) return [];
    const behind = ahead.map(({ part, whole }) => ({ part: whole - part, whole }));
    const p = differenceOf(behind, ahead, "fraction")?.p ?? null;
    return { side, other, ...estimate, n: wholeOf(ahead), p, ...UNJUDGED };
  });
}
