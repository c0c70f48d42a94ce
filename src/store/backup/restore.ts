import { existsSync } from "node:fs";
import { join } from "node:path";
import { isEqual } from "es-toolkit";
import { messageOf, UserError } from "../../common/errors.js";
import { databaseFile, explained, putInPlace, urlOf } from "../folder.js";
import { lockData } from "../lock.js";
import { migrate } from "../migrate.js";
import { scratchFolder } from "../scratch.js";
import { type Client, snapshot, withClient } from "../sqlite.js";
import type { Contents, Table } from "./format.js";
import { type Batch, damaged, readBackup } from "./read.js";
import { tablesIn, toStored } from "./tables.js";

async function insert(client: Client, { table: { table, columns }, rows }: Batch): Promise<void> {
  if (rows.length === 0) return;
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

/** Fills a new database that has the tables of the version which wrote the backup. */
async function load(file: string, url: string, client: Client): Promise<Contents> {
  const contents = { madeAt: "", games: 0, rows: 0 };
  let expected: Table[] = [];
  const loaded = new Map<string, Table>();
  for await (const part of readBackup(file)) {
    if ("migrations" in part) {
      contents.madeAt = part.madeAt;
      await migrate(url, part.migrations);
      expected = await tablesIn(client);
      // Nothing here has to outlive a crash, and the links are checked at the end.
      await client.executeMultiple("PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF");
      continue;
    }
    const { table, columns } = part.table;
    // This also keeps any name but the schema's own out of the SQL.
    if (!expected.some((own) => own.table === table && isEqual(own.columns, columns)))
      throw damaged(file, "a table does not fit the version that it names");
    await insert(client, part).catch((error: unknown) => {
      throw messageOf(error).includes("SQLITE_CONSTRAINT") ? damaged(file, `a row of ${table} does not fit`) : error;
    });
    loaded.set(table, part.table);
    contents.rows += part.rows.length;
    if (table === "Game") contents.games += part.rows.length;
  }
  if (loaded.size < expected.length) throw damaged(file, "a table is missing");
  const orphans = await client.execute("SELECT 1 FROM pragma_foreign_key_check LIMIT 1");
  if (orphans.rows.length > 0) throw damaged(file, "a row belongs to one that is missing");
  for (const table of loaded.values()) await setCounter(client, table);
  return contents;
}

async function build(folder: string, file: string): Promise<Contents> {
  const draft = scratchFolder(folder);
  try {
    const url = urlOf(draft.path);
    const contents = await withClient(url, (client) => load(file, url, client));
    await migrate(url);
    // The draft is two files, and libsql may still have them open.
    await snapshot(url, join(draft.path, "whole"));
    putInPlace(join(draft.path, "whole"), databaseFile(folder));
    return contents;
  } finally {
    draft.remove();
  }
}

/** Gives a folder with no database the one in a backup, migrated to this version: all of it or nothing. */
export async function restore(folder: string, file: string): Promise<Contents> {
  const unlock = await lockData(folder);
  try {
    // A log that has lost its database would be played into the new one.
    const inTheWay = ["", "-wal"].map((end) => databaseFile(folder) + end).find(existsSync);
    if (inTheWay)
      throw new UserError(
        `${inTheWay} exists, and a restore never replaces data. Move its folder away, or set CASTAWAYS_DATA to a new one.`,
      );
    return await explained(
      `${file} could not be restored into ${folder}`,
      "Nothing was restored. The disk needs room for the database twice over.",
      () => build(folder, file),
    );
  } finally {
    await unlock();
  }
}
