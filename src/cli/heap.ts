import { setFlagsFromString } from "node:v8";

/** For processes that run for months. Where there is room, V8 lets garbage grow to three times what is live. */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=40");
}
