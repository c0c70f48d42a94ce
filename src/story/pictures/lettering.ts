import { join } from "node:path";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { once } from "es-toolkit";
import { PACKAGE_ROOT } from "../../common/package-root.js";
import type { Pen } from "./brush.js";
import type { Point } from "./geometry.js";

function register(name: string, file = `${name}-700-normal`): string {
  const path = join(PACKAGE_ROOT, "assets", "fonts", `${file}.woff2`);
  if (!GlobalFonts.registerFromPath(path, name, { weight: "700" })) throw new Error(`The font ${path} is missing.`);
  return `"${name}"`;
}

const SUBSETS = ["latin", "latin-ext", "vietnamese", "greek", "cyrillic", "cyrillic-ext"];
const alphabets = once(() => SUBSETS.map((subset) => register(`fira-sans-${subset}`)).join(", "));
// Slow to unpack, so it waits until it is needed.
const chinese = once(() => register("noto-sans-sc-chinese-simplified"));
const emoji = once(() => register("twemoji", "twemoji"));

/** What these fonts lack is taken from any installed font that has it. */
function fontFor(text: string, size: number): string {
  const needsChinese = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u.test(text);
  return `700 ${size}px ${alphabets()}${needsChinese ? `, ${chinese()}` : ""}`;
}

const ruler = createCanvas(1, 1).getContext("2d");

export function widthOf(text: string, size: number): number {
  ruler.font = fontFor(text, size);
  return ruler.measureText(text).width;
}

function inkOf(character: string, font = fontFor(character, 100)): string {
  ruler.font = font;
  const ink = ruler.measureText(character);
  const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
  return [width, ink.actualBoundingBoxAscent, ink.actualBoundingBoxDescent].map(Math.round).join();
}

/** No font has this character, so it shows what the box for a missing one measures. */
const missing = once(() => inkOf("\u{10ffff}"));

export function canWrite(text: string): boolean {
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(text) && [...text].every((character) => inkOf(character) !== missing());
}

export function write(pen: Pen, text: string, at: Point, size: number, colour: string): void {
  Object.assign(pen, { font: fontFor(text, size), fillStyle: colour, textAlign: "center" });
  pen.fillText(text, Math.round(at.x), Math.round(at.y + size * 0.35));
}

const emojiFont = (size: number): string => `700 ${Math.round(size)}px ${emoji()}`;
const missingEmoji = once(() => inkOf("\u{10ffff}", emojiFont(100)));

/** Whether an icon is one emoji that the bundled font has. */
export function canDraw(icon: string): boolean {
  if (!/^[\p{Extended_Pictographic}\p{Regional_Indicator}]/u.test(icon)) return false;
  return inkOf(icon, emojiFont(100)) !== missingEmoji() && ruler.measureText(icon).width < 150;
}

export function drawEmoji(pen: Pen, icon: string, at: Point, size: number): void {
  Object.assign(pen, { font: emojiFont(size), fillStyle: "#000", textAlign: "center" });
  pen.fillText(icon, Math.round(at.x), Math.round(at.y + size * 0.37));
}
