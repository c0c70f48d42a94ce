import { connectToPostgres, type PostgresDatabase } from "./connect.js";
import { migratePostgres } from "./migrate.js";

export async function openPostgres(url: URL): Promise<PostgresDatabase> {
  await migratePostgres(url);
  return connectToPostgres(url);
}
