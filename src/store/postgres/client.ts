import { noop } from "es-toolkit";
import pg from "pg";
import { messageOf, UserError } from "../../common/errors.js";
import { nameOf } from "../source.js";

// PostgreSQL without Prisma's models, for work that must suit any version's tables.

const OLDEST_SERVER = 14;

const CURES: [RegExp, string][] = [
  [
    /^28|password/,
    "Check the user name and password in DATABASE_URL. Write a password's @ : / ? # % as %40 and so on.",
  ],
  [/^3D000/, "Make it with `createdb`, or correct its name in DATABASE_URL."],
  [/^(42501|3F000)/, "Make the user in DATABASE_URL the owner of that database."],
  [/^53300/, "Raise the server's max_connections, or run fewer processes."],
  [/^25006/, "Point DATABASE_URL at the primary server, and not at a replica."],
  [/SSL|certificate/i, "Check `sslmode` and `sslrootcert` in DATABASE_URL against the server's set-up."],
];
const USUAL_CURE = "Check that the server is running, and that DATABASE_URL has its address.";

/** A SQLSTATE or a system error's code, and then the message. A name with several addresses fails with no message. */
export function describeFault(error: unknown): string {
  const { code, originalCode, originalMessage } = Object(error);
  return [originalCode ?? code, originalMessage ?? messageOf(error)].filter(Boolean).join(" ");
}

export function configFor(url: URL, name: string): pg.ClientConfig {
  // The address's own settings would win over those given beside it.
  const named = new URL(url);
  named.searchParams.set("application_name", name);
  return {
    connectionString: named.href,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/** Gives any failure its cause and cure. */
export async function reaching<Result>(url: URL, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = describeFault(error);
    const cure = CURES.find(([pattern]) => pattern.test(cause))?.[1] ?? USUAL_CURE;
    throw new UserError(`${nameOf(url)} cannot be used (${cause}). ${cure}`);
  }
}

export async function withPostgres<Result>(url: URL, use: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client(configFor(url, "castaways upkeep")).on("error", noop);
  try {
    await reaching(url, () => client.connect().then(() => requireFit(url, client)));
    return await use(client);
  } finally {
    await client.end();
  }
}

async function requireFit(url: URL, client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ version: number; encoding: string }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS version, current_setting('server_encoding') AS encoding",
  );
  const [{ version = 0, encoding = "" } = {}] = rows;
  if (version < OLDEST_SERVER)
    throw new UserError(`${nameOf(url)} is version ${version}. Castaways needs ${OLDEST_SERVER} or later.`);
  if (encoding !== "UTF8")
    throw new UserError(`${nameOf(url)} is in ${encoding}. Make a database with \`createdb -E UTF8 -T template0\`.`);
}
