import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sumBy } from "es-toolkit";
import { mapGently } from "../../common/pacing.js";
import { PACKAGE_ROOT } from "../../common/package-root.js";
import type { Replay, Turn } from "./data.js";
import { scrubber } from "./scrub.js";
import { thinner } from "./thinning.js";
import { tag, transcriptOf, turnHtml } from "./transcript.js";

export const OPENING = "<!doctype html>";
/** Discord takes 10 MiB. */
export const MAX_BYTES = 9 * 2 ** 20;
/** For the tags, the policy and the notes of what was left out. */
const SPARE_BYTES = 16_384;
const THINNED = "This game is too long for one file, so its fullest turns are shortened. Each says so.";

const bytesOf = (text: string): number => Buffer.byteLength(text);
const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const bundled = (file: string): Promise<string> => readFile(join(PACKAGE_ROOT, "dist", "replay", file), "utf8");

/** The most that one part may take for all to fit, if those that take less are left whole. */
function shareOf(sizes: number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - index);
    if (size > share) return share;
    left -= size;
  }
  return Number.POSITIVE_INFINITY;
}

/** The page. `models` are all that it may name. */
export async function documentOf(
  replay: Replay,
  models: string[],
  maxBytes: number = MAX_BYTES,
): Promise<{ html: string; caveats: string[] }> {
  const [script, style] = await Promise.all([bundled("page.js"), bundled("page.css")]);
  const clean = scrubber(models);
  // With no "<" in it, nothing in the data can end its element.
  const json = (value: unknown): string =>
    JSON.stringify(value, (_, part) => (typeof part === "string" ? clean(part) : part)).replaceAll("<", "\\u003c");
  const { turns, ...head } = replay;
  const room = maxBytes - SPARE_BYTES - turns.length - sumBy([script, style, json(head)], bytesOf);

  const whole = await mapGently(turns, (turn) => ({ turn, text: json(turn) }));
  const sizes = whole.map(({ text }) => bytesOf(text));
  const share = shareOf(sizes, room);
  const fitting = (turn: Turn, full: string): string => {
    let text = full;
    if (bytesOf(text) <= share) return text;
    for (const shorter of thinner(turn)) {
      text = json(shorter);
      if (bytesOf(text) <= share) break;
    }
    return text;
  };
  const fitted = await mapGently(whole, ({ turn, text }) => fitting(turn, text));
  const caveats = Number.isFinite(share) ? [...head.caveats, THINNED] : head.caveats;

  const used = sumBy(fitted, bytesOf);
  const plain = 2 * used < room ? await mapGently([...turns.keys()], (at) => turnHtml(replay, at, clean)) : undefined;
  const transcript = transcriptOf(replay, plain && used + sumBy(plain, bytesOf) < room ? plain : undefined, clean);
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const html = [
    OPENING,
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    // Without an icon of its own, a browser asks the server for one.
    '<link rel="icon" href="data:,">',
    tag("title", `${clean(replay.title)}: the replay`),
    `<style>${style}</style></head><body><div id="page"></div>`,
    `<noscript>${transcript}</noscript>`,
    `<script type="application/json" id="game">${json({ ...head, caveats })}</script>`,
    `<script type="application/json" id="turns">[${fitted.join(",")}]</script>`,
    `<script>${script}</script></body></html>\n`,
  ].join("\n");
  return { html, caveats };
}
