import { tileAt } from "../../engine/grid.js";
import type { Change } from "../../mechanics/land/reshape.js";
import type { Chart } from "../../story/post.js";

const CHANGED = { symbol: "*", icon: "📍", colour: "yellow" };

/** The chart with a mark on each changed tile. */
export function marked(chart: Chart, changes: Change[]): Chart {
  const tiles = changes.map(({ at }) => at);
  const { scenery } = chart;
  const things = tiles.map((at) => ({ at, icon: CHANGED.icon, label: "changed" }));
  return {
    ...chart,
    scenery: scenery && { ...scenery, things: [...things, ...scenery.things] },
    rows: chart.rows.map((row, y) => row.map((cell, x) => (tiles.includes(tileAt(x, y)) ? CHANGED : cell))),
    legend: [{ ...CHANGED, label: `changed (${tiles.join(", ")})` }, ...chart.legend],
  };
}
