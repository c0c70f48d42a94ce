import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";

/** The connections of a process that has just stopped take a moment to go. */
const LOOKS = 10;
const BETWEEN_LOOKS_MS = 100;

// A process that is still starting goes by another name, so it never stands in the way of one that starts with it.
const OTHERS = `SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
  AND (application_name = 'castaways' OR application_name LIKE 'castaways worker%') LIMIT 1`;

/** Whether a bot, worker or terminal game is connected. Within a transaction the answer would never change. */
export async function othersUsing(client: pg.ClientBase): Promise<boolean> {
  for (let look = 1; (await client.query(OTHERS)).rows.length > 0; look++) {
    if (look === LOOKS) return true;
    await sleep(BETWEEN_LOOKS_MS);
  }
  return false;
}
