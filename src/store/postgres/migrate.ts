import { createHash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { difference } from "es-toolkit";
import type pg from "pg";
import { UserError } from "../../common/errors.js";
import { PACKAGE_ROOT } from "../../common/package-root.js";
import { knownMigrations } from "../migrate.js";
import { reaching, withPostgres } from "./client.js";
import { lockKey } from "./locks.js";

const FOLDER = join(PACKAGE_ROOT, "prisma", "postgres", "migrations");

// Prisma's own table, so that its command-line tools agree with what is applied here.
const CREATE_LOG = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY, "checksum" VARCHAR(64) NOT NULL, "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL, "logs" TEXT, "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(), "applied_steps_count" INTEGER NOT NULL DEFAULT 0)`;

/** Each has the name of the embedded database's that gives the same tables. The first does the work of all up to it. */
export const postgresMigrations = (): string[] => knownMigrations(FOLDER);

/** Oldest first. Data from a newer version is refused. */
export async function appliedInPostgres(client: pg.ClientBase): Promise<string[]> {
  const log = await client.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (log.rows.length === 0) return [];
  const { rows } = await client.query<{ migration_name: string }>('SELECT "migration_name" FROM "_prisma_migrations"');
  const applied = rows.map((row) => row.migration_name);
  if (difference(applied, postgresMigrations()).length > 0)
    throw new UserError(
      "This database was written by a newer Castaways, or by another program. Update, or set DATABASE_URL to another.",
    );
  return applied.sort();
}

/** Makes other processes' migrations wait until this client has gone. */
export async function holdMigrations(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_lock(${lockKey("'migrations'")})`);
}

/** Applies them within the client's open transaction. */
export async function applyMigrations(client: pg.ClientBase, names: string[]): Promise<void> {
  await client.query(CREATE_LOG);
  for (const name of names) {
    const sql = readFileSync(join(FOLDER, name, "migration.sql"), "utf8");
    await client.query(sql);
    await client.query(
      `INSERT INTO "_prisma_migrations" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
       VALUES ($1, $2, now(), $3, 1)`,
      [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
    );
  }
}

/** Applies the pending migrations: all or none, and once however many processes start together. */
export function migratePostgres(url: URL): Promise<void> {
  return withPostgres(url, (client) =>
    reaching(url, async () => {
      await holdMigrations(client);
      const pending = difference(postgresMigrations(), await appliedInPostgres(client));
      if (pending.length === 0) return;
      await client.query("BEGIN");
      await applyMigrations(client, pending);
      await client.query("COMMIT");
    }),
  );
}
