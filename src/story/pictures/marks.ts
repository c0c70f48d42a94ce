import { clamp, groupBy, uniq } from "es-toolkit";
import { clip, oneLine } from "../../common/text.js";
import { columnOf, rowOf } from "../../engine/grid.js";
import { fill, type Pen, rounded, stamp, stroke } from "./brush.js";
import { type Box, centreOf, type Grid, type Point, seawardOf, shifted } from "./geometry.js";
import type { Thing } from "./layout.js";
import { canDraw, canWrite, drawEmoji } from "./lettering.js";
import { type LookName, styleOf } from "./looks.js";
import { markArt, SHIP, WASHES } from "./mark-art.js";
import { INK, SHADOW } from "./svg.js";

const KEY_LINE = 200;
const LONGEST_WORD = 20;
const MOST_ON_A_TILE = 3;
export const POINTER = "📍";

/** A mark is drawn with its own art, or else as its emoji, or else as a pin. */
const isEmoji = (icon: string): boolean => markArt(icon).icon !== icon && canDraw(icon);
const byPicture = (things: Thing[]): [string, Thing[]][] =>
  Object.entries(groupBy(things, ({ icon }) => (isEmoji(icon) ? icon : markArt(icon).icon)));

export async function drawMark(pen: Pen, icon: string, at: Point, size: number): Promise<void> {
  const card = { x: at.x, y: at.y, width: size - 4, height: size - 4 };
  fill(pen, rounded({ ...card, y: at.y + 3 }, size / 4), SHADOW);
  fill(pen, rounded(card, size / 4), "#fffaf0");
  stroke(pen, rounded(card, size / 4), INK, 2);
  if (isEmoji(icon)) drawEmoji(pen, icon, at, size * 0.66);
  else await stamp(pen, markArt(icon).sprite, at, size * 0.78);
}

export const isWash = ({ icon }: Thing): boolean => WASHES.has(icon);

export function drawWash(pen: Pen, grid: Grid, { at, icon }: Thing): void {
  const [centre, side] = [centreOf(grid, at), grid.tile * 0.9];
  fill(pen, rounded({ ...centre, width: side, height: side }, side / 4), WASHES.get(icon) ?? SHADOW);
  drawEmoji(pen, icon, centre, side * 0.55);
}

export type Pin = Box & { icon: string };

/** A ship lies off its shore, and a pin points at its tile. The rest are cards. */
export function drawPin(pen: Pen, pin: Pin): Promise<void> {
  if (pin.icon !== SHIP && pin.icon !== POINTER) return drawMark(pen, pin.icon, pin, pin.width);
  // White, to stand out from dark ground.
  const { sprite } = markArt(pin.icon);
  return stamp(pen, pin.icon === POINTER ? sprite.replace(INK, "#fff") : sprite, pin, pin.width * 1.2);
}

/** One of each kind in the top corner of its tile, which leaves the rest to the ground and whoever stands there. */
export function pinMarks(grid: Grid, things: Thing[], look: LookName): Pin[] {
  const width = Math.round(clamp(grid.tile * 0.66, 36, 50));
  return Object.entries(groupBy(things, ({ at }) => at)).flatMap(([at, here]) =>
    uniq(here.map(({ icon }) => icon))
      .slice(0, MOST_ON_A_TILE)
      .map((icon, index) => {
        const [centre, sea] = [centreOf(grid, at), seawardOf(grid.size, columnOf(at), rowOf(at))];
        if (icon === SHIP && styleOf(look).coast && (sea.x || sea.y)) {
          const out = grid.tile / 2 + 44;
          return { ...shifted(centre, sea.x * out, sea.y * out), width: 74, height: 74, icon };
        }
        if (icon === POINTER) return { ...shifted(centre, 0, -width * 0.36), width, height: width, icon };
        const corner = shifted(centre, (index * width) / 1.6 - grid.tile * 0.28, -grid.tile * 0.34);
        return { ...corner, width, height: width, icon };
      }),
  );
}

/** The words that all these labels start with, such as "pick-up" for "pick-up 3" and "pick-up 4". */
function sharedStart(labels: string[]): string {
  const [first = [], ...others] = labels.map(
    (label) =>
      oneLine(label)
        .split(/[,:(#$\d]/)[0]
        ?.trim()
        .split(" ") ?? [],
  );
  const differs = first.findIndex((word, index) => others.some((other) => other[index] !== word));
  return first.slice(0, differs < 0 ? undefined : differs).join(" ");
}

/** Each kind of mark that a word or two can explain. The key explains the others. */
export function markWords(things: Thing[], look: LookName): [icon: string, word: string][] {
  return byPicture(things).flatMap(([icon, marks]): [string, string][] => {
    const word =
      styleOf(look).marks?.[icon] ??
      (isEmoji(icon) ? sharedStart(marks.map(({ label }) => label)) : markArt(icon).word);
    return word.length <= LONGEST_WORD && canWrite(word) ? [[icon, word]] : [];
  });
}

/** A line for each kind of mark, since a picture cannot say what is in a crate or who told a rumour. */
export function marksKey(things: Thing[], merged: boolean): string[] {
  const alike = (marks: Thing[]): Thing[][] =>
    merged ? Object.values(groupBy(marks, ({ label }) => `:${label}`)) : marks.map((mark) => [mark]);
  const told = (same: Thing[]): string => `${same.map(({ at }) => at).join(", ")}: ${same[0]?.label}`;
  return byPicture(things).map(([icon, marks]) =>
    clip(oneLine(`${icon} ${alike(marks).map(told).join(" · ")}`), KEY_LINE),
  );
}
