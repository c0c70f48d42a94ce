import { withTimeout } from "es-toolkit";

/** Under the time-outs of Prometheus and of the container's health check. */
const PATIENCE_MS = 3000;

/** Undefined if the database fails or hangs, which is when monitoring must still answer. */
export function ifAnswered<Result>(query: () => Promise<Result>): Promise<Result | undefined> {
  return withTimeout(query, PATIENCE_MS).catch(() => undefined);
}
