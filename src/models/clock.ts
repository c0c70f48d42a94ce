import { setTimeout } from "node:timers/promises";

/** All in milliseconds. Tests bring their own, so that they need not wait. */
export interface Clock {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
  timeout(milliseconds: number): AbortSignal;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  sleep: (milliseconds) => setTimeout(milliseconds),
  timeout: (milliseconds) => AbortSignal.timeout(Math.ceil(milliseconds)),
};
