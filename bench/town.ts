import { Command } from "commander";
import { mean, memoize, range } from "es-toolkit";
import { spreadOf } from "../src/lab/measures/society.js";
import { type Simulation, simulate } from "../test/support/simulate.js";
import {
  aTown,
  divisionOfLabour,
  IDLE_SKILLS,
  keepingToATrade,
  societal,
  type TownOptions,
} from "../test/support/town.js";
import { count } from "./count.js";

const { seeds, agents } = new Command("bench:town")
  .description("Plays scripted towns with each mechanism on and off, on the same seeds.")
  .option("--seeds <n>", "how many games of each kind", count, 8)
  .option("--agents <n>", "how many play", count, 12)
  .parse()
  .opts<{ seeds: number; agents: number }>();

const shareWhoFish = ({ state }: Simulation): number => spreadOf(state, ["fishing"]) ?? 0;

/** A world without `invention` lacks the measure. */
const adopters = (game: Simulation): number => societal("adopters")(game) || 0;

const TRIALS: [measure: string, of: (game: Simulation) => number, off: string, options: TownOptions][] = [
  ["Division of labour, 0 to 1", divisionOfLabour, "skills yield nothing", { set: IDLE_SKILLS }],
  ["Keeping to a trade, 0 by chance", keepingToATrade, "skills yield nothing", { set: IDLE_SKILLS }],
  ["Share who know fishing", shareWhoFish, "no `imitation`", { without: ["imitation"] }],
  ["People who build another's invention", adopters, "no `invention`", { without: ["invention"] }],
  [
    "Place names whose givers are gone",
    societal("namesOutliving"),
    "`spreads: false`",
    { set: { lore: { spreads: false } } },
  ],
];

const play = memoize(
  (options: TownOptions): Simulation[] =>
    range(1, seeds + 1).map((seed) => simulate(aTown({ agents, ...options }), seed)),
  { getCacheKey: (options) => JSON.stringify(options) },
);
const round = (value: number): number => Number(value.toFixed(2));
const spread = (values: number[]): string =>
  `${round(mean(values))} (${round(Math.min(...values))} to ${round(Math.max(...values))})`;

const usual = play({});
console.log("| Measure | On | Off | Switch |\n| --- | --- | --- | --- |");
for (const [measure, of, off, options] of TRIALS)
  console.log(`| ${measure} | ${spread(usual.map(of))} | ${spread(play(options).map(of))} | ${off} |`);
console.log(`\nDeaths from hunger and cold in the usual town: ${spread(usual.map(societal("deaths")))}.`);
