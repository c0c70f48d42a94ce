import { countBy, groupBy, mean, omit, sum, toMerged } from "es-toolkit";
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

/**
 * How far people's work differs from the town's: the mean share of each person's work that would have to change trade
 * to match the town's mix. It is 0 when all do the same things, however few those are. Winter, which shuts the fields, is left out.
 */
export function divisionOfLabour({ rules, events }: Simulation): number {
  const callings = Object.entries(rules.settings(Town).callings);
  const { year, length } = rules.settings(Winter);
  const jobs = events.flatMap((event: GameEvent) => {
    if ((event.turn - 1) % year >= year - length) return [];
    if (!Gathered.is(event) && !Crafted.is(event)) return [];
    const [trade] = callings.find(([, items]) => items.includes(itemsIn(event.items)[0] ?? "")) ?? [];
    return trade ? { actor: event.actor, trade } : [];
  });
  const mixOf = (some: typeof jobs): number[] => {
    const counts = countBy(some, ({ trade }) => trade);
    return callings.map(([trade]) => (counts[trade] ?? 0) / some.length);
  };
  const town = mixOf(jobs);
  const workers = Object.values(groupBy(jobs, ({ actor }) => actor)).filter(({ length }) => length >= 20);
  return mean(workers.map((own) => sum(mixOf(own).map((share, trade) => Math.abs(share - (town[trade] ?? 0)))) / 2));
}
