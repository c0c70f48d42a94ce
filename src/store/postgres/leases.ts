import type pg from "pg";
import { LEASE_SECONDS } from "./jobs.js";
import type { Session } from "./session.js";

// Every time here is the database's, so machines need not agree on theirs.

/** A worker's connections go by this and its id. */
export const WORKER_PREFIX = "castaways worker ";

const A_LEASE_AGO = `now() - make_interval(secs => ${LEASE_SECONDS})`;

export async function takeLease(client: pg.ClientBase, id: string, models: string[]): Promise<void> {
  const sql = `INSERT INTO "Worker" ("id", "models", "seenAt") VALUES ($1, $2, now() AT TIME ZONE 'UTC')`;
  await client.query(sql, [id, models.join(",")]);
}

export async function hasLease(client: pg.ClientBase, id: string): Promise<boolean> {
  return (await client.query(`SELECT 1 FROM "Worker" WHERE "id" = $1`, [id])).rows.length > 0;
}

/** One that has run out can still be renewed, until it is reaped. Resolves to false after that. */
export async function renewLease(session: Session, id: string, poolId: string): Promise<boolean> {
  const sql = `UPDATE "Worker" SET "seenAt" = now(), "poolId" = $2 WHERE "id" = $1 RETURNING 1`;
  return (await session.query(sql, id, poolId)).length > 0;
}

export async function giveUpLease(session: Session, id: string): Promise<void> {
  await session.query(`DELETE FROM "Worker" WHERE "id" = $1`, id);
}

/** The games whose jobs this pool has held for longer than a lease. */
export async function longHeld(session: Session, poolId: string): Promise<string[]> {
  const sql = `SELECT "key" FROM graphile_worker.jobs WHERE locked_by = $1 AND locked_at < ${A_LEASE_AGO}`;
  return (await session.query<{ key: string }>(sql, poolId)).map(({ key }) => key);
}

/**
 * Frees the turns of workers whose lease has run out, and resolves to their number. Any worker may do this at any time.
 * A frozen one is cut off first. That frees its locks, and with no lease it cannot connect again to write anything.
 */
export async function reap(session: Session): Promise<number> {
  await session.query(`DELETE FROM "Worker" WHERE "seenAt" < ${A_LEASE_AGO}`);
  const orphans = await session.query<{ pool: string }>(
    `SELECT locked_by AS pool FROM graphile_worker.jobs
     WHERE locked_at < ${A_LEASE_AGO} AND locked_by NOT IN (SELECT "poolId" FROM "Worker")`,
  );
  const stillConnected = await session.query(
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE datname = current_database() AND starts_with(application_name, $1) AND backend_start < now()
       AND application_name NOT IN (SELECT $1 || "id" FROM "Worker")`,
    WORKER_PREFIX,
  );
  if (orphans.length === 0 || stillConnected.length > 0) return 0;
  await session.query(
    "SELECT graphile_worker.force_unlock_workers($1)",
    orphans.map(({ pool }) => pool),
  );
  return orphans.length;
}
