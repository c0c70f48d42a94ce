import { sum } from "es-toolkit";
import type { Slice } from "../../engine/mechanic.js";
import type { Rules } from "../../engine/rules.js";
import type { GameState } from "../../engine/state.js";
import type { Values } from "../result.js";
import type { Conduct } from "./conduct.js";
import type { Log } from "./log.js";

export interface Finished {
  rules: Rules;
  state: GameState;
  log: Log;
}

/** One topic's figures. */
export interface Part {
  game?: Values;
  agent?: (conduct: Conduct) => Values;
}

export const sliceOf = <State>({ slices }: GameState, { id }: Slice<unknown, State>): State => slices[id] as State;

export const shareOf = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

export const meanOf = (values: number[]): number | null => shareOf(sum(values), values.length);
