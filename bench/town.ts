import { Command } from "commander";
import { mean, memoize, range, uniq } from "es-toolkit";
import { activeActors } from "../src/engine/state.js";
import { seen, viewFor } from "../src/engine/view.js";
import { Copied } from "../src/mechanics/town/imitation.js";
import { Rigged } from "../src/mechanics/town/invention/slice.js";
import { Lore } from "../src/mechanics/town/lore/slice.js";
import { Techniques } from "../src/mechanics/town/techniques.js";
import { type Simulation, simulate } from "../test/support/simulate.js";
import { aTown, divisionOfLabour, IDLE_SKILLS, keepingToATrade, type TownOptions } from "../test/support/town.js";
import { count } from "./count.js";

const { seeds, agents } = new Command("bench:town")
  .description("Plays scripted towns with each mechanism on and off, on the same seeds.")
  .option("--seeds <n>", "how many games of each kind", count, 8)
  .option("--agents <n>", "how many play", count, 12)
  .parse()
  .opts<{ seeds: number; agents: number }>();

function shareWhoFish({ rules, state }: Simulation): number {
  return mean(activeActors(state).map((id) => Number(seen(viewFor(rules, state, id), Techniques).includes("fishing"))));
}

function adopters({ events }: Simulation): number {
  const copies = events.filter(Copied.is);
  const built = events.filter(Rigged.is);
  const copied = built.filter((e) =>
    copies.some(({ actor, technique }) => actor === e.actor && technique === e.design),
  );
  return uniq(copied.map(({ actor }) => actor)).length;
}

function namesOfTheGone({ rules, state }: Simulation): number {
  const here = activeActors(state);
  const known = here.flatMap((id) => seen(viewFor(rules, state, id), Lore).known);
  return uniq(known.filter(({ at, by }) => at && !here.includes(by)).map(({ id }) => id)).length;
}

const TRIALS: [measure: string, of: (game: Simulation) => number, off: string, options: TownOptions][] = [
  ["Division of labour, 0 to 1", divisionOfLabour, "skills yield nothing", { set: IDLE_SKILLS }],
  ["Keeping to a trade, 0 by chance", keepingToATrade, "skills yield nothing", { set: IDLE_SKILLS }],
  ["Share who know fishing", shareWhoFish, "no `imitation`", { without: ["imitation"] }],
  ["People who build another's invention", adopters, "no `invention`", { without: ["invention"] }],
  ["Place names whose givers are gone", namesOfTheGone, "`spreads: false`", { set: { lore: { spreads: false } } }],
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
const starved = usual.map(({ events }) => events.filter(({ type }) => type === "died").length);
console.log(`\nDeaths from hunger and cold in the usual town: ${spread(starved)}.`);
