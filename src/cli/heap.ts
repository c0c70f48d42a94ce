import { performance } from "node:perf_hooks";
import { setFlagsFromString } from "node:v8";

const LOOK_MS = 20_000;
/** Two minutes, so that a rush of campfires does not count as being busy. */
const LOOKS_KEPT = 6;
/** The share of its time that the event loop works, above which speed matters more than memory. */
const BUSY = 0.65;

/** How far the heap may grow past what is live, in per cent, before it is collected. */
const growthAt = (utilisation: number): number => (utilisation > BUSY ? 150 : 30);

const allow = (percent: number): void => setFlagsFromString(`--heap-growing-percent=${percent}`);

/**
 * For processes that run for months. Where there is room, V8 lets garbage grow to three times what is live. Collecting
 * sooner saves some 150 MB, but takes a fifth of the CPU that a process at full stretch has.
 */
export function collectGarbageSooner(): void {
  const looks = [performance.eventLoopUtilization()];
  allow(growthAt(0));
  setInterval(() => {
    allow(growthAt(performance.eventLoopUtilization(looks[0]).utilization));
    if (looks.push(performance.eventLoopUtilization()) > LOOKS_KEPT) looks.shift();
  }, LOOK_MS).unref();
}
