import { groupBy } from "es-toolkit";
import type { EventKind, EventOf, GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";

/** Any kind of event, where only its type matters. */
export type Kind = Pick<EventKind, "type">;

/** A game's events, grouped by type once, since every measure wants only a few types. */
export class Log {
  readonly #byType: Map<string, GameEvent[]>;

  constructor(readonly events: GameEvent[]) {
    this.#byType = new Map(Object.entries(groupBy(events, ({ type }) => type)));
  }

  of<Data>({ type }: EventKind<Data>): EventOf<Data>[] {
    return (this.#byType.get(type) ?? []) as EventOf<Data>[];
  }

  /** Oldest first. */
  any(kinds: Kind[]): GameEvent[] {
    return kinds.flatMap(({ type }) => this.#byType.get(type) ?? []).sort((a, b) => a.id - b.id);
  }

  by<Data>(actor: ActorId, kind: EventKind<Data>): EventOf<Data>[] {
    return this.of(kind).filter((event) => event.actor === actor);
  }
}
