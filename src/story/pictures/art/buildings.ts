import { dot, lines, shadow, shape, tint } from "../svg.js";
import { box } from "./exhibit.js";

const GLASS = "#cdeeff";
const LAMP = "#ffe28a";

/** Five stripes with a scalloped edge, across a tile. */
export function awning(colour: string, top: number): string {
  return [0, 1, 2, 3, 4]
    .map((index) =>
      shape(
        index % 2 ? "#fff" : colour,
        `M${16 + 13.6 * index} ${top}h13.6L${24.8 + 16.8 * index} ${top + 18}a8.4 7 0 0 1-16.8 0Z`,
      ),
    )
    .join("");
}

export const cottage = (roof: string, wall = "#fff1d6"): string =>
  shadow(52, 86, 40) +
  shape("#9a8f88", box(64, 18, 11, 22)) +
  shape(wall, box(20, 48, 60, 38)) +
  shape(roof, "M10 54 30 22H70L90 54Z") +
  tint("#ffffff38", "M14 52 31 24H46L36 52Z") +
  shape("#8a5a36", box(30, 62, 15, 24)) +
  shape(LAMP, box(56, 62, 15, 13));

export function tower(wall: string, roof: string, top: number): string {
  const floors = Array.from({ length: Math.floor((78 - top) / 17) }, (_, floor) => top + 17 + floor * 17);
  const windows = floors.flatMap((y, floor) =>
    [24, 44, 64].map((x) => tint((x + floor * 7 + top) % 5 === 0 ? LAMP : GLASS, box(x, y, 12, 10))),
  );
  return (
    tint("#1b233020", box(20, top + 6, 70, 88 - top)) +
    shape(wall, box(15, top + 8, 70, 82 - top)) +
    shape(roof, box(12, top, 76, 11)) +
    windows.join("")
  );
}

/** `sign` is drawn round the origin, and is about 30 wide. */
export const shopfront = (colour: string, sign: string): string =>
  shape("#fff6e3", box(14, 26, 72, 66)) +
  shape(GLASS, box(21, 66, 34, 18)) +
  shape("#6b4630", box(62, 64, 17, 28)) +
  awning(colour, 42) +
  dot(colour, 50, 23, 20) +
  `<g transform="translate(50 23)">${sign}</g>`;

export const STALL: string =
  shadow(50, 88, 44) +
  shape("#8a5a36", box(17, 30, 5, 58) + box(78, 30, 5, 58)) +
  dot("#ff922b", 32, 63, 7) +
  dot("#e5484d", 44, 62, 7) +
  dot("#8fd14f", 57, 63, 7) +
  dot("#ffd43b", 69, 62, 7) +
  shape("#c68a4a", box(13, 66, 74, 22)) +
  lines("#8a5a36", 2, "M13 77H87") +
  awning("#e5484d", 20) +
  lines("#5a3a22", 2.5, "M50 20V4") +
  shape("#ffd43b", "M50 4 67 9 50 15Z");

export const ANVIL: string =
  shadow(52, 89, 38) +
  shape("#9a6238", "M27 72H75V88Q51 95 27 88Z") +
  shape("#55627a", "M5 36H91V48Q68 50 65 60L75 73H27L38 60Q36 52 28 51 12 48 5 36Z") +
  tint("#b4c2d6", "M9 37H90V42H13Z") +
  shape("#ff922b", box(38, 28, 32, 8)) +
  lines("#ffd43b", 3.5, "M32 22 25 14M44 18 42 8M78 22l8-6M62 18l4-9");

export const FURNACE: string =
  shadow(52, 91, 44) +
  `<g stroke="none">${dot("#d8d2cc", 68, 9, 8)}${dot("#e8e3de", 80, 8, 6)}</g>` +
  shape("#8f4636", box(38, 10, 24, 22)) +
  shape("#c8623f", "M12 91Q12 28 50 26 88 28 88 91Z") +
  lines("#8f4636", 2, "M24 46H76M15 64H30M70 64H85M13 78H28M72 78H87M40 34V46M60 34V46") +
  shape("#3a1d1a", "M29 91C27 44 73 44 71 91Z") +
  tint("#ff7a1f", "M34 90Q31 74 42 66 43 73 47 72 46 62 54 59 54 68 62 73 68 80 66 90Z") +
  tint("#ffe066", "M42 90Q41 81 50 75 59 82 58 90Z");

export const mine = (hill: string, lit: string, load: string, glint: string): string =>
  shadow(52, 87, 46) +
  shape(hill, "M4 86 12 44 30 20 58 12 82 30 96 86Z") +
  tint(lit, "M7 84 14 45 31 22 52 16 32 40 22 84Z") +
  shape("#221c28", box(32, 44, 38, 42)) +
  shape("#b9824a", box(27, 44, 7, 42) + box(68, 44, 7, 42)) +
  shape("#d29a5c", box(22, 36, 58, 9)) +
  shape(load, "M30 72 35 59 45 60 52 52 62 60 69 60 72 72Z") +
  tint(glint, "M46 63 52 55 57 63ZM35 68 37 62 43 63Z") +
  shape("#5f7390", "M26 70H76L71 88H31Z") +
  dot("#2c3140", 39, 90, 6) +
  dot("#2c3140", 63, 90, 6);
