import { countBy, groupBy, mapValues, meanBy, sumBy, union } from "es-toolkit";
import type { GameEvent } from "../../engine/events.js";
import type { Rules } from "../../engine/rules.js";
import type { ActorId } from "../../engine/state.js";
import { Crafted } from "../../mechanics/crafting.js";
import { Struck } from "../../mechanics/forge/foe.js";
import { Gathered } from "../../mechanics/gathering.js";
import { itemsIn } from "../../mechanics/items.js";
import { Built } from "../../mechanics/raft/slice.js";
import { Town } from "../../mechanics/town/chronicle/slice.js";
import { Winter } from "../../mechanics/town/winter.js";
import { Fitted } from "../../mechanics/variants/volcano/ship.js";
import { type Finished, meanOf } from "./part.js";

/** Fewer jobs than these say little of a person's mix. A town's year gives time for many more than other games do. */
const FEWEST_JOBS = 3;
const FEWEST_IN_A_YEAR = 10;

export interface Job {
  actor: ActorId;
  trade: string;
  /** From 0. */
  year: number;
}

/** A town's callings, where it has any. Elsewhere each thing made is a trade, and so are building and fighting. */
function tradesOf(rules: Rules): (event: GameEvent) => string | undefined {
  const callings = rules.has(Town) ? Object.entries(rules.settings(Town).callings) : [];
  return (event) => {
    const [made = event.type] = Gathered.is(event) || Crafted.is(event) ? itemsIn(event.items) : [];
    return callings.length > 0 ? callings.find(([, items]) => items.includes(made))?.[0] : made;
  };
}

/** Winter, which shuts the fields, is left out. */
export function jobsIn({ rules, log }: Finished): Job[] {
  const tradeOf = tradesOf(rules);
  const { year, length } = rules.has(Winter) ? rules.settings(Winter) : { year: Infinity, length: 0 };
  return log.any(Gathered, Crafted, Built, Fitted, Struck).flatMap((event) => {
    const { actor, turn } = event;
    const trade = (turn - 1) % year < year - length && tradeOf(event);
    return actor && trade ? { actor, trade, year: Math.floor((turn - 1) / year) } : [];
  });
}

/** Each trade's share of some work. */
type Mix = Record<string, number>;

const mixOf = (jobs: Job[]): Mix =>
  mapValues(
    countBy(jobs, ({ trade }) => trade),
    (count) => count / jobs.length,
  );

/** The share of one lot of work that would have to change trade to match the other's mix. */
const gapBetween = (one: Mix, other: Mix): number =>
  sumBy(union(Object.keys(one), Object.keys(other)), (trade) => Math.abs((one[trade] ?? 0) - (other[trade] ?? 0))) / 2;

const byWorker = (jobs: Job[]): Job[][] => Object.values(groupBy(jobs, ({ actor }) => actor));

/** How far people's work differs from the whole cast's. It is 0 when all do the same things, however few those are. */
export function divisionOfLabour(rules: Rules, jobs: Job[]): number | null {
  const fewest = rules.has(Winter) ? 2 * FEWEST_IN_A_YEAR : FEWEST_JOBS;
  const whole = mixOf(jobs);
  const workers = byWorker(jobs).filter(({ length }) => length >= fewest);
  return meanOf(workers.map((own) => gapBetween(mixOf(own), whole)));
}

/**
 * How much closer a person's second year is to their own first than to the others' first. Unlike the division of labour,
 * it is 0 on average if people differ only by chance.
 */
export function keepingToATrade(jobs: Job[]): number | null {
  const workers = byWorker(jobs)
    .map((own) => ({ first: own.filter(({ year }) => year === 0), second: own.filter(({ year }) => year === 1) }))
    .filter(({ first, second }) => Math.min(first.length, second.length) >= FEWEST_IN_A_YEAR)
    .map(({ first, second }) => ({ first: mixOf(first), second: mixOf(second) }));
  if (workers.length < 2) return null;
  return meanBy(workers, (worker) => {
    const others = workers.filter((other) => other !== worker);
    return meanBy(others, ({ first }) => gapBetween(worker.second, first)) - gapBetween(worker.second, worker.first);
  });
}
