import { createHash } from "node:crypto";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

export const MAX_SEED = 2 ** 31 - 1;

/** Seeded chance whose state can be saved with the game. */
export class Chance {
  readonly #generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** The parts are hashed, because neighbouring seeds would otherwise start with the same draws. */
  static from(...parts: (string | number)[]): Chance {
    const digest = createHash("sha256").update(JSON.stringify(parts)).digest();
    return new Chance([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
  }

  save(): number[] {
    return [...this.#generator.getState()];
  }

  /** Both ends are included. */
  between(low: number, high: number): number {
    return uniformInt(this.#generator, low, high);
  }

  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  odds(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error("There is nothing to pick from.");
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.between(0, rest.length - 1), 1));
  }
}
