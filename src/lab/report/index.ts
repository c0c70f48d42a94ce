import { createWriteStream } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { oneLine } from "../../common/text.js";
import { analyse } from "../analysis/index.js";
import type { Analysis } from "../analysis/types.js";
import type { Findings, GameResult } from "../result.js";
import { csvOf } from "./csv.js";

/** Of results.json. It rises when a field goes, or changes its meaning. */
export const FORMAT = 1;

/** A game to a line, since all of them may be more than one string can hold. */
function* jsonOf(analysis: Analysis, games: GameResult[]): Generator<string> {
  yield `{"format":${FORMAT},\n"analysis":${JSON.stringify(analysis)},\n"games":[`;
  for (const [place, game] of games.entries()) yield `${place > 0 ? "," : ""}\n${JSON.stringify(game)}`;
  yield "\n]}\n";
}

/** A stop in the middle leaves the earlier file whole. */
async function write(path: string, parts: Iterable<string>): Promise<void> {
  await pipeline(parts, createWriteStream(`${path}.part`));
  await rename(`${path}.part`, path);
}

/** Writes results.json, results.csv and report.html. Resolves to a few lines for the terminal. */
export async function writeReport(folder: string, findings: Findings): Promise<string[]> {
  // Plot is slow to load, and most commands draw nothing.
  const [{ pageOf }, { summaryOf }] = await Promise.all([import("./page.js"), import("./headlines.js")]);
  const analysis = analyse(findings);
  await mkdir(folder, { recursive: true });
  await write(join(folder, "results.json"), jsonOf(analysis, findings.games));
  await write(join(folder, "results.csv"), csvOf(findings.games));
  await write(join(folder, "report.html"), [pageOf(analysis)]);
  return summaryOf(analysis).map(oneLine);
}
