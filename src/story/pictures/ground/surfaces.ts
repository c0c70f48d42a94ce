import { SAND } from "../art/exhibit.js";
import { styleOf } from "../looks.js";
import { coastal, isWet } from "./borders.js";
import { type Country, cellsOf, grown, type Kind, type Layer, where } from "./layer.js";
import { type Area, outline, type Shaping, UNIT } from "./outline.js";

/** A river or a road runs on out of the picture, unless the sea or a wall stops it. */
function runningOn(country: Country): Shaping {
  const { look, size } = country;
  if (styleOf(look).coast) return { ...coastal(country), flows: true };
  return { flows: true, spill: () => (look === "workshop" ? 0 : 14 * size) };
}

function plot([x, y]: [number, number]): string {
  return `M${x * UNIT + 14} ${y * UNIT + 14}h72v72h-72Z`;
}

export function patch(country: Country, kind: Kind): Layer {
  const { look, size } = country;
  const area = where(country, (other) => other === kind);
  if (look === "streets" || (styleOf(look).built && kind.landmark))
    return grown(cellsOf(size, area).map(plot).join(""), kind.ground, 24);
  // A beach runs down to the sea.
  if (kind.ground === SAND && styleOf(look).coast) return grown(outline(size, area, coastal(country)), SAND, 28);
  return grown(outline(size, area), kind.ground, 8);
}

/** Under a coast's look, the sea and the shallows are part of the shore. */
export function water(country: Country): Layer[] {
  const inland = !styleOf(country.look).coast;
  const surfaces = ["water", "bridge", ...(inland ? ["sea", "shallows"] : [])];
  const isWater = (kind: Kind | undefined): boolean => surfaces.includes(kind?.surface ?? "");
  const path = outline(country.size, where(country, isWater), runningOn(country));
  const [bank, edge, deep] = country.winter ? ["#c9d9e4", "#e0f4fb", "#a9d8ee"] : ["#d9cf98", "#8fd6f2", "#56b8ea"];
  return [grown(path, bank, 26), { path, fill: deep, stroke: edge, width: 12 }];
}

export function lava(country: Country): Layer[] {
  const area = where(country, (kind) => kind?.surface === "lava");
  const path = outline(country.size, area, runningOn(country));
  // It glows where it is still advancing, and has a crust behind.
  const fuel = where(country, (kind) => kind?.surface !== "lava" && !isWet(kind));
  const cooled: Area = (x, y) => area(x, y) && ![-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => fuel(x + dx, y + dy)));
  const crust = outline(country.size, cooled, runningOn(country));
  return [
    { path, stroke: "#3a2a2a28", width: 90 },
    { path, stroke: "#3a2a2a50", width: 50 },
    grown(path, "#4a2622", 24),
    { path, fill: "#ff7a1f", stroke: "#e03a1a", width: 12 },
    { path: crust, fill: "#8a2f1f", stroke: "#d9481c", width: 22 },
  ];
}

/** A dash down the middle of each straight stretch, and a crossing where one meets a junction. */
function markings(size: number, road: Area): Layer[] {
  const isJunction: Area = (x, y) =>
    [road(x - 1, y), road(x + 1, y), road(x, y - 1), road(x, y + 1)].filter(Boolean).length > 3;
  const [dashes, stripes]: [string[], string[]] = [[], []];
  for (const [x, y] of cellsOf(size, road)) {
    const [across, down] = [road(x - 1, y) || road(x + 1, y), road(x, y - 1) || road(x, y + 1)];
    if (across === down) continue;
    const [dx, dy] = across ? [1, 0] : [0, 1];
    const stroke = (from: number, length: number, aside = 0): string =>
      `M${(x + 0.5) * UNIT + dx * from + dy * aside} ${(y + 0.5) * UNIT + dy * from + dx * aside}l${dx * length} ${dy * length}`;
    for (const way of [-1, 1]) {
      if (isJunction(x + dx * way, y + dy * way))
        stripes.push(...[-27, -9, 9, 27].map((aside) => stroke(26 * way, 18 * way, aside)));
      else dashes.push(stroke(14 * way, 22 * way));
    }
  }
  return [
    { path: dashes.join(""), stroke: "#f2d77a", width: 5 },
    { path: stripes.join(""), stroke: "#aeb5c0", width: 8 },
  ];
}

export function roads(country: Country): Layer[] {
  const { size, terrain } = country;
  const kind = terrain.find(({ surface }) => surface === "road");
  if (!kind) return [];
  const paved = where(country, (other) => other?.surface === "road");
  if (!styleOf(country.look).built) return [grown(outline(size, paved, runningOn(country)), kind.ground, 0)];
  const path = outline(size, paved, { ...runningOn(country), straight: true });
  return [{ path, fill: kind.ground, stroke: "#efece6", width: 9 }, ...markings(size, paved)];
}
