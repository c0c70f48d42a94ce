import { dot, lines, placed, shadow, shape, tint } from "../svg.js";
import { ANVIL, cottage } from "./buildings.js";
import { box, drawn, type Exhibit } from "./exhibit.js";
import { CRAG } from "./island.js";

const EAR = lines("#b9862a", 3, "M0 0V-14") + shape("#ffd95a", "M0-10Q-9-20 0-36 9-20 0-10Z");
const CROP =
  lines("#c49a44", 4, "M12 46H88M12 86H88") +
  [46, 86].flatMap((y) => [22, 41, 60, 79].map((x) => placed(EAR, x, y, 1, (x % 3) * 4 - 2))).join("");

const BUSH =
  shadow(0, 0, 26) +
  shape("#3f9a55", "M-22 0Q-34-18-17-25-12-42 4-35 20-40 21-23 34-14 22 0Z") +
  [
    [-13, -14],
    [1, -25],
    [12, -11],
    [-2, -8],
  ]
    .map(([x = 0, y = 0]) => dot("#d63d7c", x, y, 4.5))
    .join("");

const REED = lines("#4d8a3c", 3.5, "M0 0V-44M-2 0Q-6-20-16-28M2 0Q6-18 15-24") + lines("#7a4a26", 8, "M0-34V-48");

export const vein = (colour: string): string =>
  placed(CRAG, 50, 84, 1.3) +
  [
    [38, 66],
    [58, 46],
    [64, 70],
  ]
    .map(([x = 0, y = 0]) => placed(shape(colour, "M-9 2-4-8 7-7 10 3 0 9Z"), x, y))
    .join("");

const GRANARY =
  shadow(52, 90, 46) +
  shape("#d9dee2", box(68, 30, 25, 60)) +
  shape("#7f8b96", "M66 31Q80 6 95 31Z") +
  shape("#d2483f", "M10 90V46L22 26 42 16 62 26 74 46V90Z") +
  lines("#6b3a2a", 6, "M7 48 21 25 42 14 63 25 77 48") +
  shape("#a8332e", box(26, 58, 32, 32)) +
  lines("#fff", 3.5, `${box(26, 58, 32, 31)}M26 58 58 89M58 58 26 89`) +
  dot("#ffd95a", 42, 39, 8);

const TREE =
  shadow(2, 0, 18) +
  shape("#7a4f2c", box(-4, -20, 8, 20)) +
  dot("#58b04f", 0, -36, 22) +
  tint("#86cf68", "M-17-38Q-15-55 2-54-10-48-17-38Z");
export const trees = (fruit = ""): string => placed(TREE + fruit, 32, 66, 0.9) + placed(TREE + fruit, 66, 90, 1.05);

export const VALLEY_ART: Exhibit[] = [
  {
    names: ["river", "stream", "water", "canal", "🌊", "🏞️", "🟦"],
    ground: "#56b8ea",
    surface: "water",
    sprites: drawn(
      "none",
      lines("#e3f8ff", 3.5, "M26 40q8 8 16 0t16 0M44 64q8 8 16 0t16 0"),
      lines("#c4ecff", 3.5, "M34 50q8 8 16 0t16 0"),
    ),
  },
  {
    names: ["bridge", "ford", "🌉"],
    ground: "#56b8ea",
    surface: "bridge",
    sprites: drawn(
      "#5a3a22",
      shape("#d9a566", box(1, 28, 98, 44)) +
        lines("#a8743c", 2, "M17 28V72M33 28V72M50 28V72M67 28V72M83 28V72") +
        lines("#7a4f2c", 6, "M3 28H97M3 72H97"),
    ),
  },
  { names: ["path", "track", "trail", "road"], ground: "#dfc08e", surface: "road", sprites: drawn("none", "") },
  { names: ["field", "fields", "farm", "wheat", "🌾"], ground: "#e6c565", sprites: drawn("#a8761f", CROP) },
  {
    names: ["berries", "bushes", "bush", "thicket", "🫐", "🍓"],
    ground: "#93cc78",
    sprites: drawn(
      "#1c5438",
      placed(BUSH, 36, 52) + placed(BUSH, 62, 88, 1.1),
      placed(BUSH, 64, 52) + placed(BUSH, 38, 88, 1.1),
    ),
  },
  {
    names: ["orchard", "🍎"],
    ground: "#c2de7a",
    sprites: drawn(
      "#1c5438",
      trees(dot("#e5484d", -9, -32, 4) + dot("#e5484d", 8, -44, 4) + dot("#e5484d", 10, -27, 4)),
    ),
  },
  {
    names: ["reeds", "marsh", "swamp", "fen"],
    ground: "#9ccfa6",
    sprites: drawn(
      "none",
      lines("#6fc0dc", 7, "M16 86H52M58 68H86") + placed(REED, 34, 84, 1.2) + placed(REED, 70, 66),
    ),
  },
  { names: ["ore", "iron", "hill", "hills"], ground: "#c2b49c", sprites: drawn("#434e58", vein("#f08a3c")) },
  {
    names: ["quarry", "stone", "stones"],
    ground: "#c9c8bd",
    sprites: drawn(
      "#434e58",
      shadow(52, 84, 42) +
        shape("#a3adb5", box(12, 58, 38, 26)) +
        shape("#8e99a3", box(50, 58, 38, 26)) +
        shape("#c5cdd3", box(30, 32, 38, 26)),
    ),
  },
  {
    names: ["clay", "claypit", "mud"],
    ground: "#dba77c",
    sprites: drawn(
      "#7a4426",
      shape("#b9744a", "M12 66C10 46 60 42 76 54S88 84 52 84 14 78 12 66Z") +
        lines("#7a4f2c", 5, "M58 52 72 16M66 14l12 4") +
        shape("#b8c2c8", "M50 46 66 52 60 68 47 64Z"),
    ),
  },
  {
    names: ["smithy"],
    ground: "#e3cb96",
    stature: 1.3,
    sprites: drawn("#33282a", placed(cottage("#55627a", "#d8cfc4"), 6, -4) + placed(ANVIL, -2, 42, 0.58)),
  },
  { names: ["granary", "barn", "silo"], ground: "#e3cb96", stature: 1.5, sprites: drawn("#4a2a22", GRANARY) },
  {
    names: ["village", "hamlet", "cottage", "house", "home", "homes", "🏠", "🏡", "🏘️"],
    ground: "#d9cf98",
    stature: 1.2,
    sprites: drawn("#4a2a22", cottage("#d9604a"), cottage("#d9a441"), cottage("#7a8fb8")),
  },
];
