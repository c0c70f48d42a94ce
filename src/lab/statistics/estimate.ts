import { clamp, mean, sumBy } from "es-toolkit";
import { reachOf, Z } from "./student.js";

/** All that one seed adds to a figure. For a mean, `part` is the sum and `whole` is the count. */
export interface Tally {
  part: number;
  whole: number;
}

/** A `count` is so many out of so many. A `fraction` is any other figure that runs from 0 to 1. */
export type Scale = "number" | "fraction" | "count";

export type Interval = [low: number, high: number];

export interface Estimate {
  value: number;
  /** 95%. Null where the seeds cannot give one. */
  interval: Interval | null;
  /** How many independent units it rests on. */
  units: number;
}

export const wholeOf = (tallies: Tally[]): number => sumBy(tallies, ({ whole }) => whole);
export const ratioOf = (tallies: Tally[]): number => sumBy(tallies, ({ part }) => part) / wholeOf(tallies);
export const seedsIn = (tallies: Tally[]): number => sumBy(tallies, ({ whole }) => Number(whole > 0));

/** How far the ratio moves when each seed is left out. At least two seeds must have had an occasion. */
export function shiftsOf(tallies: Tally[]): number[] {
  const [ratio, total] = [ratioOf(tallies), wholeOf(tallies)];
  return tallies.map(({ part, whole }) => (ratio * whole - part) / (total - whole));
}

/**
 * The jackknife's. A sandwich estimate would miss a seed that holds most of the cases, since the ratio sits on that seed.
 * `size` is that of the figure, beside which rounding error counts as none.
 */
export function varianceOf(shifts: number[], size: number): number {
  const middle = mean(shifts);
  const variance = (sumBy(shifts, (shift) => (shift - middle) ** 2) * (shifts.length - 1)) / shifts.length;
  return Math.sqrt(variance) > Math.abs(size) * 1e-11 ? variance : 0;
}

export function wilson(share: number, n: number, reach: number = Z): Interval {
  const weight = (reach * reach) / n;
  const middle = (share + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * share * (1 - share) + (weight * weight) / 4) / (1 + weight);
  return [clamp(middle - half, 0, share), clamp(middle + half, share, 1)];
}

function intervalOf(tallies: Tally[], scale: Scale, value: number, seeds: number): Interval | null {
  if (seeds < 2) return null;
  const variance = varianceOf(shiftsOf(tallies.filter(({ whole }) => whole > 0)), value);
  const reach = reachOf(seeds - 1);
  if (scale === "number" || value < 0 || value > 1)
    return variance > 0 ? [value - reach * Math.sqrt(variance), value + reach * Math.sqrt(variance)] : null;
  // Seeds that all agree say nothing of how alike the cases within one are, so each counts as a single case.
  if (variance === 0) return wilson(value, seeds);
  const effective = (value * (1 - value)) / variance;
  return wilson(value, scale === "count" ? Math.min(effective, wholeOf(tallies)) : effective, reach);
}

/** The pooled ratio, with the seed as the unit of its interval. Null if no seed gave it an occasion. */
export function estimateOf(tallies: Tally[], scale: Scale): Estimate | null {
  const units = seedsIn(tallies);
  if (units === 0) return null;
  const value = ratioOf(tallies);
  return { value, interval: intervalOf(tallies, scale, value, units), units };
}
