import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { UserError } from "../common/errors.js";
import { PACKAGE_ROOT } from "../common/package-root.js";

const FOLDER = join(PACKAGE_ROOT, "prisma", "migrations");
export const BUSY_TIMEOUT = "PRAGMA busy_timeout = 10000";

// Prisma's own table, so that its command-line tools agree with what is applied here.
const CREATE_LOG = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL, "checksum" TEXT NOT NULL, "finished_at" DATETIME, "migration_name" TEXT NOT NULL,
  "logs" TEXT, "rolled_back_at" DATETIME, "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0)`;

type Client = ReturnType<PrismaLibSql["createClient"]>;

async function pendingIn(client: Pick<Client, "execute">): Promise<string[]> {
  const known = readdirSync(FOLDER, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .sort();
  const log = await client.execute("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'");
  if (log.rows.length === 0) return known;
  const { rows } = await client.execute('SELECT "migration_name" FROM "_prisma_migrations"');
  const applied = rows.map((row) => String(row[0]));
  if (applied.some((name) => !known.includes(name)))
    throw new UserError("This data was written by a newer Castaways. Update, or set CASTAWAYS_DATA to another folder.");
  return known.filter((name) => !applied.includes(name));
}

async function withClient<Result>(url: string, use: (client: Client) => Promise<Result>): Promise<Result> {
  const client = new PrismaLibSql({ url }).createClient({ url });
  try {
    await client.execute(BUSY_TIMEOUT);
    return await use(client);
  } finally {
    client.close();
  }
}

export const needsMigrating = async (url: string): Promise<boolean> => (await withClient(url, pendingIn)).length > 0;

/** Copies the database as it stands at one moment, even while another process writes to it. */
export async function snapshot(url: string, file: string): Promise<void> {
  await withClient(url, (client) => client.execute({ sql: "VACUUM INTO ?", args: [file] }));
}

/** Creates the database if need be and applies the pending migrations, all or none. */
export function migrate(url: string): Promise<void> {
  return withClient(url, async (client) => {
    // With foreign keys on, rebuilding a table would delete its children's rows.
    for (const sql of ["PRAGMA journal_mode = WAL", "PRAGMA foreign_keys = OFF"]) await client.execute(sql);
    const transaction = await client.transaction("write");
    try {
      await transaction.execute(CREATE_LOG);
      for (const name of await pendingIn(transaction)) {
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
