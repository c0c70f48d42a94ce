import { dot, lines, placed, shadow, shape, tint } from "../svg.js";
import { drawn, type Exhibit, MEADOW, SAND } from "./exhibit.js";

export const PINE: string =
  shadow(2, 0, 16) +
  shape("#7a4f2c", "M-3 0V-10H3V0Z") +
  shape("#2c8552", "M0-52 12-33H7L17-20H11L21-7Q0-2-21-7L-11-20H-17L-7-33H-12Z") +
  tint("#4aa866", "M-1-48-9-35H-4L-13-22H-7L-17-8-1-6Z");

const LEAF = shape("#2fb894", "M0 0C-15-14-13-34 0-48 13-34 15-14 0 0Z") + lines("#a5ecc9", 1.6, "M0-6V-38");
const DARK_LEAF = LEAF.replace("#2fb894", "#14876f");
const FERN =
  shadow(0, 0, 24) +
  [-72, 72, -38, 38, 0]
    .map((turn, index) => placed(index % 4 < 2 ? DARK_LEAF : LEAF, 0, 0, index < 2 ? 0.8 : 1, turn))
    .join("");
const BLOOM =
  [0, 72, 144, 216, 288].map((turn) => placed(dot("#ff6b9d", 0, -5, 4), 0, 0, 1, turn)).join("") +
  dot("#ffe066", 0, 0, 3);

const PALM =
  shadow(4, 0, 18) +
  shape("#b9824a", "M-5 0Q1-24-4-48H3Q9-24 5 0Z") +
  shape(
    "#5fbf3f",
    "M0-48Q-22-50-29-30-35-58-7-56-16-66-28-62-11-77 0-57 12-77 30-61 17-65 8-56 36-58 30-30 22-50 0-48Z",
  ) +
  dot("#8a4b24", -6, -44, 5.5) +
  dot("#8a4b24", 6, -43, 5.5);

const POOL =
  shape("#46b9ee", "M14 58C10 38 36 30 54 33S92 42 87 61 62 82 44 80 17 73 14 58Z") +
  lines("#e3f8ff", 2.5, "M30 60Q50 72 70 60M41 56Q50 61 59 56");
const SPRING =
  POOL +
  shape("#c9f1ff", "M50 12C56 24 62 29 62 37A12 12 0 0 1 38 37C38 29 44 24 50 12Z") +
  shape("#b8c2c8", "M9 74Q10 63 20 65T28 79Q16 82 9 74ZM74 78Q77 68 86 71T89 81Q80 84 74 78Z");

const CAVE =
  shadow(52, 81, 44) +
  shape("#9583b3", "M7 81 14 50 28 38 36 19 60 15 74 33 86 45 94 81Z") +
  tint("#b9aad1", "M10 79 16 51 30 39 37 21 58 17 48 35 31 49 24 79Z") +
  shape("#261d3a", "M31 81C29 36 73 36 71 81Z") +
  `<g stroke="none">${dot("#ffe066", 45, 65, 2.6)}${dot("#ffe066", 56, 65, 2.6)}</g>`;

const WRECK =
  shadow(50, 83, 44) +
  placed(
    shape("#e5484d", "M-12-18V-42H6V-18Z") +
      shape("#2b3440", "M-12-42V-49H6V-42Z") +
      shape("#fff", "M-30 0V-22H20L16-12 22 0Z") +
      lines("#3d8fc4", 6, "M-21-12h1M-8-12h1M5-12h1") +
      shape("#31507c", "M-46-3H30L23 6 33 11 25 17 31 25H-30Q-42 14-46-3Z") +
      shape("#c8553d", "M-38 16H26L31 25H-30Z"),
    54,
    60,
    1,
    13,
  ) +
  tint("#dcc48d", "M22 90Q50 76 68 82T96 84Q92 94 60 94Z");

export const CRAG: string =
  shadow(2, 0, 34) +
  shape("#7f8b96", "M-32 0-22-28-12-33-2-58 14-44 20-26 28-20 33 0Z") +
  tint("#bcc5cc", "M-29-2-21-27-11-32-2-55 2-34-8-20-6-2Z");

const STARFISH = shape("#ff8a5c", "M0-13 4-4 13-4 6 3 8 12 0 7-8 12-6 3-13-4-4-4Z");
const SHELL = shape("#fff1ee", "M0 9-11-2C-9-14 9-14 11-2Z") + lines("#d99a8a", 1.5, "M0 6V-7M-2 5-6-5M2 5 6-5");
const RIPPLES = lines("#dfbd70", 2.5, "M18 72q8-5 16 0t16 0M52 26q7-4 14 0t14 0");
const tuft = (x: number, y: number): string => placed(lines("#7fb750", 2.5, "M-6-5-4 0M0-8V0M6-5 4 0"), x, y);
const daisy = (x: number, y: number): string =>
  `<g stroke="none">${dot("#fff", x, y, 3.5)}${dot("#ffc93c", x, y, 1.5)}</g>`;

export const ISLAND_ART: Exhibit[] = [
  {
    names: ["forest", "woods", "pines", "🌲"],
    ground: "#7bbd63",
    sprites: drawn(
      "#1c5438",
      placed(PINE, 50, 58, 0.95) + placed(PINE, 25, 82) + placed(PINE, 72, 90, 1.1),
      placed(PINE, 30, 60) + placed(PINE, 74, 70, 0.95) + placed(PINE, 46, 94, 1.05),
    ),
  },
  {
    names: ["jungle", "rainforest", "🌿"],
    ground: "#6ccb98",
    sprites: drawn(
      "#0d5a4c",
      placed(FERN, 62, 52, 0.85) + placed(FERN, 42, 86) + placed(BLOOM, 76, 76),
      placed(FERN, 38, 52, 0.85) + placed(FERN, 58, 86) + placed(BLOOM, 22, 74),
    ),
  },
  {
    names: ["grove", "palms", "🥥", "🌴"],
    ground: "#d9df74",
    sprites: drawn(
      "#4a5a1c",
      placed(PALM, 70, 66, 0.78, 6) + placed(PALM, 39, 90, 1.05, -4),
      placed(PALM, 30, 66, 0.78, -6) + placed(PALM, 60, 90, 1.05, 4),
    ),
  },
  { names: ["spring", "well", "oasis", "💧"], ground: "#a3e2b8", sprites: drawn("#22729e", SPRING) },
  { names: ["lake", "pond", "lagoon", "🌊"], ground: "#8fd6e8", surface: "water", sprites: drawn("#22729e", POOL) },
  {
    names: ["beach", "sand", "🟨", "🏖️"],
    ground: SAND,
    sprites: drawn(
      "#a8653c",
      RIPPLES + placed(STARFISH, 34, 42, 1.2, 12) + placed(SHELL, 68, 62, 1.1, -15),
      RIPPLES + placed(SHELL, 32, 42, 1.1, 20) + placed(STARFISH, 68, 60, 1.2, -10),
    ),
  },
  { names: ["cave", "cavern", "🦇"], ground: "#bfc4b4", sprites: drawn("#453760", CAVE) },
  { names: ["wreck", "shipwreck", "⚓"], ground: "#dcc48d", sprites: drawn("#22303c", WRECK) },
  {
    names: ["rock", "mountain", "cliff", "🪨", "⛰️"],
    ground: "#a9bd92",
    sprites: drawn(
      "#434e58",
      placed(CRAG, 44, 76, 1.1) + placed(CRAG, 74, 88, 0.55),
      placed(CRAG, 57, 76, 1.1) + placed(CRAG, 26, 88, 0.55),
    ),
  },
  {
    names: ["grass", "meadow", "🟩"],
    ground: MEADOW,
    sprites: drawn(
      "none",
      tuft(30, 40) + tuft(68, 72),
      tuft(64, 36) + daisy(30, 66) + daisy(41, 74),
      tuft(38, 70),
      tuft(28, 34) + tuft(44, 44) + daisy(72, 68),
    ),
  },
];
