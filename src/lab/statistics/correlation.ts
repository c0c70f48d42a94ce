import { clamp, mean, sumBy } from "es-toolkit";
import type { Tested } from "./difference.js";
import { pOf, reachOf, Z } from "./student.js";

export type Point = [x: number, y: number];

export interface Correlation extends Tested {
  /** How many points. */
  n: number;
}

/** Sums, so that leaving a seed out is a subtraction and the jackknife takes linear time. */
type Moments = Record<"n" | "x" | "y" | "xx" | "yy" | "xy", number>;

const none = (): Moments => ({ n: 0, x: 0, y: 0, xx: 0, yy: 0, xy: 0 });

function momentsOf(points: Point[]): Moments {
  const sums = none();
  for (const [x, y] of points) {
    sums.n += 1;
    sums.x += x;
    sums.y += y;
    sums.xx += x * x;
    sums.yy += y * y;
    sums.xy += x * y;
  }
  return sums;
}

/** Null if either side does not vary. */
function pearson(all: Moments, out: Moments = none()): number | null {
  const [n, x, y] = [all.n - out.n, all.x - out.x, all.y - out.y];
  const [xx, yy] = [all.xx - out.xx - (x * x) / n, all.yy - out.yy - (y * y) / n];
  if (!(xx > all.xx * 1e-11 && yy > all.yy * 1e-11)) return null;
  return clamp((all.xy - out.xy - (x * y) / n) / Math.sqrt(xx * yy), -1, 1);
}

const fisher = (r: number): number => Math.atanh(clamp(r, -1 + 1e-12, 1 - 1e-12));

function around(r: number, half: number): Tested["interval"] {
  return [Math.min(r, Math.tanh(fisher(r) - half)), Math.max(r, Math.tanh(fisher(r) + half))];
}

/** Pearson's r of independent points, with Fisher's interval and no test. Null with under three points. */
export function plainCorrelation(points: Point[]): Correlation | null {
  const n = points.length;
  const r = n < 3 ? null : pearson(momentsOf(points));
  if (r === null) return null;
  return { value: r, interval: n > 3 ? around(r, Z / Math.sqrt(n - 3)) : null, units: n, n, p: null };
}

/** Pearson's r of points that come a seed at a time. The error is the jackknife's, or Fisher's if that is more. */
export function clusteredCorrelation(seeds: Point[][]): Correlation | null {
  const clusters = seeds.filter((points) => points.length > 0);
  const all = momentsOf(clusters.flat());
  const r = all.n < 3 ? null : pearson(all);
  if (r === null) return null;
  const known = { value: r, units: clusters.length, n: all.n };
  if (known.units < 2 || all.n < 4) return { ...known, interval: null, p: null };

  const without = clusters.map((points) => fisher(pearson(all, momentsOf(points)) ?? 0));
  const middle = mean(without);
  const freedom = known.units - 1;
  const jackknife = (sumBy(without, (z) => (z - middle) ** 2) * freedom) / known.units;
  const error = Math.sqrt(Math.max(jackknife, 1 / (all.n - 3)));
  return { ...known, interval: around(r, reachOf(freedom) * error), p: pOf(fisher(r) / error, freedom) };
}
