import { clamp } from "es-toolkit";
import {
  type Estimate,
  ratioOf,
  type Scale,
  seedsIn,
  shiftsOf,
  type Tally,
  varianceOf,
  wholeOf,
  wilson,
} from "./estimate.js";
import { pOf, reachOf } from "./student.js";

export interface Tested extends Estimate {
  /** Two-sided. Null where there is nothing to test. */
  p: number | null;
}

export interface Difference extends Tested {
  /** The two figures, on the seeds that both sides played. `value` is `to` less `from`. */
  from: number;
  to: number;
}

/** What independent trials would give. A side with few cases and no hits would otherwise pass for certain. */
function binomialVariance(from: Tally[], to: Tally[]): number {
  const pooled = ratioOf([...from, ...to]);
  return pooled * (1 - pooled) * (1 / wholeOf(from) + 1 / wholeOf(to));
}

/** Every seed gave the same difference, so t is undefined and the sign test stands in. */
function unanimous(value: number, seeds: number, scale: Scale): Pick<Tested, "interval" | "p"> {
  const p = value === 0 ? null : 2 ** (1 - seeds);
  if (scale === "number") return { interval: null, p };
  // This share of all seeds might yet differ, and by as much as the scale allows.
  const [, unseen] = wilson(0, seeds);
  return { interval: [value - unseen * (1 + value), value + unseen * (1 - value)], p };
}

/** The two lists hold the same seeds in the same order. With equal wholes, this is the paired t test. */
export function differenceOf(before: Tally[], after: Tally[], scale: Scale): Difference | null {
  const units = Math.min(seedsIn(before), seedsIn(after));
  if (units === 0) return null;
  const [from, to] = [ratioOf(before), ratioOf(after)];
  const size = Math.max(Math.abs(from), Math.abs(to));
  const value = Math.abs(to - from) > size * 1e-11 ? to - from : 0;
  const known = { from, to, value, units };
  if (units < 2) return { ...known, interval: null, p: null };

  const earlier = shiftsOf(before);
  const shifts = shiftsOf(after)
    .map((shift, seed) => shift - (earlier[seed] ?? 0))
    .filter((_, seed) => before[seed]?.whole || after[seed]?.whole);
  const paired = varianceOf(shifts, size);
  if (paired === 0 && value === 0) return { ...known, ...unanimous(value, units, scale) };
  const error = Math.sqrt(Math.max(paired, scale === "count" ? binomialVariance(before, after) : 0));
  if (error === 0) return { ...known, ...unanimous(value, units, scale) };

  const half = reachOf(units - 1) * error;
  const bounded = (end: number): number => (scale === "number" ? end : clamp(end, -1, 1));
  return { ...known, interval: [bounded(value - half), bounded(value + half)], p: pOf(value / error, units - 1) };
}
