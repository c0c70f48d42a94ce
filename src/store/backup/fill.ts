import { isEqual } from "es-toolkit";
import type { Batch, Contents, Part, Table } from "./format.js";
import { damaged } from "./read.js";

/** A database that is being restored. */
export interface Target {
  /** Resolves to the tables that it expects. */
  prepare(migrations: string[]): Promise<Table[]>;
  insert(batch: Batch): Promise<void>;
  /** Checks the links between rows, and sets the id counters. */
  finish(tables: Table[]): Promise<void>;
}

/** `file` is the backup that the parts came from. */
export async function fill(file: string, parts: AsyncIterable<Part>, target: Target): Promise<Contents> {
  const contents = { madeAt: "", games: 0, rows: 0 };
  let expected: Table[] = [];
  const loaded = new Map<string, Table>();
  for await (const part of parts) {
    if ("migrations" in part) {
      contents.madeAt = part.madeAt;
      expected = await target.prepare(part.migrations);
      continue;
    }
    const { table, columns } = part.table;
    // This also keeps any name but the schema's own out of the SQL.
    if (!expected.some((own) => own.table === table && isEqual(own.columns, columns)))
      throw damaged(file, "a table does not fit the version that it names");
    if (part.rows.length > 0) await target.insert(part);
    loaded.set(table, part.table);
    contents.rows += part.rows.length;
    if (table === "Game") contents.games += part.rows.length;
  }
  if (loaded.size < expected.length) throw damaged(file, "a table is missing");
  await target.finish([...loaded.values()]);
  return contents;
}
