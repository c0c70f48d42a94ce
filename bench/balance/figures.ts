import { mean, sampleStandardDeviation } from "simple-statistics";
import type { Summary } from "./summary.js";

export interface Figure {
  value: number;
  /** Half the width of a 95% interval. */
  margin?: number;
  text: string;
}
export type Band = [low: number, high: number];
export const atLeast = (low: number): Band => [low, Number.POSITIVE_INFINITY];

export function share<T>(items: T[], test: (item: T) => boolean | null): Figure | undefined {
  if (items.length === 0) return undefined;
  const value = (100 * items.filter(test).length) / items.length;
  return { value, text: `${value.toFixed(0)}%` };
}

export const plain = (value: number, unit = ""): Figure => ({ value, text: `${value}${unit}` });

/** The mean of `measure` in `a` less that in `b`, seed by seed. */
export function paired(a: (Summary | null)[], b: (Summary | null)[], measure: (game: Summary, seed: number) => number) {
  const gaps = a.flatMap((game, seed) => (game && b[seed] ? measure(game, seed) - measure(b[seed], seed) : []));
  if (gaps.length < 2) return undefined;
  const [value, margin] = [mean(gaps), (1.96 * sampleStandardDeviation(gaps)) / Math.sqrt(gaps.length)];
  return { value, margin, text: `${value < 0 ? "" : "+"}${value.toFixed(2)} ±${margin.toFixed(2)}` };
}

/** Judged on the estimate. "unsure" marks an interval that reaches across the edge of the band. */
export function cell(figure: Figure | undefined, [low, high]: Band): string {
  if (!figure) return "";
  const { value, margin = 0, text } = figure;
  const unsure = [low, high].some((edge) => Math.abs(value - edge) < margin);
  return `${text} ${value >= low && value <= high ? "met" : "**missed**"}${unsure ? ", unsure" : ""}`;
}

export const table = (rows: string[][]): string =>
  rows
    .toSpliced(1, 0, rows[0]?.map(() => "---") ?? [])
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
