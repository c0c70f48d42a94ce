import type { EventKind, GameEvent } from "../../../engine/events.js";
import type { Rules } from "../../../engine/rules.js";
import type { Links } from "../links.js";
import type { Stock } from "../stock.js";

export interface Inquiry {
  rules: Rules;
  links: Links;
  stock: Stock;
}

/** Is shown each event of a game in order, and adds the links that one subject knows of. */
export type Tracer = (inquiry: Inquiry) => (event: GameEvent) => void;

export const isAny = (event: GameEvent, kinds: Pick<EventKind, "type">[]): boolean =>
  kinds.some(({ type }) => type === event.type);

/** Events put by under a key, until they turn out to be causes. */
export class Notes {
  readonly #ids = new Map<string, number[]>();

  add(key: string, { id }: GameEvent): void {
    this.#ids.set(key, [...this.all(key), id]);
  }

  all(key: string): number[] {
    return this.#ids.get(key) ?? [];
  }

  last(key: string): number | undefined {
    return this.all(key).at(-1);
  }

  /** Returns them, and forgets them. */
  take(key: string): number[] {
    const ids = this.all(key);
    this.#ids.delete(key);
    return ids;
  }
}
