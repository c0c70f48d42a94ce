import type { Stage } from "../../src/story/stage.js";
import { castWorld, type WorldFile } from "../../src/worlds/world.js";
import { simulate } from "./simulate.js";

/** A scripted game of any world, as it stands after each of its first turns. */
export function stagesIn(file: WorldFile, turns: number, agents?: number): Stage[] {
  const world = castWorld(file, { agents });
  const stages: Stage[] = [];
  simulate(world, 1, {
    until({ rules, state }) {
      if (state.turn > 0) stages.push({ world, rules, state, open: true, minds: {} });
      return state.turn >= turns;
    },
  });
  return stages;
}
