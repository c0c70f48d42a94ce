import { dot, lines, shadow, shape } from "../svg.js";
import { cottage, shopfront, tower } from "./buildings.js";
import { box, drawn, type Exhibit } from "./exhibit.js";
import { trees } from "./valley.js";

const INK = "#39424f";
export const PAVEMENT = "#dcd8d0";

const CUTLERY = lines("#fff", 3.5, "M-7-11V12M-12-11V-3H-2V-11M9 12V-11Q2-4 9 2");
const BAG = `<g stroke="none">${shape("#fff", "M-10-4H10L12 12H-12Z")}</g>${lines("#fff", 3, "M-5-3C-5-15 5-15 5-3")}`;
const CUP = `<g stroke="none">${shape("#fff", "M-9-6H9L6 13H-6Z")}</g>${lines("#fff", 3, "M0-6 3-14H9")}`;
const WHEELS =
  lines("#fff", 3, "M-9 4H4L9-9H4M-11-3h8") +
  `<g stroke="none">${dot("#fff", -9, 7, 4.5)}${dot("#fff", 10, 7, 4.5)}</g>`;

const DEPOT =
  shadow(52, 90, 46) +
  shape("#e8edf2", box(10, 38, 80, 52)) +
  shape("#4670e8", "M5 42 50 12 95 42Z") +
  shape("#8794a6", box(24, 52, 52, 38)) +
  lines("#5d697a", 2, "M24 61H76M24 70H76") +
  shape("#e0a458", box(34, 72, 20, 18) + box(54, 77, 14, 13));

export const CITY_ART: Exhibit[] = [
  { names: ["road", "street", "avenue", "lane", "🛣️"], ground: "#5d6675", surface: "road", sprites: drawn("none", "") },
  {
    names: ["roadworks", "barrier", "🚧"],
    ground: "#5d6675",
    surface: "road",
    sprites: drawn(
      "#2c3140",
      shape("#d9dee2", box(18, 30, 8, 54) + box(74, 30, 8, 54)) +
        shape("#fff", box(6, 36, 88, 28)) +
        shape("#ff7a1f", "M20 36H36L22 64H6ZM50 36H66L52 64H36ZM80 36H94V40L82 64H66Z") +
        dot("#ffd43b", 22, 23, 8) +
        dot("#ffd43b", 78, 23, 8),
    ),
  },
  {
    names: ["block", "building", "buildings", "flats", "🏢", "🏙️"],
    ground: PAVEMENT,
    sprites: drawn(
      "#6b7482",
      tower("#b3bdcc", "#8d99ab", 8),
      tower("#d2b4a2", "#ad8b78", 24),
      tower("#c9c2b4", "#a39b8a", 10),
      tower("#a9bfc0", "#819c9e", 22),
    ),
  },
  {
    names: ["restaurant", "kitchen", "diner", "🍕", "🍜", "🍔"],
    ground: "#f7c9b8",
    sprites: drawn(INK, shopfront("#e5484d", CUTLERY)),
  },
  { names: ["shop", "store", "🛍️", "🛒"], ground: "#f7dcae", sprites: drawn(INK, shopfront("#f08a1c", BAG)) },
  { names: ["kiosk", "cafe", "café", "🥤", "☕"], ground: "#bfe8dc", sprites: drawn(INK, shopfront("#12a58c", CUP)) },
  { names: ["garage", "dealer", "🛵"], ground: "#d9ccf2", sprites: drawn(INK, shopfront("#8a55dc", WHEELS)) },
  { names: ["depot", "hub", "warehouse", "🏭", "🏤"], ground: "#c4d4f2", sprites: drawn(INK, DEPOT) },
  {
    names: ["home", "homes", "house", "houses", "🏠", "🏡"],
    ground: "#cfe3b0",
    sprites: drawn(INK, cottage("#d9604a"), cottage("#5a86c9"), cottage("#c98a4a")),
  },
  { names: ["park", "garden", "🌳"], ground: "#9fd37a", sprites: drawn("#1c5438", trees()) },
];
