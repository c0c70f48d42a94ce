import { noop } from "es-toolkit";
import { Logger as EngineLogger, runMigrations, runTaskList, type TaskList, type WorkerPool } from "graphile-worker";
import type { Logger } from "pino";
import { reaching } from "./client.js";
import type { Postgres } from "./connect.js";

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
const quietly = (log: Logger, onError: () => void = noop): EngineLogger =>
  new EngineLogger(() => (level, message) => {
    if (level !== "error") return;
    log.debug(`Job engine: ${message}`);
    onError();
  });

/** The engine keeps its look-up of the tasks until their names change, even one that failed. */
function forgetLookUp(tasks: TaskList): void {
  const [stale, fresh] = "unused_a" in tasks ? ["unused_a", "unused_b"] : ["unused_b", "unused_a"];
  delete tasks[stale];
  tasks[fresh] = noop;
}

/** graphile-worker keeps its tables in a schema of its own. */
export function prepareEngine({ url, pool, locks }: Postgres, log: Logger): Promise<void> {
  return reaching(url, () => locks.alone("job engine", () => runMigrations({ pgPool: pool, logger: quietly(log) })));
}

/** Runs up to `concurrency` jobs at a time. */
export function startEngine({ pool }: Postgres, log: Logger, concurrency: number, tasks: TaskList): WorkerPool {
  const logger = quietly(log, () => forgetLookUp(tasks));
  return runTaskList(
    { concurrency, pollInterval: POLL_MS, noHandleSignals: true, logger, preset: { worker: TUNING } },
    tasks,
    pool,
  );
}
