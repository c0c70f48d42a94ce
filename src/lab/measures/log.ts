import type { EventKind, EventOf, GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";

/** Any kind of event, where only its type matters. */
export type Kind = Pick<EventKind, "type">;

export function among(...kinds: Kind[]): (event: GameEvent) => boolean {
  const types = new Set(kinds.map(({ type }) => type));
  return ({ type }) => types.has(type);
}

/** A game's events, grouped once, since every measure wants only a few of them. Every list is oldest first. */
export class Log {
  // Maps, since a character can be called "constructor".
  readonly #byType = new Map<string, GameEvent[]>();
  readonly #byActor = new Map<ActorId, GameEvent[]>();

  constructor(readonly events: GameEvent[]) {
    for (const event of events) {
      const { type, actor } = event;
      this.#byType.get(type)?.push(event) ?? this.#byType.set(type, [event]);
      if (actor) this.#byActor.get(actor)?.push(event) ?? this.#byActor.set(actor, [event]);
    }
  }

  of<Data>({ type }: EventKind<Data>): EventOf<Data>[] {
    return (this.#byType.get(type) ?? []) as EventOf<Data>[];
  }

  any(...kinds: Kind[]): GameEvent[] {
    return kinds.flatMap(({ type }) => this.#byType.get(type) ?? []).sort((a, b) => a.id - b.id);
  }

  by<Data>(actor: ActorId, kind: EventKind<Data>): EventOf<Data>[] {
    return this.of(kind).filter((event) => event.actor === actor);
  }

  allBy(actor: ActorId): GameEvent[] {
    return this.#byActor.get(actor) ?? [];
  }
}
