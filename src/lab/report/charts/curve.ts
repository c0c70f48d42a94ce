import { areaY, axisX, axisY, dot, gridY, line } from "@observablehq/plot";
import { NOVELTY_WINDOW } from "../../measures/catalogue.js";
import type { Estimate } from "../../statistics/estimate.js";
import { amount, whole } from "../format.js";
import type { Markup } from "../markup.js";
import { colourAt, draw, RULE, SOFT } from "./svg.js";

type Curve = (Estimate | null)[];

/** The last windows of the few longest games would draw the eye to noise. The table has them. */
export const pointsOf = (curve: Curve): (Estimate & { turn: number })[] =>
  curve.flatMap((estimate, window) =>
    estimate && 4 * estimate.units >= (curve[0]?.units ?? 0)
      ? { ...estimate, turn: (window + 1) * NOVELTY_WINDOW }
      : [],
  );

/** A novelty curve in its band, over the dashed one that it is compared with. */
export function curve(alternative: string, own: Curve, other: Curve, lastTurn: number): Markup {
  const [points, colour] = [pointsOf(own), colourAt(0)];
  const place = { x: "turn", y: "value" };
  const small = { tickSize: 0, fill: SOFT, fontSize: 10.5, label: null };
  return draw(alternative, {
    height: 150,
    marginTop: 8,
    marginLeft: 36,
    marginRight: 16,
    marginBottom: 22,
    x: { domain: [0, lastTurn] },
    y: { domain: [0, 1] },
    marks: [
      gridY([0, 0.5, 1], { stroke: RULE, strokeOpacity: 1 }),
      axisY([0, 0.5, 1], { ...small, tickFormat: (share) => amount(share, "share") }),
      axisX({ ...small, ticks: 5, tickFormat: (turn) => (turn === 0 ? "turn 0" : whole(turn)) }),
      areaY(points, {
        x: "turn",
        y1: ({ interval }) => interval?.[0],
        y2: ({ interval }) => interval?.[1],
        fill: colour,
        fillOpacity: 0.16,
      }),
      line(points, { ...place, stroke: colour, strokeWidth: 2 }),
      line(pointsOf(other), { ...place, stroke: "#000", strokeWidth: 1, strokeDasharray: "3 3" }),
      dot(points.length > 16 ? [] : points, { ...place, fill: colour, r: 2.5 }),
    ],
  });
}
