import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { difference } from "es-toolkit";
import { UserError } from "../common/errors.js";
import { PACKAGE_ROOT } from "../common/package-root.js";
import { type Client, withClient } from "./sqlite.js";

const FOLDER = join(PACKAGE_ROOT, "prisma", "migrations");

// Prisma's own table, so that its command-line tools agree with what is applied here.
const CREATE_LOG = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL, "checksum" TEXT NOT NULL, "finished_at" DATETIME, "migration_name" TEXT NOT NULL,
  "logs" TEXT, "rolled_back_at" DATETIME, "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0)`;

export const knownMigrations = (folder = FOLDER): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .sort();

/** Oldest first. Data from a newer version is refused. */
export async function appliedIn(client: Pick<Client, "execute">): Promise<string[]> {
  const known = knownMigrations();
  const log = await client.execute("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'");
  if (log.rows.length === 0) return [];
  const { rows } = await client.execute('SELECT "migration_name" FROM "_prisma_migrations"');
  const applied = rows.map((row) => String(row[0]));
  if (applied.some((name) => !known.includes(name)))
    throw new UserError("This data was written by a newer Castaways. Update, or set CASTAWAYS_DATA to another folder.");
  return applied.sort();
}

const pendingIn = async (client: Pick<Client, "execute">, wanted = knownMigrations()): Promise<string[]> =>
  difference(wanted, await appliedIn(client));

export const needsMigrating = async (url: string): Promise<boolean> => (await withClient(url, pendingIn)).length > 0;

/** Creates the database if need be and applies the pending migrations, or those of them that are `wanted`: all or none. */
export function migrate(url: string, wanted?: string[]): Promise<void> {
  return withClient(url, async (client) => {
    // With foreign keys on, rebuilding a table would delete its children's rows.
    for (const sql of ["PRAGMA journal_mode = WAL", "PRAGMA foreign_keys = OFF"]) await client.execute(sql);
    const transaction = await client.transaction("write");
    try {
      await transaction.execute(CREATE_LOG);
      for (const name of await pendingIn(transaction, wanted)) {
        const sql = readFileSync(join(FOLDER, name, "migration.sql"), "utf8");
        await transaction.executeMultiple(sql);
        await transaction.execute({
          sql: `INSERT INTO "_prisma_migrations" ("id", "checksum", "finished_at", "migration_name", "applied_steps_count")
                VALUES (?, ?, current_timestamp, ?, 1)`,
          args: [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
        });
      }
      await transaction.commit();
    } finally {
      transaction.close();
    }
  });
}
