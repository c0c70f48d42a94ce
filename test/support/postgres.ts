import { randomBytes } from "node:crypto";
import { once } from "es-toolkit";
import { onTestFinished } from "vitest";
import { withPostgres } from "../../src/store/postgres/client.js";
import { migratePostgres } from "../../src/store/postgres/migrate.js";

/** Set by `npm run test:postgres`. Tests that could use either database then use this server. */
export const POSTGRES = process.env.TEST_POSTGRES_URL ? new URL(process.env.TEST_POSTGRES_URL) : undefined;

function asAdmin(sql: string) {
  if (!POSTGRES) throw new Error("This test needs PostgreSQL. Use npm run test:postgres.");
  return withPostgres(POSTGRES, (client) => client.query(sql));
}

async function create(template: string): Promise<URL> {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await asAdmin(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  return new URL(name, POSTGRES);
}

/** A database with no tables, for the current test. */
export async function barePostgres(template = "template0"): Promise<URL> {
  const url = await create(template);
  onTestFinished(async () => void (await asAdmin(`DROP DATABASE IF EXISTS ${url.pathname.slice(1)} WITH (FORCE)`)));
  return url;
}

const migrated = once(async () => {
  const url = await create("template0");
  await migratePostgres(url);
  return url.pathname.slice(1);
});

/** A database with empty tables. Copying one is quicker than migrating it again. */
export const emptyPostgres = async (): Promise<URL> => barePostgres(await migrated());
