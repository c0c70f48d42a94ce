import { attempt, mapValues } from "es-toolkit";
import { z } from "zod";
import type { Database, Transaction } from "../database.js";

// Export and erasure learn the tables from the database itself, so that a new one cannot be overlooked.

export type Row = Record<string, unknown>;

export interface Table {
  name: string;
  columns: string[];
  key: string[];
  json: string[];
  /** SQL for the server and the game that a row belongs to, where it belongs to one. */
  server: string | undefined;
  game: string | undefined;
}

const Columns = z.array(z.object({ table: z.string(), name: z.string(), type: z.string(), pk: z.coerce.number() }));
const Links = z.array(z.object({ table: z.string(), parent: z.string(), from: z.string(), to: z.string() }));

export async function readTables(database: Database): Promise<Table[]> {
  const columns = Columns.parse(await database.$queryRawUnsafe(database.dialect.columns));
  const links = Links.parse(await database.$queryRawUnsafe(database.dialect.links));

  function owner(table: string, column: "serverId" | "gameId"): string | undefined {
    if (table === "Game" && column === "gameId") return `"Game"."id"`;
    if (columns.some((found) => found.table === table && found.name === column)) return `"${table}"."${column}"`;
    const own = links.filter((link) => link.table === table);
    const parent = (own.find((link) => link.parent === "Game") ?? own[0])?.parent;
    const inherited = parent && owner(parent, column);
    const joined = own.flatMap((link) =>
      link.parent === parent ? `"${parent}"."${link.to}" = "${table}"."${link.from}"` : [],
    );
    return inherited && `(SELECT ${inherited} FROM "${parent}" WHERE ${joined.join(" AND ")})`;
  }

  return [...new Set(columns.map(({ table }) => table))].map((name) => {
    const own = columns.filter(({ table }) => table === name);
    return {
      name,
      columns: own.map((column) => column.name),
      key: own.flatMap((column) => (column.pk > 0 ? column.name : [])),
      json: own.flatMap((column) => (column.type.startsWith("JSON") ? column.name : [])),
      server: owner(name, "serverId"),
      game: owner(name, "gameId"),
    };
  });
}

/** Turns each ? into $1, $2 and so on, which both databases understand. */
export function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll("?", () => `$${++count}`);
}

/** JSON is fetched as text, because Prisma fails a whole query over one damaged value. That one stays text. */
export async function select(database: Transaction, table: Table, where: string, ...values: string[]): Promise<Row[]> {
  const list = table.columns.map((name) =>
    table.json.includes(name) ? `CAST("${name}" AS TEXT) AS "${name}"` : `"${name}"`,
  );
  const order = table.key.map((name) => `"${name}"`).join(", ") || "1";
  const sql = `SELECT ${list.join(", ")} FROM "${table.name}" WHERE ${where} ORDER BY ${order}`;
  return (await database.$queryRawUnsafe<Row[]>(numbered(sql), ...values)).map((row) =>
    mapValues(row, (value, name) => {
      if (typeof value === "bigint") return Number(value);
      if (typeof value !== "string" || !table.json.includes(name)) return value;
      const [damage, parsed] = attempt(() => JSON.parse(value));
      return damage ? value : parsed;
    }),
  );
}

export async function update(database: Transaction, table: Table, row: Row, patch: Row): Promise<void> {
  const equal = (names: string[]): string[] => names.map((name) => `"${name}" = ?`);
  await database.$executeRawUnsafe(
    numbered(
      `UPDATE "${table.name}" SET ${equal(Object.keys(patch)).join(", ")} WHERE ${equal(table.key).join(" AND ")}`,
    ),
    ...Object.entries(patch).map(([name, value]) => (table.json.includes(name) ? JSON.stringify(value) : value)),
    ...table.key.map((name) => row[name]),
  );
}
