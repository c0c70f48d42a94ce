import { Logger as EngineLogger, runMigrations, runTaskList, type WorkerPool } from "graphile-worker";
import type { Logger } from "pino";
import { reaching } from "./client.js";
import type { Postgres } from "./connect.js";
import { TURN_TASK, TurnJob } from "./jobs.js";

/** A new job is announced, and so is taken at once. One that was freed or handed back is found by polling. */
const POLL_MS = 1000;

const TUNING = {
  // One fetcher serves every slot. Without it each slot polls, and dies with a trace on the console if a poll fails.
  localQueue: { size: 1, ttl: POLL_MS },
  // Without a batch, a failure to mark a job as done would be an unhandled rejection. With one, the pool stops.
  completeJobBatchDelay: 0,
  failJobBatchDelay: 0,
};

/** Its errors are those of the connection, which the store reports with their cure. */
const quietly = (log: Logger): EngineLogger =>
  new EngineLogger(() => (level, message) => level === "error" && log.debug(`Job engine: ${message}`));

/** graphile-worker keeps its tables in a schema of its own. */
export function prepareEngine({ url, pool, locks }: Postgres, log: Logger): Promise<void> {
  return reaching(url, () => locks.alone("job engine", () => runMigrations({ pgPool: pool, logger: quietly(log) })));
}

/** Hands up to `concurrency` jobs at a time to `play`. */
export function startEngine(
  { pool }: Postgres,
  log: Logger,
  concurrency: number,
  play: (job: TurnJob) => Promise<void>,
): WorkerPool {
  return runTaskList(
    { concurrency, pollInterval: POLL_MS, noHandleSignals: true, logger: quietly(log), preset: { worker: TUNING } },
    { [TURN_TASK]: (payload) => play(TurnJob.parse(payload)) },
    pool,
  );
}
