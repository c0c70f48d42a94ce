import type { Overview, Setup } from "../engine/mechanic.js";
import { Land } from "../mechanics/land/slice.js";
import type { Scenery } from "./chart-data.js";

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

/** An overview has no field for the season or for rain, so they are read from its notes. */
export function climateOf(parts: Overview[]): { winter?: true; rain?: true } {
  const notes = parts.flatMap((part) => part.notes ?? []);
  return {
    ...(notes.some((note) => note.startsWith("❄")) && { winter: true }),
    ...(notes.some((note) => /^\W*Rain through/.test(note)) && { rain: true }),
  };
}
