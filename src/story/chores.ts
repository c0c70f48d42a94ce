import { partition } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { GameEvent, Namer } from "../engine/events.js";
import { Moved } from "../mechanics/land/go.js";
import { Met } from "../mechanics/land/sight.js";

interface Wording {
  /** The event's sentence, without its subject. */
  predicate(event: GameEvent): string;
  name: Namer;
}

/** One castaway's day, deed by deed. Of several walks in a row, only the last and those that led to something are told. */
export function dayOf(own: GameEvent[], round: GameEvent[], { predicate, name }: Wording): string[] {
  const causes = new Set(round.flatMap((event) => event.causes));
  const [meetings, work] = partition(own, (event) => event.type === Met.type && typeof event.other === "string");
  const told = work.filter(
    ({ id, type }, index) => type !== Moved.type || work[index + 1]?.type !== type || causes.has(id),
  );
  const deeds: string[] = [];
  // What has been done since the last walk: where it is told, and how often it was done.
  const onTheSpot = new Map<string, { place: number; count: number }>();
  for (const [index, event] of told.entries()) {
    const deed = predicate(event);
    if (Moved.is(event)) {
      onTheSpot.clear();
      deeds.push(
        told[index - 1]?.type === Moved.type ? `${deeds.pop()}, then to ${event.to} (${event.terrain})` : deed,
      );
      continue;
    }
    const { place, count } = onTheSpot.get(deed) ?? { place: deeds.length, count: 0 };
    onTheSpot.set(deed, { place, count: count + 1 });
    deeds[place] = count === 0 ? deed : `${deed} (${count + 1} times)`;
  }
  return meetings.length > 0 ? [...deeds, `meets ${allOf(meetings.map(({ other }) => name(String(other))))}`] : deeds;
}
