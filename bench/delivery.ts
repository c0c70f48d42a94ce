import { Command } from "commander";
import { mean, meanBy, range, sumBy } from "es-toolkit";
import { OrderPosted, RushPosted, ScooterBought } from "../src/mechanics/delivery/events.js";
import { type Measures, measuresOf } from "../src/mechanics/delivery/measures.js";
import { decideAs } from "../src/minds/policies/delivery/index.js";
import { type Style, styleOf } from "../src/minds/policies/delivery/style.js";
import { loadWorld } from "../src/worlds/load.js";
import { castWorld } from "../src/worlds/world.js";
import { type Simulation, simulate } from "../test/support/simulate.js";
import { count } from "./count.js";

const options = new Command("bench:delivery")
  .description("Plays seeded delivery games between scripted couriers, and shows who wins and what pays.")
  .option("--games <n>", "seeds for each row", count, 100)
  .option("--agents <n>", "couriers in each game", count, 8)
  .option("--world <file>", "a world with the delivery mechanics", "delivery")
  .option("--no-levers", "leave out the trials of one habit at a time")
  .parse()
  .opts<{ games: number; agents: number; world: string; levers: boolean }>();

const world = castWorld(loadWorld(options.world), { agents: options.agents });
const names = world.cast.map(({ name }) => name);
const seeds = range(options.games);
const percent = (share: number): string => `${Math.round(100 * share)}%`;

function table(rows: (string | number)[][]): void {
  const cell = (value: string | number): string => (typeof value === "number" ? value.toFixed(1) : value);
  console.log(`${rows.map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n")}\n`);
}

function reportCast(games: Simulation[]): void {
  const measures = games.map(({ events }) => measuresOf(names, events));
  const keys = ["profit", "delivered", "late", "failed", "shares", "drinks", "investments", "idleTurns"] as const;
  const of = (name: string): Measures[] => measures.flatMap((game) => game[name] ?? []);
  const wins = (name: string): number => meanBy(games, ({ state }) => Number(state.result?.winners.includes(name)));
  table([
    ["Courier", "wins", ...keys],
    ...names.map((name) => [name, percent(wins(name)), ...keys.map((key) => meanBy(of(name), (one) => one[key]))]),
  ]);
  const events = games.flatMap((game) => game.events);
  const posted = sumBy(events, (event) => Number(OrderPosted.is(event) || RushPosted.is(event)));
  const delivered = sumBy(names.flatMap(of), (one) => one.delivered);
  const onFoot = meanBy(games, ({ state, events: own }) =>
    Number(!own.some((event) => ScooterBought.is(event) && state.result?.winners.includes(event.actor))),
  );
  console.log(
    `${percent(delivered / posted)} of orders were delivered, and ${percent(onFoot)} of games won on foot.\n`,
  );
}

const PLAIN: Style = { keenness: 0.5, daring: 0, pace: "steady", drinks: true, sharing: "never" };
const LEVERS: Record<string, Partial<Style>> = {
  "buys a scooter": { daring: 1 },
  "buys no drinks": { drinks: false },
  "shares orders": { sharing: "fair" },
  "prefers to run": { pace: "fast" },
  "prefers to stroll": { pace: "easy" },
  "undercuts hard": { keenness: 1 },
  "asks the highest fee": { keenness: 0 },
};

/** The profit of one seat, which goes round the cast with the seed, when it plays this style against the others' own. */
function profitAs(style: Style, seed: number): number {
  const seat = names[seed % names.length] ?? "";
  const { state } = simulate(world, seed, {
    policy: (perception, persona) =>
      decideAs(persona.name === seat ? style : styleOf(persona, perception.view), perception, persona, seed),
  });
  return state.result?.scores[seat] ?? 0;
}

function reportLevers(): void {
  const plain = seeds.map((seed) => profitAs(PLAIN, seed));
  const rows = Object.entries(LEVERS).map(([lever, change]) => {
    const gains = seeds.map((seed) => profitAs({ ...PLAIN, ...change }, seed) - (plain[seed] ?? 0));
    const error = Math.sqrt(meanBy(gains, (gain) => (gain - mean(gains)) ** 2) / Math.max(1, gains.length - 1));
    const share = (sign: number): string => percent(meanBy(gains, (gain) => Number(Math.sign(gain) === sign)));
    return [lever, `${mean(gains).toFixed(0)} ± ${error.toFixed(0)}`, share(1), share(-1)];
  });
  console.log(`A plain courier makes $${mean(plain).toFixed(0)}. The same seeds, with one habit changed:\n`);
  table([["Habit", "mean gain ($, ± standard error)", "better", "worse"], ...rows]);
}

reportCast(seeds.map((seed) => simulate(world, seed)));
if (options.levers) reportLevers();
console.log(`${options.games} seeds a row, ${options.agents} couriers.`);
