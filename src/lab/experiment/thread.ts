import { LRUCache } from "lru-cache";
import { workerData } from "piscina";
import type { Rules } from "../../engine/rules.js";
import { rulesOf } from "../../worlds/world.js";
import { playScripted } from "../played.js";
import type { GameResult } from "../result.js";
import { type Experiment, type Trial, worldOf } from "./plan.js";
import { resultOf } from "./scoring.js";

/** Much is worked out once for each `Rules`, so games of one world share theirs. */
const rulesByTable = new LRUCache<string, Rules>({ max: 50 });

export default function play(trial: Trial): GameResult {
  const experiment: Experiment = workerData;
  const world = worldOf(experiment, trial);
  const table = `${trial.condition}/${trial.table}`;
  const rules = rulesByTable.get(table) ?? rulesOf(world);
  rulesByTable.set(table, rules);
  return resultOf(experiment, trial, playScripted(world, trial.seed, rules));
}
