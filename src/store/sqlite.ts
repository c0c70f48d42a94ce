import { PrismaLibSql } from "@prisma/adapter-libsql";

// SQLite without Prisma's models, for work that must suit any version's tables.

export const BUSY_TIMEOUT = "PRAGMA busy_timeout = 10000";
/**
 * For the bot's connection. A commit is safe from the death of the process once it is written. Waiting for the disk
 * too would stop the event loop some 35 times a turn, so that is left to checkpoints.
 */
export const PRAGMAS = [BUSY_TIMEOUT, "PRAGMA synchronous = NORMAL"];

export type Client = ReturnType<PrismaLibSql["createClient"]>;

export const openClient = (url: string): Client => new PrismaLibSql({ url }).createClient({ url });

export async function withClient<Result>(url: string, use: (client: Client) => Promise<Result>): Promise<Result> {
  const client = openClient(url);
  try {
    await client.execute(BUSY_TIMEOUT);
    return await use(client);
  } finally {
    client.close();
  }
}

/** Copies the database as it stands at one moment, even while another process writes to it. */
export async function snapshot(url: string, file: string): Promise<void> {
  await withClient(url, (client) => client.execute({ sql: "VACUUM INTO ?", args: [file] }));
}
