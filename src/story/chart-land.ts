import { maxBy } from "es-toolkit";
import type { Overview, Setup } from "../engine/mechanic.js";
import { Land } from "../mechanics/land/slice.js";
import type { Scenery } from "./chart-data.js";

/** A world's terrain, as pictures need it. A map drawn by hand names no plain terrain, so its commonest is. */
export function terrainOf(setup: Setup): Scenery["terrain"] {
  const { terrain, counts } = setup.settings(Land);
  const kinds = Object.entries(terrain);
  const open = kinds.filter(([, { blocks, landmark }]) => !blocks && !landmark);
  const [plain] = kinds.find(([, { place }]) => place === "rest") ?? maxBy(open, ([id]) => counts[id] ?? 0) ?? [];
  return kinds.map(([label, { symbol, icon, colour, landmark }]) => ({
    label,
    symbol,
    icon,
    colour,
    plain: label === plain,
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
