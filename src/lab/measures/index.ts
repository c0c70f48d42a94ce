import type { ActorId } from "../../engine/state.js";
import type { Played } from "../played.js";
import type { GameResult, Values } from "../result.js";

export interface Measured extends Pick<GameResult, "values" | "novelty"> {
  agents: Record<ActorId, Values>;
}

export function measure(_game: Played): Measured {
  return { values: {}, novelty: [], agents: {} };
}
