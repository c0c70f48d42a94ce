import { range } from "es-toolkit";
import { rimOf, styleOf } from "../looks.js";
import { noise } from "../noise.js";
import { bounds, shores } from "./borders.js";
import { type Country, grown, type Layer, where } from "./layer.js";
import { outline, UNIT } from "./outline.js";
import { rails } from "./rails.js";
import { lava, patch, roads, water } from "./surfaces.js";

const visible = (layers: Layer[]): Layer[] => layers.filter(({ path }) => path !== "");

function gridLines(size: number): Layer {
  const side = size * UNIT;
  const path = range(1, size).map((index) => `M${index * UNIT} 0V${side}M0 ${index * UNIT}H${side}`);
  return { path: path.join(""), stroke: "#1d3b4022", width: Math.max(1.6, size / 5.5) };
}

function fog(country: Country): Layer[] {
  const { body, light, shade } = styleOf(country.look).fog;
  const unseen = where(country, (kind) => !kind);
  const path = outline(country.size, unseen, { flows: true });
  // Dashes of no length are discs, which make the edge billow.
  const billows = (colour: string, width: number): Layer => ({ ...grown(path, colour, width), dashes: [0.1, 27] });
  return [billows(shade, 42), billows(light, 36), billows(body, 29)];
}

/** All that lies flat, from the bottom up, for every look but the island's. A tile is `UNIT` wide, and A1 starts at 0. */
export function groundOf(country: Country): Layer[] {
  const { look, size, terrain } = country;
  const style = styleOf(look);
  const floor = terrain.find(({ plain, surface }) => plain && !surface);
  const base = floor?.ground ?? style.base;
  const { under, over } = style.coast ? { under: shores(country, style.coast, base), over: [] } : bounds(country, base);
  const patches = (landmarks: boolean): Layer[] =>
    terrain
      .filter((kind) => kind !== floor && !kind.surface && kind.landmark === landmarks)
      .map((kind) => patch(country, kind));
  return visible([
    ...under,
    ...(look === "workshop" ? rails(country) : []),
    ...patches(false),
    ...over,
    ...roads(country),
    ...water(country),
    ...lava(country),
    ...fog(country),
    // Everyone knows where these are, so no fog laps over them.
    ...patches(true),
    gridLines(size),
  ]);
}

/** What drifts over everything: snow in winter, and ash and embers from a volcano. */
export function airOf({ look, size, winter }: Country): Layer[] {
  const [side, rim] = [size * UNIT, size * UNIT * rimOf(look)];
  const specks = (colour: string, count: number, width: number): Layer => ({
    path: range(count)
      .map((speck) => `M${[1, 2].map((axis) => Math.round(noise(speck, count, axis) * (side + 2 * rim) - rim))}h.1`)
      .join(""),
    stroke: colour,
    width: width * size,
  });
  if (winter) return [specks("#ffffffe0", 150, 0.7), specks("#c4dcf0", 60, 0.5)];
  return look === "volcano" ? [specks("#d9d0ccb0", 110, 0.55), specks("#ff9a3c", 24, 0.6)] : [];
}
