import { toMerged } from "es-toolkit";
import type { Stage } from "../../src/story/stage.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld } from "../../src/worlds/world.js";
import { simulate } from "./simulate.js";

/** A scripted game as it stands after each of its first turns. */
export function stagesOf({ agents, turns, size }: { agents: number; turns: number; size?: number }): Stage[] {
  const usual = castWorld(loadWorld(), { agents });
  const world = size ? toMerged(usual, { mechanics: { land: { size } } }) : usual;
  const stages: Stage[] = [];
  simulate(world, 1, {
    until({ rules, state }) {
      if (state.turn > 0) stages.push({ world, rules, state, open: true, minds: {} });
      return state.turn >= turns;
    },
  });
  return stages;
}
