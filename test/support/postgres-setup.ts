import { startPostgres } from "../../scripts/postgres.js";

export default async function setUp(): Promise<() => void> {
  const server = await startPostgres();
  process.env.TEST_POSTGRES_URL = server.url.href;
  return server.remove;
}
