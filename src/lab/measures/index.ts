import type { ActorId } from "../../engine/state.js";
import type { Played } from "../played.js";
import type { GameResult, Values } from "../result.js";
import { delivery } from "./delivery.js";
import { forge } from "./forge.js";
import { Log } from "./log.js";
import { words } from "./words.js";

export interface Measured extends Pick<GameResult, "values" | "novelty"> {
  agents: Record<ActorId, Values>;
}

export function measure({ world, rules, state, events }: Played): Measured {
  const finished = { rules, state, log: new Log(events) };
  const parts = [words, delivery, forge].map((part) => part(finished));
  const valuesOf = (actor: ActorId): Values => Object.assign({}, ...parts.map(({ agent }) => agent?.(actor)));
  return {
    values: Object.assign({}, ...parts.map(({ game }) => game)),
    novelty: [],
    agents: Object.fromEntries(world.cast.map(({ name }) => [name, valuesOf(name)])),
  };
}
