import { createHash } from "node:crypto";
import { EYES, HEADGEAR, MOUTHS, outlined } from "./features.js";

const BACKGROUNDS = [
  "#f2545b",
  "#ff922b",
  "#ffd43b",
  "#a4d93c",
  "#2fae66",
  "#2ed3c0",
  "#62c4ff",
  "#4670e8",
  "#9a62e8",
  "#f783c5",
  "#b5306f",
  "#7d93a8",
];
// Nobody's skin: a name says nothing of how its owner looks.
const BODIES = ["#fff3c4", "#d8f5e3", "#dcecff", "#efe2ff"];

// Chosen so that no two of the shipped cast share a colour or a hat.
const SALTS = { background: 77233, hat: 341998, body: 1, eyes: 2, mouth: 3 };

function pick(options: string[], salt: number, name: string): string {
  const hash = createHash("sha256").update(`${salt} ${name}`).digest();
  return options[hash.readUInt32BE() % options.length] ?? "";
}

const square = (shapes: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${shapes}</svg>`;

/** The colour behind a name's face. */
export const colourOf = (name: string): string => pick(BACKGROUNDS, SALTS.background, name);

/** A square picture. The same name always gives the same face. */
export function avatarSvg(name: string): string {
  const figure = [
    `<path d="M19 104V58C19 16 81 16 81 58V104Z" fill="${pick(BODIES, SALTS.body, name)}"/>`,
    '<path d="M29 70h2M69 70h2" stroke="#ff8f8f" stroke-width="8" opacity=".55"/>',
    `<g fill="none" stroke-width="3.2">${pick(EYES, SALTS.eyes, name)}${pick(MOUTHS, SALTS.mouth, name)}</g>`,
    pick(Object.values(HEADGEAR), SALTS.hat, name),
  ];
  return square(`<rect width="100" height="100" fill="${colourOf(name)}"/>${outlined(figure.join(""))}`);
}

/** The island, for whoever has no face of their own. */
export const EMBLEM: string = square(
  `<rect width="100" height="100" fill="#8fdcf2"/><circle cx="73" cy="50" r="13" fill="#ffd43b"/><rect y="66" width="100" height="34" fill="#1c8fb8"/>` +
    outlined(
      `<path d="M16 78Q50 52 84 78 50 87 16 78Z" fill="#f6dc9a"/><path d="M44 72Q48 52 43 33H49Q57 52 53 72Z" fill="#a86f3f"/>` +
        `<path d="M46 32Q27 32 22 49 16 24 40 26 31 17 22 20 37 6 47 25 58 7 73 20 62 18 54 26 76 24 73 46 64 32 46 32Z" fill="#3fae5a"/>`,
    ),
);
