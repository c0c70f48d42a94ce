import type pg from "pg";
import { type Catalogue, readCatalogue } from "../catalogue.js";
import { OWN_TABLES, POSTGRES_CATALOGUE } from "./dialect.js";

/** What starting the bot or running `doctor` writes, before anybody has used it. */
export const BOOKKEEPING = ["Worker", "Installation", "Call", "DailySpend"];

/** Each table's id counter. Its `lastId` is null until it has given one out. */
export const SEQUENCES = `SELECT t.relname::text AS "table", s.oid::regclass::text AS "sequence", pg_sequence_last_value(s.oid) AS "lastId"
  FROM pg_class t JOIN pg_depend d ON d.refobjid = t.oid AND d.classid = 'pg_class'::regclass
  JOIN pg_class s ON s.oid = d.objid AND s.relkind = 'S' WHERE ${OWN_TABLES}`;

export const catalogueOf = (client: pg.ClientBase): Promise<Catalogue> =>
  readCatalogue(POSTGRES_CATALOGUE, async (sql) => (await client.query(sql)).rows);

export async function tableNames(client: pg.ClientBase): Promise<string[]> {
  return [...new Set((await catalogueOf(client)).columns.map(({ table }) => table))];
}

/** Whether there is anything that a restore would replace. */
export async function holdsData(client: pg.ClientBase): Promise<boolean> {
  for (const table of await tableNames(client)) {
    if (BOOKKEEPING.includes(table)) continue;
    if ((await client.query(`SELECT 1 FROM ${client.escapeIdentifier(table)} LIMIT 1`)).rows.length > 0) return true;
  }
  return false;
}
