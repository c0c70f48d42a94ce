import { dot, lines, placed, shadow, shape, tint } from "../svg.js";
import { STALL } from "./buildings.js";
import { drawn, type Exhibit } from "./exhibit.js";

const wave = (x: number, y: number, colour: string): string => lines(colour, 3.5, `M${x} ${y}q9 9 18 0q9 9 18 0`);
const FISH = shape("#ff9f5c", "M-14 0Q-2-12 9-2L16-8V8L9 2Q-2 12-14 0Z");
const CORAL = lines("#ff7f9e", 7, "M0 0V-30M0-10Q-16-12-15-26M0-16Q15-18 14-34");

const CONE =
  `<g stroke="none">${dot("#6f6a75", 60, 13, 11)}${dot("#8c8792", 74, 10, 9)}${dot("#57525e", 49, 19, 9)}</g>` +
  shape("#5a4448", "M3 86Q28 66 37 28H63Q72 66 97 86 50 98 3 86Z") +
  tint("#7d6060", "M7 85Q30 66 38 30H46Q42 68 30 89Z") +
  shape("#ff5a1f", "M37 28H63L67 44Q62 46 63 62 57 68 56 48 51 46 51 76 45 82 45 50 40 44 33 44Z") +
  shape("#ffd43b", "M37 28Q50 20 63 28 50 36 37 28Z") +
  `<g stroke="none">${dot("#ffb02e", 31, 17, 2.5)}${dot("#ff7a1f", 39, 9, 2)}${dot("#ffb02e", 71, 25, 2)}</g>`;

const SNAG = lines("#3d3639", 4.5, "M0 0V-34M0-14-11-25M0-21 10-32");
const CINDERS = lines("#767074", 5, "M22 74h.1M34 80h.1M74 34h.1M66 26h.1");

export const ISLE_ART: Exhibit[] = [
  {
    names: ["sea", "ocean", "deep", "🌊"],
    ground: "#2596c4",
    surface: "sea",
    sprites: drawn("none", wave(32, 46, "#ffffff70"), "", wave(20, 62, "#ffffff50")),
  },
  {
    names: ["shallows", "shallow", "shoal", "sandbar", "strait", "🟦"],
    ground: "#8fe3e0",
    surface: "shallows",
    sprites: drawn("none", wave(22, 36, "#fff") + wave(44, 62, "#ffffffb0"), wave(32, 48, "#ffffffc0")),
  },
  {
    names: ["reef", "coral", "🪸", "🐠", "🐟", "🐚"],
    ground: "#8fe3e0",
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
    names: ["volcano", "cone", "crater", "🌋"],
    ground: "#75666a",
    stature: 1.9,
    sprites: drawn("#2e2226", CONE),
  },
  {
    names: ["lava", "magma", "🟥"],
    ground: "#ff6a1f",
    surface: "lava",
    sprites: drawn(
      "none",
      lines("#ffe066", 4, "M24 40q12-10 24 0t24-4") +
        tint("#8f2a18", "M52 66 64 58 76 66 66 75Z") +
        dot("#ffe066", 32, 68, 4),
      lines("#ffe066", 4, "M28 66q12 10 24 0t22 2") +
        tint("#8f2a18", "M26 36 38 26 50 34 40 44Z") +
        dot("#ffe066", 68, 36, 5),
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
