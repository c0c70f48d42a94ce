import { sum } from "es-toolkit";

/**
 * Keeps an experiment under its cap, in micro-dollars. Each game is lent a share as its own budget, which the database
 * holds it to in whatever process its turns are played.
 */
export class Purse {
  readonly #lent = new Map<string, number>();

  /** `spentBy` is by the game's key. */
  constructor(
    readonly cap: number,
    private readonly spentBy: Map<string, number>,
  ) {}

  get spent(): number {
    return sum([...this.spentBy.values()]);
  }

  get left(): number {
    return Math.max(0, this.cap - this.spent - sum([...this.#lent.values()]));
  }

  /** The most that this game may have spent in all, if `atOnce` games are to share what is left. */
  lend(key: string, atOnce: number): number {
    const share = Math.floor(this.left / Math.max(1, atOnce - this.#lent.size));
    this.#lent.set(key, share);
    return (this.spentBy.get(key) ?? 0) + share;
  }

  settle(key: string, spent: number): void {
    this.#lent.delete(key);
    this.spentBy.set(key, spent);
  }
}
