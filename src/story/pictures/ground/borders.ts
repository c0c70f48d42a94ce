import { range } from "es-toolkit";
import { type Coast, rimOf, styleOf } from "../looks.js";
import { noise } from "../noise.js";
import { type Country, grown, type Kind, type Layer, where } from "./layer.js";
import { outline, type Shaping, UNIT } from "./outline.js";

export const isWet = (kind: Kind | undefined): boolean => kind?.surface === "sea" || kind?.surface === "shallows";

/** Unless the map has a sea of its own, the coast bulges past the edge of the grid in bays and headlands. */
export function coastal({ size, terrain }: Country): Shaping {
  const bays = (along: number, side: number): number =>
    1.1 * Math.sin(11 * along + 2 * side) + 0.6 * Math.sin(23 * along + side);
  if (terrain.some(isWet)) return {};
  return { spill: (along, side) => size * (0.7 + 3.2 * Math.sin(Math.PI * along) + bays(along, side)) };
}

function waves(size: number): Layer {
  const step = (size * UNIT) / 14;
  const crest = `q${step / 7} ${step / 7} ${step / 3.5} 0`;
  const path = range(18 * 18).flatMap((index) => {
    const [x, y] = [index % 18, Math.floor(index / 18)].map((at, axis) => (at - 2 + noise(index, axis) / 2) * step);
    return noise(index) < 0.4 ? `M${x} ${y}${crest}${crest}` : [];
  });
  return { path: path.join(""), stroke: "#ffffff48", width: step / 20 };
}

/** The sea, and as many isles as the map's own water cuts the land into. */
export function shores(country: Country, { waters, sand, bank }: Coast, base: string): Layer[] {
  const { size, terrain } = country;
  const scattered = terrain.some(isWet);
  // What is unseen is land, unless it may well be sea.
  const hidesLand = !scattered || terrain.some((kind) => isWet(kind) && kind.landmark);
  const isLand = (kind: Kind | undefined): boolean => (kind ? !isWet(kind) : hidesLand);
  const land = outline(size, where(country, isLand), coastal(country));
  const shelf = outline(
    size,
    where(country, (kind) => isLand(kind) || kind?.surface === "shallows"),
    { ...coastal(country), flows: true },
  );
  const shallows = outline(
    size,
    where(country, (kind) => kind?.surface === "shallows"),
    { flows: true },
  );
  const scale = scattered ? 1 : Math.max(1, size / 8);
  return [
    ...waters.slice(0, 1).map((colour) => grown(shelf, colour, 130 * scale)),
    waves(size),
    ...waters.slice(1, 2).map((colour) => grown(shelf, colour, 84 * scale)),
    ...waters.slice(2).flatMap((colour) => [grown(land, colour, 58 * scale), grown(shallows, colour, 24)]),
    grown(land, "#ffffffc0", 44 * scale),
    grown(land, bank, 36 * scale),
    grown(land, sand, 30 * scale),
    { path: land, fill: base },
  ];
}

/** Each side of the grid as a start and a direction, with the outside on its left. */
const sidesOf = (side: number): [number, number, number, number][] => [
  [0, 0, 1, 0],
  [side, 0, 0, 1],
  [side, side, -1, 0],
  [0, side, 0, -1],
];

function treeline(side: number, rim: number, winter: boolean): Layer[] {
  const colours = winter ? ["#86a5a0", "#c4d8dc", "#f4f9fc"] : ["#2c6640", "#3f8c52", "#5aa860"];
  return colours.map((colour, row) => {
    const crowns = sidesOf(side).flatMap(([x, y, dx, dy], which) =>
      range(35).map((step) => {
        const [along, out] = [(step / 34) * side, rim * (0.35 + 0.5 * noise(step, which))];
        const [left, top] = [x + dx * along + dy * out, y + dy * along - dx * out].map((at) => at - row * rim * 0.09);
        return `M${left} ${top}h.1`;
      }),
    );
    return { path: crowns.join(""), stroke: colour, width: rim * (1.3 - 0.36 * row) };
  });
}

function masonry(side: number, rim: number): Layer[] {
  const joints = sidesOf(side).flatMap(([x, y, dx, dy]) =>
    range(0, 41).map((step) => {
      const [along, out] = [(step / 40) * side, step % 2 ? 0 : rim / 2];
      return `M${x + dx * along + dy * out} ${y + dy * along - dx * out}l${(dy * rim) / 2} ${(-dx * rim) / 2}`;
    }),
  );
  const ring = (out: number): string => `M${-out} ${-out}H${side + out}V${side + out}H${-out}Z`;
  return [
    { path: ring(rim / 2), stroke: styleOf("workshop").backdrop, width: rim },
    { path: joints.join("") + ring(rim / 2), stroke: "#4f4647", width: rim / 11 },
    { path: ring(0), stroke: "#3a3234", width: rim / 5 },
  ];
}

/** The ground of a place with no sea, and what closes it in. */
export function bounds({ look, size, winter = false }: Country, base: string): { under: Layer[]; over: Layer[] } {
  const side = size * UNIT;
  const rim = side * rimOf(look);
  const floor = `M0 0H${side}V${side}H0Z`;
  if (look === "workshop") return { under: [{ path: floor, fill: base }], over: masonry(side, rim) };
  return {
    under: [grown(floor, base, styleOf(look).built ? rim / 2 : rim)],
    over: look === "valley" ? treeline(side, rim, winter) : [],
  };
}
