import { dot, lines, placed, shadow, shape } from "../svg.js";
import { ANVIL, FURNACE, mine } from "./buildings.js";
import { box, drawn, type Exhibit } from "./exhibit.js";

const INK = "#33282a";
export const YARD = "#d8bf94";

const crate = (x: number, y: number): string =>
  shape("#e0a458", box(x, y, 36, 34)) + lines("#9a6238", 3, `M${x + 3} ${y + 3}l30 28m0-28-30 28`);
const log = (x: number, y: number): string => dot("#9a6238", x, y, 13) + dot("#f0cf94", x, y, 8.5);
const pebbles = (x: number, y: number): string => placed(lines("#bda173", 5, "M0 0h5M14 8h.1"), x, y);

const BENCH =
  shadow(52, 88, 44) +
  shape("#8a5a36", box(16, 56, 9, 32) + box(75, 56, 9, 32)) +
  shape("#d29a5c", box(7, 48, 86, 13)) +
  shape("#c5cdd3", "M16 46 20 28 56 36V46Z") +
  shape("#e5484d", box(56, 33, 12, 14)) +
  lines("#7a4f2c", 5, "M80 46V24") +
  shape("#55627a", box(70, 16, 21, 11));

export const WORKSHOP_ART: Exhibit[] = [
  {
    names: ["yard", "floor", "ground", "dirt"],
    ground: YARD,
    sprites: drawn("none", pebbles(24, 34), pebbles(56, 68), "", pebbles(58, 26) + pebbles(20, 70)),
  },
  {
    names: ["mine", "ore", "lode", "⛏️"],
    ground: "#e8cfb0",
    stature: 1.1,
    sprites: drawn(INK, mine("#b5683f", "#d99566", "#f08a3c", "#ffc78a")),
  },
  {
    names: ["coal", "colliery", "pit", "seam", "⚫"],
    ground: "#aeaab0",
    stature: 1.1,
    sprites: drawn(INK, mine("#3d3f4c", "#62667a", "#1c1c24", "#aab2c8")),
  },
  {
    names: ["furnace", "smelter", "kiln", "hearth", "🔥"],
    ground: "#eeab72",
    stature: 1.2,
    sprites: drawn(INK, FURNACE),
  },
  { names: ["anvil", "smithy", "forge", "⚒️", "🔨"], ground: "#b9bcc4", stature: 1.2, sprites: drawn(INK, ANVIL) },
  { names: ["bench", "workbench", "workshop", "🪚", "🛠️"], ground: "#e8d3a8", sprites: drawn(INK, BENCH) },
  {
    names: ["woodpile", "sawmill", "woodyard", "timber", "🪵"],
    ground: "#c4c47e",
    sprites: drawn(
      INK,
      shadow(52, 86, 44) + log(24, 74) + log(50, 74) + log(76, 74) + log(37, 52) + log(63, 52) + log(50, 30),
    ),
  },
  {
    names: ["stores", "store", "storehouse", "depot", "📦"],
    ground: "#c9ab7c",
    sprites: drawn(INK, shadow(52, 88, 44) + crate(12, 53) + crate(51, 53) + crate(31, 18)),
  },
  {
    names: ["wall", "🧱"],
    ground: "#8a7f7a",
    sprites: drawn(
      INK,
      shape("#b5705a", box(6, 16, 88, 70)) +
        lines("#7d4a3c", 2.5, "M6 39H94M6 62H94M36 16V39M66 16V39M22 39V62M50 39V62M80 39V62M36 62V86M66 62V86"),
    ),
  },
];
