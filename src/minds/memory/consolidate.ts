import { chunk, partition, sortBy, uniq } from "es-toolkit";
import { type GameEvent, witnessed } from "../../engine/events.js";
import { MEMORY_LENGTH, type Memory } from "./recalled.js";
import { doersOf, isMemorable, WEIGHTY, type Witness, weigh } from "./salience.js";
import { shorten, tell } from "./telling.js";

export const RECENT_EVENTS = 20;
const EVENTS_PER_DIGEST = 5;

/** The last event that has gone into long-term memory. */
export function lastConsolidated(memories: Memory[]): number {
  return Math.max(-1, ...memories.flatMap(({ kind, number }) => (kind === "digest" || kind === "event" ? number : [])));
}

export function memorable(events: GameEvent[], witness: Witness): GameEvent[] {
  return events.filter((event) => witnessed(event, witness.view.me) && isMemorable(event, witness));
}

/** Splits the events since the last consolidation into those that stay recent, and new long-term memories. */
export function consolidate(events: GameEvent[], witness: Witness): { recent: GameEvent[]; made: Memory[] } {
  const all = memorable(events, witness);
  const leaving = Math.ceil(Math.max(0, all.length - RECENT_EVENTS) / EVENTS_PER_DIGEST) * EVENTS_PER_DIGEST;
  const made = chunk(all.slice(0, leaving), EVENTS_PER_DIGEST).flatMap((group) => {
    const [weighty, slight] = partition(group, (event) => weigh(event, witness) >= WEIGHTY);
    return [...weighty.map((event) => memoryOf(event, witness)), ...digestOf(slight, witness)];
  });
  return { recent: all.slice(leaving), made };
}

export function memoryOf(event: GameEvent, witness: Witness): Memory {
  return {
    kind: "event",
    number: event.id,
    turn: event.turn,
    visibleFrom: witness.view.turn,
    text: shorten(`Turn ${event.turn}: ${tell(event, witness)}`, MEMORY_LENGTH),
    weight: weigh(event, witness),
    about: doersOf(event, witness),
  };
}

/** The weightiest of the events, as many as fit whole, in the order in which they happened. */
function digestOf(events: GameEvent[], witness: Witness): Memory[] {
  const last = events.at(-1);
  if (!last) return [];
  const since = events[0]?.turn;
  const heading = since === last.turn ? `Turn ${since}:` : `Turns ${since}-${last.turn}:`;
  const lines = new Map<GameEvent, string>();
  let room = MEMORY_LENGTH - heading.length;
  for (const event of sortBy(events, [(each) => -weigh(each, witness)])) {
    const line = lines.size === 0 ? shorten(tell(event, witness), room - 1) : tell(event, witness);
    if (line.length >= room) continue;
    lines.set(event, line);
    room -= line.length + 1;
  }
  const told = events.filter((event) => lines.has(event));
  return [
    {
      ...memoryOf(last, witness),
      kind: "digest",
      text: [heading, ...told.map((event) => lines.get(event))].join(" "),
      weight: Math.max(...told.map((event) => weigh(event, witness))),
      about: uniq(told.flatMap((event) => doersOf(event, witness))),
    },
  ];
}
