import { Command } from "commander";
import { mean, median } from "es-toolkit";
import { ownChart, spectatorChart } from "../src/story/chart.js";
import type { Chart } from "../src/story/chart-data.js";
import { drawChart } from "../src/story/pictures/index.js";
import { loadWorld, worldNames } from "../src/worlds/load.js";
import { mostAgents } from "../src/worlds/world.js";
import { stagesOf } from "../test/support/stages.js";
import { stagesIn } from "../test/support/world-stages.js";
import { count } from "./count.js";

const { maps } = new Command("bench:pictures")
  .description("Times the drawing of maps from scripted games, and how long each holds up the event loop.")
  .option("--maps <n>", "turns to draw for each row, at most", count, 12)
  .parse()
  .opts<{ maps: number }>();

interface Timing {
  wall: number;
  /** Of all threads. Unlike the others, it hardly grows on a busy machine. */
  cpu: number;
  blocked: number;
  bytes: number;
}

async function time(chart: Chart): Promise<Timing> {
  // The loop's use is counted between its turns, so start on a fresh one.
  await new Promise(setImmediate);
  const [started, loop, cpu] = [performance.now(), performance.eventLoopUtilization(), process.cpuUsage()];
  const { png } = await drawChart(chart);
  const { user, system } = process.cpuUsage(cpu);
  return {
    wall: performance.now() - started,
    cpu: (user + system) / 1000,
    blocked: performance.eventLoopUtilization(loop).active,
    bytes: png.length,
  };
}

async function report(name: string, charts: (Chart | undefined)[]): Promise<void> {
  const timings: Timing[] = [];
  for (const chart of charts) if (chart) timings.push(await time(chart));
  const middle = (key: keyof Timing): string => median(timings.map((timing) => timing[key])).toFixed(1);
  const worst = Math.max(...timings.map(({ blocked }) => blocked)).toFixed(1);
  const size = Math.round(mean(timings.map(({ bytes }) => bytes)) / 1024);
  console.log(
    `| ${name} | ${timings.length} | ${middle("wall")} | ${middle("cpu")} | ${middle("blocked")} | ${worst} | ${size} |`,
  );
}

/** Each differs from the others, so that none comes from the cache. */
const distinct = (charts: (Chart | undefined)[]): (Chart | undefined)[] => [
  ...new Map(charts.map((chart) => [JSON.stringify(chart?.scenery), chart])).values(),
];

const [first, ...usual] = stagesOf({ agents: 4, turns: maps + 1 });
const large = stagesOf({ agents: 8, turns: maps, size: 13 });
const huge = stagesOf({ agents: 8, turns: Math.min(maps, 3), size: 26 });

console.log(
  "| Map | Drawn | Wall, ms | CPU, ms | Loop blocked, ms | Worst block, ms | KB |\n|---|---|---|---|---|---|---|",
);
await report("The first, which starts the thread", [first && spectatorChart(first)]);
await report("7 by 7", distinct(usual.map((stage) => spectatorChart(stage))));
await report("7 by 7, again", distinct(usual.map((stage) => spectatorChart(stage))));
await report("7 by 7, sealed", distinct(usual.map((stage) => spectatorChart({ ...stage, open: false }))));
await report("7 by 7, a player's own", distinct(usual.map((stage) => ownChart(stage, "Bo"))));
await report("13 by 13", distinct(large.map((stage) => spectatorChart(stage))));
await report("26 by 26", distinct(huge.map((stage) => spectatorChart(stage))));
for (const name of worldNames()) {
  const file = loadWorld(name);
  const stages = stagesIn(file, maps, mostAgents(file));
  const title = `${name}, ${mostAgents(file)} people`;
  await report(title, distinct(stages.map((stage) => spectatorChart(stage))));
  await report(
    `${title}, a player's own`,
    distinct(stages.map((stage) => ownChart(stage, stage.state.order[0] ?? ""))),
  );
}
