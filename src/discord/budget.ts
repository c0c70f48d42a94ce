import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

/** A little over a second, since requests do not all take as long to arrive. */
const WINDOW_MS = 1050;

type Wait = (ms: number) => Promise<unknown>;

/** Lets requests go in the order that they came, and no more than `perSecond` in any second. */
export class Budget {
  readonly #slots: LimitFunction;
  readonly #heldMs: number;
  #rest: Promise<unknown> | undefined;

  constructor(
    perSecond: number,
    private readonly wait: Wait = (ms) => sleep(ms, undefined, { ref: false }),
  ) {
    this.#slots = pLimit(Math.max(1, Math.floor(perSecond)));
    this.#heldMs = WINDOW_MS / Math.min(1, perSecond);
  }

  /** Resolves when a request may go. */
  take(): Promise<void> {
    return new Promise((go) => {
      void this.#slots(async () => {
        await this.#rest;
        go();
        await this.wait(this.#heldMs);
      });
    });
  }

  /** For when Discord says that the limit has been passed all the same, as another process can cause. */
  rest(ms: number): void {
    this.#rest = this.wait(ms);
  }
}
