import { groupBy } from "es-toolkit";
import { namerOf } from "../engine/draft.js";
import type { GameEvent } from "../engine/events.js";
import type { Perception } from "./mind.js";

const MAX_EVENTS = 45;

/** Recent events in words, a line a turn. Others' chores are left out once they are stale. */
export function recollect({ rules, view, recent }: Perception, turnsBack: number): string[] {
  const name = namerOf(view.names);
  const worthTelling = (event: GameEvent): boolean => {
    const prominence = rules.kindOf(event)?.prominence;
    const age = view.turn - event.turn;
    const minor = prominence === "routine" || prominence === "aside";
    return prominence !== "unspoken" && age <= (minor && event.type !== "dream" ? 1 : turnsBack);
  };
  const byTurn = groupBy(recent.filter(worthTelling).slice(-MAX_EVENTS), ({ turn }) => turn);
  return Object.entries(byTurn).flatMap(([turn, events]) => [
    `Turn ${turn}${Number(turn) === view.turn ? " (now)" : ""}:`,
    ...events.map((event) => `- ${rules.tell(event, name)}`),
  ]);
}
