import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Contents, FORMAT, FORMAT_VERSION, type Part, type Table, type Value } from "./format.js";

export const ROWS_AT_ONCE = 200;

/** Its rows are about the processes that are running now. */
const LEASES = "Worker";

/** Either database at one moment, in a backup's terms. */
export interface Snapshot {
  migrations: string[];
  tables: Table[];
  pagesOf(table: Table): AsyncIterable<Value[][]>;
}

export async function* partsOf({ migrations, tables, pagesOf }: Snapshot): AsyncGenerator<Part> {
  yield { format: FORMAT, version: FORMAT_VERSION, madeAt: new Date().toISOString(), migrations };
  for (const table of tables) {
    yield { table, rows: [] };
    if (table.table !== LEASES) for await (const rows of pagesOf(table)) yield { table, rows };
  }
}

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

export async function dump(snapshot: Snapshot, file: string): Promise<Contents> {
  const contents = { madeAt: "", games: 0, rows: 0 };
  async function* text(): AsyncGenerator<string> {
    for await (const part of partsOf(snapshot)) {
      if ("migrations" in part) {
        contents.madeAt = part.madeAt;
        yield line(part);
        continue;
      }
      const { table, rows } = part;
      contents.rows += rows.length;
      if (table.table === "Game") contents.games += rows.length;
      yield rows.length === 0 ? line(table) : rows.map(line).join("");
    }
    yield line({ end: true, rows: contents.rows });
  }
  await pipeline(text, createGzip(), createWriteStream(file));
  return contents;
}
