import { noop, sortBy } from "es-toolkit";
import type pg from "pg";
import { UserError } from "../../common/errors.js";
import type { Kind, Table, Value } from "../backup/format.js";
import { ROWS_AT_ONCE, type Snapshot } from "../backup/snapshot.js";
import { Counters, tablesOf } from "../backup/tables.js";
import type { Catalogue } from "../catalogue.js";
import { knownMigrations } from "../migrate.js";
import { nameOf } from "../source.js";
import { reaching, withPostgres } from "./client.js";
import { catalogueOf, SEQUENCES } from "./tables.js";
import { appliedInPostgres, MIGRATIONS } from "./versions.js";

/** SQL that reads a column. The driver would take a time, which is stored in UTC, for this machine's own. */
function reading(name: string, kind: Kind): string {
  if (kind === "time") return `to_char("${name}", 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
  return kind === "json" ? `"${name}"::text` : `"${name}"`;
}

async function* pagesOf(client: pg.Client, catalogue: Catalogue, { table, columns }: Table): AsyncGenerator<Value[][]> {
  const list = Object.entries(columns).map(([name, kind]) => reading(name, kind));
  const key = catalogue.columns.filter((column) => column.table === table && column.pk > 0);
  const order = sortBy(key, ["pk"]).map(({ name }) => `"${table}"."${name}"`);
  await client.query(
    `DECLARE page NO SCROLL CURSOR FOR SELECT ${list.join(", ")} FROM "${table}" ORDER BY ${order.join(", ") || 1}`,
  );
  for (;;) {
    const { rows } = await client.query<(Value | Buffer)[]>({
      text: `FETCH ${ROWS_AT_ONCE} FROM page`,
      rowMode: "array",
    });
    if (rows.length === 0) break;
    yield rows.map((row) => row.map((value) => (Buffer.isBuffer(value) ? value.toString("base64") : value)));
  }
  await client.query("CLOSE page");
}

/** One transaction sees one moment, and holds up no writer. */
export async function inSnapshot<Result>(
  client: pg.Client,
  use: (snapshot: Snapshot) => Promise<Result>,
  folder = MIGRATIONS,
): Promise<Result> {
  try {
    // The lock keeps a migration or a restore from changing the tables meanwhile.
    await client.query(
      'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; LOCK "_prisma_migrations" IN ACCESS SHARE MODE',
    );
    const applied = await appliedInPostgres(client, folder);
    const catalogue = await catalogueOf(client);
    const counters = Counters.parse((await client.query(SEQUENCES)).rows.filter(({ lastId }) => lastId !== null));
    return await use({
      // A backup names the embedded database's migrations, of which PostgreSQL's first stands for many.
      migrations: [...knownMigrations().filter((name) => name < (applied[0] ?? "")), ...applied],
      tables: tablesOf(catalogue, counters),
      pagesOf: (table) => pagesOf(client, catalogue, table),
    });
  } finally {
    await client.query("ROLLBACK").catch(noop);
  }
}

export function withPostgresSnapshot<Result>(url: URL, use: (snapshot: Snapshot) => Promise<Result>): Promise<Result> {
  return withPostgres(url, async (client) => {
    if ((await reaching(url, () => appliedInPostgres(client))).length === 0)
      throw new UserError(
        `${nameOf(url)} has no tables to back up. Set DATABASE_URL to the bot's database, or unset it to back up the embedded one.`,
      );
    return inSnapshot(client, use);
  });
}
