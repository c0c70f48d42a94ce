import { axisX, dot, gridX, ruleX, ruleY, text } from "@observablehq/plot";
import { compact } from "es-toolkit";
import type { Estimate } from "../../statistics/estimate.js";
import { whole } from "../format.js";
import type { Markup } from "../markup.js";
import { draw, INK, RULE, SOFT, shorten, WIDTH } from "./svg.js";

export interface Row {
  /** Shown above the first of the rows that share it. */
  heading?: string;
  label: string;
  note?: string;
  estimate: Estimate;
  /** The value, in words. */
  shown: string;
  n: number;
  colour: string;
  hollow?: boolean;
  /** It had no occasion, so it has its words and no dot. */
  blank?: boolean;
  /** A thick part of the line. */
  box?: [number, number];
}

export interface Axis {
  tick(value: number): string;
  /** What it must take in, beside the rows. */
  holds: number[];
  /** Where no difference lies. */
  mark?: number;
}

const MARGIN = 16;
const LETTER = 6.7;

function layOut(rows: Row[]): (Row & { top: number; line: number; opens: boolean })[] {
  let y = 0;
  return rows.map((row, place) => {
    const opens = row.heading !== undefined && row.heading !== rows[place - 1]?.heading;
    const top = y + (opens ? 32 : 10);
    const line = top + (row.note ? 28 : 15);
    y = line + 10;
    return { ...row, top, line, opens };
  });
}

function describe({ heading, label, note, shown, estimate, n }: Row, { tick }: Axis): string {
  const range = estimate.interval && `range ${estimate.interval.map(tick).join(" to ")}`;
  return compact([heading, label, note, shown, range, `n = ${whole(n)}`]).join(", ");
}

/** A dot and an interval for each row. Labels stand above the lines, so that long names fit a phone. */
export function dots(title: string, given: Row[], axis: Axis): Markup {
  const rows = layOut(given);
  const bottom = (rows.at(-1)?.line ?? 0) + 8;
  const ends = [...axis.holds, ...rows.flatMap(({ estimate }) => [estimate.value, ...(estimate.interval ?? [])])];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const room = Math.max(...rows.map(({ n }) => whole(n).length)) * 5.8 + 18;
  const left = { frameAnchor: "left", dx: -MARGIN, textAnchor: "start" } as const;
  const right = { frameAnchor: "right", textAnchor: "end", y: "top" } as const;
  const lettersFor = ({ shown }: Row): number => Math.floor((WIDTH - room - 8) / LETTER - shown.length * 1.2);
  const value = ({ estimate }: Row): number => estimate.value;
  return draw(`${title}. ${given.map((row) => describe(row, axis)).join("; ")}.`, {
    height: bottom + 20,
    margin: MARGIN,
    marginTop: 0,
    marginBottom: 20,
    x: { domain: [low, high > low ? high : low + 1], nice: 4 },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      axisX({ ticks: 4, tickSize: 0, tickFormat: axis.tick, fill: SOFT, fontSize: 10.5, label: null }),
      ruleY(rows, { y: "line", stroke: RULE }),
      gridX({ ticks: 4, y1: bottom - 4, y2: bottom, stroke: SOFT, strokeOpacity: 0.6 }),
      axis.mark !== undefined &&
        ruleX(rows, { x: axis.mark, y1: ({ line }) => line - 7, y2: ({ line }) => line + 7, stroke: INK }),
      ruleY(rows, {
        y: "line",
        x1: ({ estimate }) => estimate.interval?.[0],
        x2: ({ estimate }) => estimate.interval?.[1],
        stroke: "colour",
        strokeWidth: 2.5,
        strokeLinecap: "round",
      }),
      rows.some(({ box }) => box) &&
        ruleY(rows, {
          y: "line",
          x1: ({ box }) => box?.[0],
          x2: ({ box }) => box?.[1],
          stroke: "colour",
          strokeWidth: 10,
        }),
      dot(
        rows.filter(({ blank }) => !blank),
        { x: value, y: "line", r: 4, stroke: "colour", fill: (row) => (row.hollow ? "#fff" : row.colour) },
      ),
      text(
        rows.filter(({ opens }) => opens),
        { ...left, y: ({ top }) => top - 18, text: ({ heading }) => shorten(heading, 36), fontWeight: 700 },
      ),
      text(rows, { ...left, y: "top", text: (row) => shorten(row.label, lettersFor(row)) }),
      text(
        rows.filter(({ note }) => note),
        { ...left, y: ({ top }) => top + 14, text: ({ note }) => shorten(note, 56), fill: SOFT, fontSize: 10.5 },
      ),
      text(rows, { ...right, dx: MARGIN - room, text: "shown", fontWeight: 600 }),
      text(rows, { ...right, dx: MARGIN, text: ({ n }) => `n ${whole(n)}`, fill: SOFT, fontSize: 10.5 }),
    ].filter((mark) => mark !== false),
  });
}
