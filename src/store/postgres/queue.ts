import type { Logger } from "pino";
import { type Store, storeOn } from "../index.js";
import { prepareEngine } from "./engine.js";
import { openPostgres } from "./index.js";
import { TurnJobs } from "./jobs.js";

/** The database for a process that hands turns to workers, and serves no shard. */
export async function openQueue(url: URL, log: Logger): Promise<{ store: Store; jobs: TurnJobs }> {
  const database = await openPostgres(url);
  await prepareEngine(database.postgres, log);
  return { store: storeOn(database), jobs: new TurnJobs(database) };
}
