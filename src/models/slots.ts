import type { Caller, Purpose } from "./contract.js";

/** Calls that no turn waits for. */
export const isBackground = (purpose: Purpose): boolean => purpose === "reflection" || purpose === "interview";

/** Waiting calls, served one game at a time. */
class Rota {
  readonly #games = new Map<string, (() => void)[]>();

  add(game: string, start: () => void): void {
    this.#games.set(game, [...(this.#games.get(game) ?? []), start]);
  }

  take(): (() => void) | undefined {
    const [first] = this.#games;
    if (!first) return undefined;
    const [game, [start, ...rest]] = first;
    this.#games.delete(game);
    if (rest.length > 0) this.#games.set(game, rest);
    return start;
  }
}

/** One provider's limit on calls under way. Reflections and interviews go last, and leave a slot for a turn. */
export class Slots {
  readonly #urgent = new Rota();
  readonly #background = new Rota();
  #taken = 0;

  constructor(private readonly limit: number) {}

  async run<T>({ game, purpose }: Caller, call: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      (isBackground(purpose) ? this.#background : this.#urgent).add(game, start);
      this.#fill();
    });
    try {
      return await call();
    } finally {
      this.#taken--;
      this.#fill();
    }
  }

  #fill(): void {
    while (this.#taken < this.limit) {
      const spare = this.#taken < Math.max(1, this.limit - 1);
      const start = this.#urgent.take() ?? (spare ? this.#background.take() : undefined);
      if (!start) return;
      this.#taken++;
      start();
    }
  }
}
