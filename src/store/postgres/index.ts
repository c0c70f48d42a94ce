import type { Database } from "../database.js";
import { reaching, withPostgres } from "./client.js";
import { connectToPostgres, type PostgresDatabase } from "./connect.js";
import { stateOf } from "./health.js";
import { fromOlder, migratePostgres } from "./migrate.js";

export async function openPostgres(url: URL): Promise<PostgresDatabase> {
  await migratePostgres(url);
  return connectToPostgres(url);
}

export const stateAt = (url: URL): ReturnType<typeof stateOf> =>
  withPostgres(url, (client) => reaching(url, () => stateOf(client)));

/** Lends a database that refuses writes. */
export async function readPostgres<Result>(url: URL, read: (database: Database) => Promise<Result>): Promise<Result> {
  if ((await stateAt(url)) !== "current") throw fromOlder(url);
  const database = connectToPostgres(url, {
    name: "castaways reader",
    admit: (client) => client.query("SET default_transaction_read_only = on"),
  });
  try {
    return await read(database);
  } finally {
    await database.close();
  }
}
