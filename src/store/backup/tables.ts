import { z } from "zod";
import type { Client } from "../sqlite.js";
import type { Kind, Table, Value } from "./format.js";

// How SQLite holds what a backup holds. Tables are learnt from the database, so that a new one cannot be overlooked.

const KINDS: Record<string, Kind> = {
  TEXT: "text",
  INTEGER: "number",
  REAL: "number",
  BOOLEAN: "boolean",
  DATETIME: "time",
  JSONB: "json",
  BLOB: "bytes",
};

const Columns = z.array(z.object({ table: z.string(), name: z.string(), type: z.string() }));
const Links = z.array(z.object({ table: z.string(), parent: z.string() }));
const Counters = z.array(z.object({ name: z.string(), seq: z.int() }));

function kindOf({ table, name, type }: z.infer<typeof Columns>[number]): Kind {
  const kind = KINDS[type];
  if (!kind) throw new Error(`${table}.${name} is a ${type}, which a backup cannot hold`);
  return kind;
}

/** Parents come before their children, for a database that checks each row as it comes. */
export async function tablesIn(client: Client): Promise<Table[]> {
  const rowsOf = async (sql: string) => (await client.execute(sql)).rows.map((row) => ({ ...row }));
  const columns = Columns.parse(
    await rowsOf(`SELECT t.name AS "table", c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
      WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name <> '_prisma_migrations' ORDER BY t.name, c.cid`),
  );
  const links = Links.parse(
    await rowsOf(`SELECT t.name AS "table", k."table" AS "parent"
      FROM sqlite_master t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'`),
  );
  const counters = Counters.parse(await rowsOf("SELECT name, seq FROM sqlite_sequence"));

  const seen = new Set<string>();
  function withParents(table: string): string[] {
    if (seen.has(table)) return [];
    seen.add(table);
    return [...links.flatMap((link) => (link.table === table ? withParents(link.parent) : [])), table];
  }
  return columns
    .flatMap(({ table }) => withParents(table))
    .map((table) => ({
      table,
      columns: Object.fromEntries(columns.flatMap((own) => (own.table === table ? [[own.name, kindOf(own)]] : []))),
      lastId: counters.find(({ name }) => name === table)?.seq,
    }));
}

/** SQL that reads a column. A time may have been stored as milliseconds, or as text with or without a zone. */
export function reading(name: string, kind: Kind): string {
  const column = `"${name}"`;
  if (kind === "json") return `CAST(${column} AS TEXT)`;
  if (kind !== "time") return column;
  const iso = (time: string): string => `strftime('%Y-%m-%dT%H:%M:%fZ', ${time})`;
  return `iif(typeof(${column}) = 'text', ${iso(column)}, ${iso(`${column} / 1000.0, 'unixepoch'`)})`;
}

export function fromStored(value: unknown, kind: Kind): unknown {
  if (value instanceof ArrayBuffer) return Buffer.from(value).toString("base64");
  return kind === "boolean" && value !== null ? Boolean(value) : value;
}

export function toStored(value: Value, kind: Kind | undefined): Value | Buffer {
  if (typeof value !== "string") return value;
  if (kind === "bytes") return Buffer.from(value, "base64");
  // Times are compared as text, so they must be spelt as Prisma spells them.
  return kind === "time" ? new Date(value).toISOString().replace("Z", "+00:00") : value;
}
