import { groupBy, meanBy, omit, sumBy, toMerged, uniq } from "es-toolkit";
import type { GameEvent } from "../../src/engine/events.js";
import { Crafted } from "../../src/mechanics/crafting.js";
import { Gathered } from "../../src/mechanics/gathering.js";
import { itemsIn } from "../../src/mechanics/items.js";
import { Town } from "../../src/mechanics/town/chronicle/slice.js";
import { Winter } from "../../src/mechanics/town/winter.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, type World } from "../../src/worlds/world.js";
import type { Simulation } from "./simulate.js";

export interface TownOptions {
  agents?: number;
  turns?: number;
  /** Mechanics to leave out. */
  without?: string[];
  /** Settings to change. */
  set?: Record<string, Record<string, unknown>>;
}

const file = loadWorld("town");

export function aTown({ agents, turns, without = [], set = {} }: TownOptions = {}): World {
  const world = castWorld(file, { ...(agents && { agents }), ...(turns && { turns }) });
  return { ...world, mechanics: omit(toMerged(world.mechanics, set), without) };
}

/** Practice still counts, and the policy still sees its levels. It only yields nothing. */
export const IDLE_SKILLS = {
  skills: Object.fromEntries(Object.keys(file.mechanics.skills ?? {}).map((skill) => [skill, { bonus: 0 }])),
};

interface Job {
  actor: string;
  trade: string;
  year: number;
}

/** Winter, which shuts the fields, is left out. */
function jobsIn({ rules, events }: Simulation): Job[] {
  const callings = Object.entries(rules.settings(Town).callings);
  const { year, length } = rules.settings(Winter);
  return events.flatMap((event: GameEvent) => {
    if ((event.turn - 1) % year >= year - length) return [];
    if (!Gathered.is(event) && !Crafted.is(event)) return [];
    const [trade] = callings.find(([, items]) => items.includes(itemsIn(event.items)[0] ?? "")) ?? [];
    return trade ? { actor: event.actor, trade, year: Math.floor((event.turn - 1) / year) } : [];
  });
}

/** The share of one lot of work that would have to change trade to match the other's mix. */
function gapBetween(some: Job[], others: Job[]): number {
  const shareOf = (jobs: Job[], trade: string): number =>
    jobs.filter((job) => job.trade === trade).length / jobs.length;
  const trades = uniq([...some, ...others].map(({ trade }) => trade));
  return sumBy(trades, (trade) => Math.abs(shareOf(some, trade) - shareOf(others, trade))) / 2;
}

const byWorker = (jobs: Job[]): Job[][] => Object.values(groupBy(jobs, ({ actor }) => actor));

/** How far people's work differs from the town's. It is 0 when all do the same things, however few those are. */
export function divisionOfLabour(game: Simulation): number {
  const jobs = jobsIn(game);
  const workers = byWorker(jobs).filter(({ length }) => length >= 20);
  return meanBy(workers, (own) => gapBetween(own, jobs));
}

/**
 * How much closer a person's second year is to their own first than to the others' first. Unlike the division of labour,
 * it is 0 on average if people differ only by chance.
 */
export function keepingToATrade(game: Simulation): number {
  const workers = byWorker(jobsIn(game))
    .map((own) => ({ first: own.filter(({ year }) => year === 0), second: own.filter(({ year }) => year === 1) }))
    .filter(({ first, second }) => Math.min(first.length, second.length) >= 10);
  return meanBy(workers, (worker) => {
    const others = workers.filter((other) => other !== worker);
    return meanBy(others, ({ first }) => gapBetween(worker.second, first)) - gapBetween(worker.second, worker.first);
  });
}
