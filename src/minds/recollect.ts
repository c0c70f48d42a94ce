import { groupBy, partition, sortBy } from "es-toolkit";
import { namerOf } from "../engine/draft.js";
import type { GameEvent } from "../engine/events.js";
import { claims } from "../mechanics/claims/index.js";
import { promises } from "../mechanics/promises/index.js";
import type { Perception } from "./mind.js";

const MAX_EVENTS = 45;
/** The share of those that promises and claims may take, so that some talk is always left. */
const MAX_ON_RECORD = 30;
const ON_RECORD = new Set([...promises.events, ...claims.events].map(({ type }) => type));

/** Recent events in words, a line a turn. Others' chores are left out once they are stale. */
export function recollect({ rules, view, recent }: Perception, turnsBack: number): string[] {
  const name = namerOf(view.names);
  const worthTelling = (event: GameEvent): boolean => {
    const prominence = rules.kindOf(event)?.prominence;
    const age = view.turn - event.turn;
    const minor = prominence === "routine" || prominence === "aside";
    return prominence !== "unspoken" && age <= (minor && event.type !== "dream" ? 1 : turnsBack);
  };
  /** In a crowd, the highest ranks stay, and of those the latest. */
  const keep = (events: GameEvent[], most: number, rank: (event: GameEvent) => number): GameEvent[] =>
    sortBy(events, [rank]).slice(-most);
  const concernsMe = ({ actor, from, to }: GameEvent): number => Number([actor, from, to].flat().includes(view.me));
  const weight = (event: GameEvent): number => {
    const prominence = rules.kindOf(event)?.prominence;
    return prominence === "routine" ? 0 : prominence === "headline" || prominence === "aside" ? 2 : 1;
  };

  const told = recent.filter(worthTelling);
  const [formal, rest] = partition(told, ({ type }) => ON_RECORD.has(type));
  const onRecord = keep(formal, MAX_ON_RECORD, concernsMe);
  const kept = new Set([...onRecord, ...keep(rest, MAX_EVENTS - onRecord.length, weight)]);
  const byTurn = groupBy(
    told.filter((event) => kept.has(event)),
    ({ turn }) => turn,
  );
  return Object.entries(byTurn).flatMap(([turn, events]) => [
    `Turn ${turn}${Number(turn) === view.turn ? " (now)" : ""}:`,
    ...events.map((event) => `- ${rules.tell(event, name)}`),
  ]);
}
