import type { Database } from "../database.js";
import { connectToPostgres } from "./connect.js";
import { migratePostgres } from "./migrate.js";

export async function openPostgres(url: URL): Promise<Database> {
  await migratePostgres(url);
  return connectToPostgres(url);
}
