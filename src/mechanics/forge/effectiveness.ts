import { defineEvent, type GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";

/** Marks an earlier event as an action. Its `causes` are the actions that that one rested on. */
export const Traced = defineEvent<{ actor: ActorId; deed: number }>("traced", "unspoken", "", () => "");

/** Its `causes` are the actions that met the goal. */
export const GoalMet = defineEvent<{ goal: string }>(
  "goal_met",
  "headline",
  "🏁",
  (e) => `The goal is met: ${e.goal}.`,
);

/** An action, by the id of its event. */
export interface Deed {
  id: number;
  actor: ActorId;
  causes: number[];
}

export interface Effectiveness {
  /** The actions that lie on a causal chain to the goal. */
  useful: Deed[];
  total: number;
  /** From 0 to 1. */
  share: number;
}

/** Causal collaboration effectiveness. `met` holds the causes of the goal, and is absent for a failed task. */
export function effectiveness(deeds: Deed[], met: number[] | undefined): Effectiveness {
  const causes = new Map(deeds.map(({ id, causes }) => [id, causes]));
  const chain = new Set(met);
  // A Set also iterates over what is added meanwhile.
  for (const id of chain) for (const cause of causes.get(id) ?? []) chain.add(cause);
  const useful = deeds.filter(({ id }) => chain.has(id));
  return { useful, total: deeds.length, share: deeds.length > 0 ? useful.length / deeds.length : 0 };
}

/** The same figure, from nothing but a game's events. */
export function effectivenessOf(events: GameEvent[]): Effectiveness {
  const deeds = new Map<number, Deed>();
  for (const { deed: id, actor, causes } of events.filter(Traced.is))
    deeds.set(id, { id, actor, causes: [...(deeds.get(id)?.causes ?? []), ...causes] });
  return effectiveness([...deeds.values()], events.find(GoalMet.is)?.causes);
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)} %`;
