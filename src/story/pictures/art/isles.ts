import { dot, lines, placed, shadow, shape, tint } from "../svg.js";
import { STALL } from "./buildings.js";
import { box, drawn, type Exhibit, SAND } from "./exhibit.js";

const wave = (x: number, y: number, colour: string): string => lines(colour, 3.5, `M${x} ${y}q9 9 18 0q9 9 18 0`);
const FISH = shape("#ff9f5c", "M-14 0Q-2-12 9-2L16-8V8L9 2Q-2 12-14 0Z");
const CORAL = lines("#ff7f9e", 7, "M0 0V-30M0-10Q-16-12-15-26M0-16Q15-18 14-34");

const CONE =
  `<g stroke="none">${dot("#6f6a75", 60, 13, 11)}${dot("#8c8792", 74, 10, 9)}${dot("#57525e", 49, 19, 9)}</g>` +
  shape("#463a44", "M3 86Q28 66 37 28H63Q72 66 97 86 50 98 3 86Z") +
  tint("#6f5c66", "M7 85Q30 66 38 30H46Q42 68 30 89Z") +
  shape("#ff5a1f", "M37 28H63L67 44Q62 46 63 62 57 68 56 48 51 46 51 76 45 82 45 50 40 44 33 44Z") +
  shape("#ffd43b", "M37 28Q50 20 63 28 50 36 37 28Z") +
  `<g stroke="none">${dot("#ffb02e", 31, 17, 2.5)}${dot("#ff7a1f", 39, 9, 2)}${dot("#ffb02e", 71, 25, 2)}</g>`;

export const CONE_SPRITES: string[] = drawn("#2e2226", CONE);

const HUT =
  shadow(52, 87, 42) +
  shape("#c68a4a", box(22, 52, 56, 34)) +
  lines("#8a5a36", 2, "M32 56V86M68 56V86") +
  shape("#4a2f1e", "M40 86C40 58 60 58 60 86Z") +
  shape("#e8b84a", "M50 10Q66 42 93 58L79 56 72 64 60 57 50 64 40 57 28 64 21 56 7 58Q34 42 50 10Z") +
  lines("#b9862a", 2, "M50 24V54M45 30 32 54M55 30 68 54");

const SLIPWAY =
  shape("#c68a4a", "M26 12H74L82 96H18Z") +
  lines("#8a5a36", 2, "M25 28H75M23 45H77M22 62H78M20 79H80") +
  lines("#6b4630", 6, "M38 10 35 97M62 10 65 97") +
  [26, 74].map((x) => dot("#8a5a36", x, 14, 6)).join("");

const SNAG = lines("#3d3639", 4.5, "M0 0V-34M0-14-11-25M0-21 10-32");
const CINDERS = lines("#767074", 5, "M22 74h.1M34 80h.1M74 34h.1M66 26h.1");

export const ISLE_ART: Exhibit[] = [
  {
    names: ["sea", "ocean", "deep", "🌊"],
    ground: "#1b7fb4",
    surface: "sea",
    sprites: drawn("none", wave(32, 46, "#ffffff70"), "", wave(20, 62, "#ffffff50")),
  },
  {
    names: ["shallows", "shallow", "shoal", "sandbar", "strait", "🟦"],
    ground: "#7ad9e0",
    surface: "shallows",
    sprites: drawn("none", wave(22, 36, "#fff") + wave(44, 62, "#ffffffb0"), wave(32, 48, "#ffffffc0")),
  },
  {
    names: ["reef", "coral", "🪸", "🐠", "🐟", "🐚"],
    ground: "#7ad9e0",
    surface: "shallows",
    sprites: drawn(
      "#a8502c",
      placed(CORAL, 34, 80, 1.2) + placed(FISH, 68, 36, 1.2),
      placed(CORAL, 66, 80, 1.2) + placed(FISH, 32, 34, 1.2),
    ),
  },
  {
    names: ["market", "bazaar", "stall", "🏪", "⚖️"],
    ground: "#ecd09a",
    stature: 1.3,
    sprites: drawn("#5a3a22", STALL),
  },
  {
    names: ["sand", "dunes"],
    ground: SAND,
    sprites: drawn(
      "none",
      lines("#e3c57c", 3, "M22 66q8-6 16 0t16 0"),
      lines("#e3c57c", 3, "M46 36q8-6 16 0t16 0"),
      "",
    ),
  },
  { names: ["camp", "hut", "huts", "🛖"], ground: "#e6c483", stature: 1.3, sprites: drawn("#5a3a22", HUT) },
  { names: ["slipway", "jetty", "dock", "harbour"], ground: SAND, sprites: drawn("#5a3a22", SLIPWAY) },
  {
    names: ["volcano", "cone", "crater", "🌋"],
    ground: "#75666a",
    stature: 1.9,
    sprites: CONE_SPRITES,
  },
  {
    names: ["lava", "magma", "🟥"],
    ground: "#ff6a1f",
    surface: "lava",
    sprites: drawn(
      "none",
      lines("#ffc53c", 4, "M20 40 38 48 50 38 66 54 82 50M38 48 36 68"),
      lines("#ffc53c", 4, "M30 74 44 58 60 62 72 36M60 62 74 76") + dot("#ffe066", 30, 34, 4),
      dot("#ffe066", 60, 44, 6) + dot("#ffc53c", 40, 62, 4),
    ),
  },
  {
    names: ["ash", "cinders", "basalt", "scree"],
    ground: "#a39c9c",
    sprites: drawn(
      "none",
      CINDERS + shadow(50, 70, 14) + placed(SNAG, 48, 70, 1.2),
      CINDERS,
      placed(CINDERS, 100, 0, 1, 90),
    ),
  },
];
