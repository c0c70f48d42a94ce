import { minBy, range, sumBy } from "es-toolkit";
import { type Country, cellsOf, type Layer, where } from "./layer.js";
import { UNIT } from "./outline.js";

type Cell = [x: number, y: number];

const MOST_STOPS = 12;

const span = (from: number, to: number): number[] => range(Math.min(from, to), Math.max(from, to));

/** The steps of a straight run, each named by its western or northern tile. */
const run = ([x, y]: Cell, [toX, toY]: Cell): [...Cell, across: boolean][] =>
  y === toY ? span(x, toX).map((at) => [at, y, true]) : span(y, toY).map((at) => [x, at, false]);

/** Cart tracks from each landmark to the most central. They are only ornament, and give away nothing unseen. */
export function rails(country: Country): Layer[] {
  const { size } = country;
  const stops = cellsOf(
    size,
    where(country, (kind) => kind?.landmark === true),
  );
  const hub = minBy(stops, ([x, y]) => Math.hypot(2 * x + 1 - size, 2 * y + 1 - size));
  if (!hub || stops.length > MOST_STOPS) return [];
  const cluttered = where(country, (kind) => kind !== undefined && !kind.plain);
  const steps = stops.flatMap((stop) => {
    const bends: Cell[] = [
      [stop[0], hub[1]],
      [hub[0], stop[1]],
    ];
    const ways = bends.map((bend) => [...run(stop, bend), ...run(bend, hub)]);
    return minBy(ways, (way) => sumBy(way, ([x, y]) => Number(cluttered(x, y)))) ?? [];
  });
  const mark = ([x, y, across]: (typeof steps)[number], along: number, aside: number): string =>
    `${(x + 0.5) * UNIT + (across ? along : aside)} ${(y + 0.5) * UNIT + (across ? aside : along)}`;
  const sleepers = steps.flatMap((step) =>
    [12, 37, 62, 87].map((at) => `M${mark(step, at, -15)}L${mark(step, at, 15)}`),
  );
  const irons = steps.flatMap((step) => [-9, 9].map((side) => `M${mark(step, -9, side)}L${mark(step, 109, side)}`));
  return [
    {
      path: steps.map((step) => `M${mark(step, 0, 0)}L${mark(step, UNIT, 0)}`).join(""),
      stroke: "#00000010",
      width: 52,
    },
    { path: sleepers.join(""), stroke: "#b08d5e", width: 7 },
    { path: irons.join(""), stroke: "#8a8078", width: 3.5 },
  ];
}
