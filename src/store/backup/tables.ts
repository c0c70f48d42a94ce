import { z } from "zod";
import type { Catalogue } from "../catalogue.js";
import type { Kind, Table } from "./format.js";

/** SQLite's types, and then PostgreSQL's. */
const KINDS: Record<string, Kind> = {
  ...{
    TEXT: "text",
    INTEGER: "number",
    REAL: "number",
    BOOLEAN: "boolean",
    DATETIME: "time",
    JSONB: "json",
    BLOB: "bytes",
  },
  ...{ INT4: "number", FLOAT8: "number", BOOL: "boolean", TIMESTAMP: "time", JSON: "json", BYTEA: "bytes" },
};

/** The highest id that each table has given out. */
export const Counters = z.array(z.object({ table: z.string(), lastId: z.coerce.number().int() }));

function kindOf({ table, name, type }: Catalogue["columns"][number]): Kind {
  const kind = KINDS[type];
  if (!kind) throw new Error(`${table}.${name} is a ${type}, which a backup cannot hold`);
  return kind;
}

/** Parents come before their children. */
export function tablesOf({ columns, links }: Catalogue, counters: z.infer<typeof Counters> = []): Table[] {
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
      lastId: counters.find((counter) => counter.table === table)?.lastId,
    }));
}
