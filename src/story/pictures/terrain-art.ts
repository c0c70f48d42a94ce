import type { Scenery } from "../chart-data.js";
import { CITY_ART } from "./art/city.js";
import { type Exhibit, MEADOW, type TerrainArt } from "./art/exhibit.js";
import { ISLAND_ART } from "./art/island.js";
import { ISLE_ART } from "./art/isles.js";
import { VALLEY_ART } from "./art/valley.js";
import { WORKSHOP_ART } from "./art/workshop.js";
import { type LookName, styleOf } from "./looks.js";
import { lines, outlined, square } from "./svg.js";

const GRIT = ["M26 36h5M42 44h.1", "M60 68h6M52 76h.1", "M64 28h5M28 70h.1"].map((path) =>
  square(outlined(lines("#0000001c", 5, path))),
);
const GALLERY = [...ISLAND_ART, ...VALLEY_ART, ...ISLE_ART, ...WORKSHOP_ART, ...CITY_ART];

const GROUNDS = new Map(
  Object.entries({
    green: "#86c46c",
    yellow: "#f0d878",
    blue: "#8cc3ee",
    cyan: "#8fe0dc",
    magenta: "#d7a3dd",
    red: "#ee9a82",
    white: "#eef0ea",
    gray: "#b9bec0",
  }),
);

/** An icon that is only a colour is the ground itself, and not something that stands on it. */
const SWATCHES = new Map(
  Object.entries({
    "🟥": "#ee9a82",
    "🟧": "#f2b06e",
    "🟨": "#f0d878",
    "🟩": "#86c46c",
    "🟦": "#8cc3ee",
    "🟪": "#c3a3e6",
    "🟫": "#c49c74",
    "⬛": "#6b7080",
    "⬜": "#eef0ea",
  }),
);

export type Terrain = Scenery["terrain"][number] & TerrainArt;

/** The same emoji can be typed with or without the sign that asks for colour. */
const bare = (name: string): string => name.replaceAll("\ufe0f", "");
const answersTo = ({ names }: Exhibit, name: string): boolean => names.some((own) => bare(own) === bare(name));

/** No two kinds share a picture: one whose name fits comes before one whose icon does. */
export function illustrate(terrain: Scenery["terrain"], look: LookName = "island"): Terrain[] {
  const free = new Set([...styleOf(look).art, ...GALLERY]);
  const take = (name: string): Exhibit | undefined => {
    const art = [...free].find((exhibit) => answersTo(exhibit, name));
    if (art) free.delete(art);
    return art;
  };
  const byName = terrain.map(({ label }) => take(label));
  return terrain.map((kind, index) => {
    const swatch = SWATCHES.get(bare(kind.icon));
    const { ground, sprites, surface, stature }: TerrainArt = byName[index] ??
      take(kind.icon) ?? { ground: swatch ?? GROUNDS.get(kind.colour) ?? MEADOW, sprites: swatch ? GRIT : [] };
    const style = styleOf(look);
    return { ...kind, ground: surface === "sea" && style.coast ? style.backdrop : ground, sprites, surface, stature };
  });
}
