import { omit, toMerged } from "es-toolkit";
import { Log } from "../../src/lab/measures/log.js";
import { society } from "../../src/lab/measures/society.js";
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

/** One of the lab's measures of society. NaN if the game gave no occasion for it. */
export const societal =
  (id: string) =>
  ({ rules, state, events }: Simulation): number =>
    society({ rules, state, log: new Log(events) }).game[id] ?? Number.NaN;

export const divisionOfLabour = societal("divisionOfLabour");
export const keepingToATrade = societal("keepingToATrade");
