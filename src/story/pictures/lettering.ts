import { join } from "node:path";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { once } from "es-toolkit";
import { PACKAGE_ROOT } from "../../common/package-root.js";
import type { Pen } from "./brush.js";
import type { Point } from "./geometry.js";

function register(name: string): string {
  const path = join(PACKAGE_ROOT, "assets", "fonts", `${name}-700-normal.woff2`);
  if (!GlobalFonts.registerFromPath(path, name, { weight: "700" })) throw new Error(`The font ${path} is missing.`);
  return `"${name}"`;
}

const SUBSETS = ["latin", "latin-ext", "vietnamese", "greek", "cyrillic", "cyrillic-ext"];
const alphabets = once(() => SUBSETS.map((subset) => register(`fira-sans-${subset}`)).join(", "));
// Slow to unpack, so it waits until it is needed.
const chinese = once(() => register("noto-sans-sc-chinese-simplified"));

/** What these fonts lack is taken from any installed font that has it. */
function fontFor(text: string, size: number): string {
  const needsChinese = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u.test(text);
  return `700 ${size}px ${alphabets()}${needsChinese ? `, ${chinese()}` : ""}`;
}

const ruler = createCanvas(1, 1).getContext("2d");

function measure(text: string, size: number): ReturnType<Pen["measureText"]> {
  ruler.font = fontFor(text, size);
  return ruler.measureText(text);
}

export const widthOf = (text: string, size: number): number => measure(text, size).width;

function inkOf(character: string): string {
  const ink = measure(character, 100);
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
