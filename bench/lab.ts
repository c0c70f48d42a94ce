import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { count } from "./count.js";

const { games, times } = new Command("bench:lab")
  .description("Runs an experiment of scripted island games, and then a larger one, each to its report.")
  .option("--games <n>", "how many in the first", count, 1000)
  .option("--times <n>", "how many times as many in the second; with 1 there is none", count, 10)
  .parse()
  .opts<{ games: number; times: number }>();

const CLI = resolve(import.meta.dirname, "../dist/src/cli/main.js");
/** The last to print is the main thread, and its figure covers the whole process. */
const TELL_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

function run(seeds: number): Record<string, number> {
  const folder = mkdtempSync(join(tmpdir(), "castaways-lab-"));
  writeFileSync(join(folder, "many.yaml"), `world: island\nseeds: ${seeds}\nmodels: [scripted]\n`);
  const started = performance.now();
  const args = ["--import", TELL_PEAK, CLI, "experiment", "many.yaml", "--out", "out"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, env: {}, encoding: "utf8" });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);
  const peak = Number([...stderr.matchAll(/peak (\d+)/g)].at(-1)?.[1]);
  const page = statSync(join(folder, "out", "report.html")).size;
  rmSync(folder, { recursive: true });
  return {
    Games: seeds,
    Seconds: Math.round(seconds),
    "Peak, MB": Math.round(peak / 1024),
    "Peak a game, KB": Math.round(peak / seeds),
    "Report, KB": Math.round(page / 1024),
  };
}

console.table([...new Set([games, games * times])].map(run));
