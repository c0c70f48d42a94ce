import { CITY_ART, PAVEMENT } from "./art/city.js";
import { type Exhibit, MEADOW, SAND } from "./art/exhibit.js";
import { ISLE_ART } from "./art/isles.js";
import { VALLEY_ART } from "./art/valley.js";
import { WORKSHOP_ART, YARD } from "./art/workshop.js";

// The replay page draws from this file too, so it imports nothing of the engine's.

export interface Fog {
  /** For the alt text. */
  name: string;
  body: string;
  light: string;
  shade: string;
}

export interface Coast {
  /** From the open sea to the shore. */
  waters: string[];
  sand: string;
  bank: string;
}

export interface Style {
  /** The pictures that have first claim on a name or an icon. */
  art: Exhibit[];
  /** What lies round the grid. */
  backdrop: string;
  /** The ground, where the world's own plain terrain does not give one. */
  base: string;
  coast?: Coast;
  /** Whether patches of ground are plots with straight sides. */
  built?: boolean;
  fog: Fog;
  /** What marks stand for here, by icon, for the legend. One with no word is left out of it. */
  marks?: Record<string, string>;
}

const MIST: Fog = { name: "Fog", body: "#dce9f2", light: "#fff", shade: "#a3bdd0" };
const ISLAND: Style = {
  art: [],
  backdrop: "#1b7fb4",
  base: MEADOW,
  coast: { waters: ["#2596c4", "#3db4d3", "#7ad9e0"], sand: SAND, bank: "#cfa865" },
  fog: MIST,
};

const STYLES = {
  island: ISLAND,
  archipelago: { ...ISLAND, art: ISLE_ART, marks: { "🚩": "tribe" } },
  volcano: {
    art: ISLE_ART,
    marks: { "🔥": "burns next", "🆘": "down" },
    backdrop: "#1f3f5c",
    base: MEADOW,
    coast: { waters: ["#245470", "#2f7388", "#58a3a6"], sand: "#6f6568", bank: "#453c42" },
    fog: { name: "Smoke", body: "#b9b1b3", light: "#ddd6d4", shade: "#7f767c" },
  },
  valley: {
    art: VALLEY_ART,
    marks: { "🚩": "group", "🪧": "" },
    backdrop: "#3c7a4c",
    base: MEADOW,
    fog: { name: "Mist", body: "#c6d6e2", light: "#eef4f9", shade: "#8fa9bd" },
  },
  streets: {
    art: CITY_ART,
    marks: { "📦": "pick-up", "🚨": "rush", "📍": "drop-off", "🤝": "hand-over" },
    backdrop: "#b9b6b0",
    base: PAVEMENT,
    built: true,
    fog: { name: "Haze", body: "#c3c9d6", light: "#e4e8f0", shade: "#8f98ab" },
  },
  workshop: {
    art: WORKSHOP_ART,
    backdrop: "#756a68",
    base: YARD,
    built: true,
    fog: { name: "Darkness", body: "#453c48", light: "#5d5261", shade: "#2c2530" },
  },
} satisfies Record<string, Style>;

export type LookName = keyof typeof STYLES;

export const styleOf = (look: LookName): Style => STYLES[look];

/** The width of the border round the grid, as a share of the grid's own. Rafts need room to moor. */
export const rimOf = (look: LookName): number => (styleOf(look).coast ? 0.11 : 0.03);
