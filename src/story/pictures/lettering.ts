import { join } from "node:path";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { once } from "es-toolkit";
import { LRUCache } from "lru-cache";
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

type TextMetrics = ReturnType<Pen["measureText"]>;

const ruler = createCanvas(1, 1).getContext("2d");

/** Measuring is slow, and every map asks about much the same words. */
const measured = new LRUCache<string, TextMetrics>({ max: 2000 });

function measure(text: string, font: string): TextMetrics {
  const key = `${font}\n${text}`;
  let metrics = measured.get(key);
  if (!metrics) {
    ruler.font = font;
    metrics = ruler.measureText(text);
    measured.set(key, metrics);
  }
  return metrics;
}

export const widthOf = (text: string, size: number): number => measure(text, fontFor(text, size)).width;

function inkOf(character: string, font = fontFor(character, 100)): string {
  const ink = measure(character, font);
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
  return inkOf(icon, emojiFont(100)) !== missingEmoji() && measure(icon, emojiFont(100)).width < 150;
}

export function drawEmoji(pen: Pen, icon: string, at: Point, size: number): void {
  Object.assign(pen, { font: emojiFont(size), fillStyle: "#000", textAlign: "center" });
  pen.fillText(icon, Math.round(at.x), Math.round(at.y + size * 0.37));
}
