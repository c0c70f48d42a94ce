import { axisX, axisY, cell, text } from "@observablehq/plot";
import type { Markup } from "../markup.js";
import { draw, INK, shorten, WIDTH } from "./svg.js";

export interface Cell {
  row: number;
  column: number;
  /** From −1 to 1. */
  strength: number;
  shown: string;
  found: boolean;
}

const ROW = 28;
const NARROWEST = 36;

/** Blue above 0 and orange below, with each value written out. */
export function grid(alternative: string, rows: string[], columns: string[], cells: Cell[]): Markup {
  const labels = rows.map((row) => shorten(row, 23));
  const marginLeft = Math.max(...labels.map(({ length }) => length)) * 6 + 12;
  const place = { x: "column", y: "row" };
  return draw(alternative, {
    width: Math.max(WIDTH, marginLeft + NARROWEST * columns.length),
    height: rows.length * ROW + 22,
    margin: 0,
    marginTop: 22,
    marginLeft,
    x: { type: "band", domain: [...columns.keys()], padding: 0.06 },
    y: { type: "band", domain: [...rows.keys()], padding: 0.08 },
    color: { type: "linear", domain: [-1, 0, 1], range: ["#ec9a52", "#f5f2ea", "#62aede"], clamp: true },
    marks: [
      axisX({ anchor: "top", tickSize: 0, label: null, fontSize: 10.5, tickFormat: (at) => columns[at] ?? "" }),
      axisY({
        tickSize: 0,
        label: null,
        fontSize: 11,
        textAnchor: "start",
        tickPadding: 0,
        dx: -marginLeft,
        tickFormat: (at) => labels[at] ?? "",
      }),
      cell(cells, { ...place, fill: "strength", rx: 3 }),
      cell(
        cells.filter(({ found }) => found),
        { ...place, fill: "none", stroke: INK, strokeWidth: 1.5, rx: 3, inset: 0.5 },
      ),
      text(cells, { ...place, text: "shown", fontSize: 11, fill: INK }),
    ],
  });
}
