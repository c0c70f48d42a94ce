import { createWriteStream, existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { UserError } from "../../common/errors.js";
import { databaseFile, explained, opening, putInPlace, urlOf } from "../folder.js";
import { appliedIn } from "../migrate.js";
import { scratchFolder } from "../scratch.js";
import { type Client, withClient } from "../sqlite.js";
import { type Contents, FORMAT, FORMAT_VERSION, Header, type Table } from "./format.js";
import { linesIn } from "./lines.js";
import { fromStored, reading, tablesIn } from "./tables.js";

const ROWS_AT_ONCE = 200;

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

async function* pagesOf(client: Client, { table, columns }: Table): AsyncGenerator<unknown[][]> {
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
async function dump(client: Client, file: string): Promise<Contents> {
  await client.execute("BEGIN");
  try {
    const migrations = await appliedIn(client);
    const contents = { madeAt: new Date().toISOString(), games: 0, rows: 0 };
    async function* text(): AsyncGenerator<string> {
      yield line({ format: FORMAT, version: FORMAT_VERSION, madeAt: contents.madeAt, migrations } satisfies Header);
      for (const table of await tablesIn(client)) {
        yield line(table);
        for await (const rows of pagesOf(client, table)) {
          contents.rows += rows.length;
          if (table.table === "Game") contents.games += rows.length;
          yield rows.map(line).join("");
        }
      }
      yield line({ end: true, rows: contents.rows });
    }
    await pipeline(text, createGzip(), createWriteStream(file));
    return contents;
  } finally {
    await client.execute("ROLLBACK").catch(() => {});
  }
}

async function mayReplace(file: string): Promise<boolean> {
  if (!existsSync(file)) return true;
  if (!statSync(file).isFile()) return false;
  try {
    for await (const first of linesIn(file)) return Header.safeParse(first).success;
  } catch {}
  return false;
}

/** Writes all that the folder's database holds, in the tables of whichever version wrote it. It changes no data. */
export async function backUp(folder: string, file: string): Promise<Contents> {
  const hasData = () => opening(folder, async () => (await withClient(urlOf(folder), appliedIn)).length > 0);
  if (!existsSync(databaseFile(folder)) || !(await hasData()))
    throw new UserError(`There is no database in ${folder} to back up. Set CASTAWAYS_DATA to the bot's data folder.`);
  if (!(await mayReplace(file))) throw new UserError(`${file} exists and is not a backup. Give another name.`);
  return explained(
    `No backup could be written to ${file}`,
    "Give a path in a folder that you can write to, on a disk with room. `doctor` checks the database.",
    async () => {
      const draft = scratchFolder(dirname(file));
      try {
        const contents = await withClient(urlOf(folder), (client) => dump(client, join(draft.path, "backup")));
        // A nightly job must not replace the last good backup just after the data is lost.
        if (contents.games === 0 && existsSync(file))
          throw new UserError(`The database in ${folder} has no games, so ${file} was kept. Give another name.`);
        putInPlace(join(draft.path, "backup"), file);
        return contents;
      } finally {
        draft.remove();
      }
    },
  );
}
