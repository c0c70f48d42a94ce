import { messageOf } from "../../common/errors.js";
import { readCatalogue } from "../catalogue.js";
import { SQLITE } from "../dialect.js";
import { appliedIn, migrate } from "../migrate.js";
import { type Client, withClient } from "../sqlite.js";
import { fill } from "./fill.js";
import type { Batch, Contents, Kind, Table, Value } from "./format.js";
import { misfit, orphaned, readBackup } from "./read.js";
import { ROWS_AT_ONCE, type Snapshot } from "./snapshot.js";
import { Counters, tablesOf } from "./tables.js";

// How SQLite holds what a backup holds.

async function tablesIn(client: Client): Promise<Table[]> {
  const rowsOf = async (sql: string): Promise<object[]> => (await client.execute(sql)).rows.map((row) => ({ ...row }));
  const counters = Counters.parse(await rowsOf(`SELECT name AS "table", seq AS "lastId" FROM sqlite_sequence`));
  return tablesOf(await readCatalogue(SQLITE, rowsOf), counters);
}

/** SQL that reads a column. A time may have been stored as milliseconds, or as text with or without a zone. */
function reading(name: string, kind: Kind): string {
  const column = `"${name}"`;
  if (kind === "json") return `CAST(${column} AS TEXT)`;
  if (kind !== "time") return column;
  const iso = (time: string): string => `strftime('%Y-%m-%dT%H:%M:%fZ', ${time})`;
  return `iif(typeof(${column}) = 'text', ${iso(column)}, ${iso(`${column} / 1000.0, 'unixepoch'`)})`;
}

function fromStored(value: unknown, kind: Kind): Value {
  if (value instanceof ArrayBuffer) return Buffer.from(value).toString("base64");
  return kind === "boolean" && value !== null ? Boolean(value) : (value as Value);
}

function toStored(value: Value, kind: Kind | undefined): Value | Buffer {
  if (typeof value !== "string") return value;
  if (kind === "bytes") return Buffer.from(value, "base64");
  // Times are compared as text, so they must be spelt as Prisma spells them.
  return kind === "time" ? new Date(value).toISOString().replace("Z", "+00:00") : value;
}

async function* pagesOf(client: Client, { table, columns }: Table): AsyncGenerator<Value[][]> {
  const kinds = Object.values(columns);
  const list = Object.entries(columns).map(([name, kind]) => reading(name, kind));
  const sql = `SELECT rowid, ${list.join(", ")} FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`;
  for (let after = Number.MIN_SAFE_INTEGER; ; ) {
    const { rows } = await client.execute({ sql, args: [after] });
    if (rows.length === 0) return;
    yield rows.map((row) => kinds.map((kind, at) => fromStored(row[at + 1], kind)));
    after = Number(rows.at(-1)?.[0]);
  }
}

/** One read transaction sees one moment, and holds up no writer. */
export function withEmbeddedSnapshot<Result>(
  url: string,
  use: (snapshot: Snapshot) => Promise<Result>,
): Promise<Result> {
  return withClient(url, async (client) => {
    await client.execute("BEGIN");
    try {
      const [migrations, tables] = [await appliedIn(client), await tablesIn(client)];
      return await use({ migrations, tables, pagesOf: (table) => pagesOf(client, table) });
    } finally {
      await client.execute("ROLLBACK").catch(() => {});
    }
  });
}

async function insert(client: Client, { table: { table, columns }, rows }: Batch): Promise<void> {
  const [names, kinds] = [Object.keys(columns).map((name) => `"${name}"`), Object.values(columns)];
  const marks = `(${names.map(() => "?").join(",")})`;
  await client.execute({
    sql: `INSERT INTO "${table}" (${names.join(",")}) VALUES ${rows.map(() => marks).join(",")}`,
    args: rows.flatMap((row) => row.map((value, at) => toStored(value, kinds[at]))),
  });
}

async function setCounter(client: Client, { table, lastId }: Table): Promise<void> {
  if (lastId === undefined) return;
  await client.execute({ sql: "DELETE FROM sqlite_sequence WHERE name = ?", args: [table] });
  await client.execute({ sql: "INSERT INTO sqlite_sequence VALUES (?, ?)", args: [table, BigInt(lastId)] });
}

/** Fills a new database that has the tables of the version which wrote the backup, and then migrates it. */
export async function loadEmbedded(url: string, file: string): Promise<Contents> {
  const contents = await withClient(url, (client) =>
    fill(file, readBackup(file), {
      async prepare(migrations) {
        await migrate(url, migrations);
        // Nothing here has to outlive a crash, and the links are checked at the end.
        await client.executeMultiple("PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF");
        return tablesIn(client);
      },
      insert: (batch) =>
        insert(client, batch).catch((error: unknown) => {
          throw messageOf(error).includes("SQLITE_CONSTRAINT") ? misfit(file, batch.table) : error;
        }),
      async finish(tables) {
        const orphans = await client.execute("SELECT 1 FROM pragma_foreign_key_check LIMIT 1");
        if (orphans.rows.length > 0) throw orphaned(file);
        for (const table of tables) await setCounter(client, table);
      },
    }),
  );
  await migrate(url);
  return contents;
}
