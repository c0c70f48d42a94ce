import { meanBy } from "es-toolkit";
import type { Overview, Setup } from "../engine/mechanic.js";
import { Land } from "../mechanics/land/slice.js";
import type { Look } from "../worlds/world.js";
import type { Scenery } from "./chart-data.js";
import { CONE_SPRITES } from "./pictures/art/isles.js";
import { illustrate } from "./pictures/terrain-art.js";

/** A world's terrain, as pictures need it. */
export function terrainOf(setup: Setup): Scenery["terrain"] {
  return Object.entries(setup.settings(Land).terrain).map(([label, { symbol, icon, colour, place, landmark }]) => ({
    label,
    symbol,
    icon,
    colour,
    plain: place === "rest",
    landmark,
  }));
}

/** The middle of the lava on a map as it was drawn, as a column and a row. That is where it comes from. */
export function summitOf(setup: Setup, look: Look): [number, number] | undefined {
  const { map, size } = setup.settings(Land);
  if (look !== "volcano" || !map) return undefined;
  const terrain = illustrate(terrainOf(setup), look);
  if (terrain.some(({ sprites }) => sprites === CONE_SPRITES)) return undefined;
  const lava = terrain.find(({ surface }) => surface === "lava")?.symbol;
  const tiles = [...map.join("")].flatMap((symbol, index) => (symbol === lava ? index : []));
  if (tiles.length === 0) return undefined;
  return [meanBy(tiles, (index) => index % size), meanBy(tiles, (index) => Math.floor(index / size))];
}

export function climateOf(parts: Overview[]): { winter?: true; rain?: true } {
  const has = (wanted: Overview["climate"]): boolean => parts.some(({ climate }) => climate === wanted);
  return {
    ...(has("winter") && { winter: true }),
    ...(has("rain") && { rain: true }),
  };
}
