import { xor } from "es-toolkit";
import { expect, test } from "vitest";
import { postgresSchema } from "../../scripts/schema.js";
import { postgresDiff } from "../../scripts/schema-diff.js";
import { urlOf } from "../../src/store/folder.js";
import { withPostgres } from "../../src/store/postgres/client.js";
import { OWN_TABLES } from "../../src/store/postgres/dialect.js";
import { withClient } from "../../src/store/sqlite.js";
import { dataFolder } from "../support/data-folder.js";
import { barePostgres, emptyPostgres } from "../support/postgres.js";
import { sql } from "./support.js";

// Each database is turned into a list of facts, so that a failure names those that differ.

const COLUMNS = `pg_class t JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum > 0 AND NOT c.attisdropped
  JOIN pg_type y ON y.oid = c.atttypid LEFT JOIN pg_attrdef d ON d.adrelid = t.oid AND d.adnum = c.attnum WHERE ${OWN_TABLES}`;

/** In PostgreSQL's own terms, with types, collations and enums' order. */
const EXACT = [
  `SELECT t.relname, c.attname, format_type(c.atttypid, c.atttypmod), c.attcollation::regcollation::text, c.attnotnull,
    pg_get_expr(d.adbin, d.adrelid) FROM ${COLUMNS}`,
  `SELECT pg_get_indexdef(i.indexrelid) FROM pg_class t JOIN pg_index i ON i.indrelid = t.oid WHERE ${OWN_TABLES}`,
  `SELECT t.relname, k.conname, pg_get_constraintdef(k.oid) FROM pg_class t JOIN pg_constraint k ON k.conrelid = t.oid
    WHERE ${OWN_TABLES} AND k.contype <> 'n'`,
  "SELECT enumtypid::regtype::text, string_agg(enumlabel, ',' ORDER BY enumsortorder) FROM pg_enum GROUP BY 1",
];

const names = (table: string, numbers: string): string => `(SELECT string_agg(a.attname, ',' ORDER BY n.at)
  FROM unnest(${numbers}) WITH ORDINALITY n(number, at) JOIN pg_attribute a ON a.attrelid = ${table} AND a.attnum = n.number)`;
const action = (column: string): string =>
  `CASE ${column} WHEN 'c' THEN 'CASCADE' WHEN 'n' THEN 'SET NULL' WHEN 'r' THEN 'RESTRICT' WHEN 'd' THEN 'SET DEFAULT' ELSE 'NO ACTION' END`;

const IN_SQLITES_TERMS = [
  `SELECT t.relname, c.attname,
    CASE WHEN y.typtype = 'e' THEN 'TEXT' ELSE '{"text": "TEXT", "int4": "INTEGER", "int8": "BIGINT", "float8": "REAL",
      "bool": "BOOLEAN", "timestamp": "DATETIME", "json": "JSONB", "bytea": "BLOB"}'::json ->> y.typname::text END,
    c.attnotnull::int,
    CASE WHEN pg_get_expr(d.adbin, d.adrelid) LIKE 'nextval%' THEN 'counter'
      ELSE regexp_replace(regexp_replace(pg_get_expr(d.adbin, d.adrelid), '^''(.*)''::integer$', '\\1'), '::[\\w"]+$', '') END
    FROM ${COLUMNS}`,
  `SELECT t.relname, 'key', ${names("t.oid", "k.conkey")} FROM pg_class t
    JOIN pg_constraint k ON k.conrelid = t.oid AND k.contype = 'p' WHERE ${OWN_TABLES}`,
  `SELECT t.relname, x.relname, i.indisunique::int, (i.indpred IS NOT NULL)::int, ${names("t.oid", "i.indkey")} FROM pg_class t
    JOIN pg_index i ON i.indrelid = t.oid AND NOT i.indisprimary JOIN pg_class x ON x.oid = i.indexrelid WHERE ${OWN_TABLES}`,
  `SELECT t.relname, ${names("t.oid", "k.conkey")}, p.relname, ${names("p.oid", "k.confkey")}, ${action("k.confdeltype")},
    ${action("k.confupdtype")} FROM pg_class t JOIN pg_constraint k ON k.conrelid = t.oid AND k.contype = 'f'
    JOIN pg_class p ON p.oid = k.confrelid WHERE ${OWN_TABLES}`,
];

const TABLES = "(SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*') t";
const SQLITE = [
  `SELECT t.name, c.name, c.type, c."notnull", iif(c.pk AND t.sql LIKE '%AUTOINCREMENT%', 'counter', c.dflt_value)
    FROM ${TABLES}, pragma_table_info(t.name) c`,
  `SELECT t.name, 'key', group_concat(c.name, ',' ORDER BY c.pk) FROM ${TABLES}, pragma_table_info(t.name) c WHERE c.pk GROUP BY 1`,
  `SELECT t.name, i.name, i."unique", i.partial, group_concat(c.name, ',' ORDER BY c.seqno)
    FROM ${TABLES}, pragma_index_list(t.name) i, pragma_index_info(i.name) c WHERE i.origin <> 'pk' GROUP BY 1, 2`,
  `SELECT t.name, group_concat(k."from", ',' ORDER BY k.seq), k."table", group_concat(k."to", ',' ORDER BY k.seq), k.on_delete,
    k.on_update FROM ${TABLES}, pragma_foreign_key_list(t.name) k GROUP BY t.name, k.id`,
];

async function factsFrom(queries: string[], run: (text: string) => Promise<{ rows: ArrayLike<unknown>[] }>) {
  const facts: string[] = [];
  for (const text of queries) facts.push(...(await run(text)).rows.map((row) => Array.from(row).join(" ")));
  return facts;
}

const postgresFacts = (url: URL, queries: string[]) =>
  withPostgres(url, (client) => factsFrom(queries, (text) => client.query({ text, rowMode: "array" })));

async function fromSchema(): Promise<string[]> {
  const url = await barePostgres();
  await sql(url, await postgresDiff(undefined, postgresSchema()));
  return postgresFacts(url, EXACT);
}

const fromSqlite = async (): Promise<string[]> =>
  withClient(urlOf(await dataFolder()), (client) => factsFrom(SQLITE, (text) => client.execute(text)));

const DRIFTS = [
  'CREATE TABLE "Extra" ("id" TEXT)',
  'ALTER TABLE "Game" DROP COLUMN "hostBudget"',
  'ALTER TABLE "Game" ALTER COLUMN "hostId" DROP NOT NULL',
  'ALTER TABLE "Game" ALTER COLUMN "sealed" SET DEFAULT true',
  'ALTER TABLE "Season" ALTER COLUMN "waiting" TYPE JSONB',
  'DROP INDEX "Game_liveChannel_key"; CREATE INDEX "Game_liveChannel_key" ON "Game" ("liveChannel")',
  'ALTER TABLE "Post" DROP CONSTRAINT "Post_gameId_fkey", ADD CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ON UPDATE CASCADE',
];

test.each([
  [
    "the schema",
    fromSchema,
    EXACT,
    [
      `ALTER TYPE "Platform" ADD VALUE 'post'`,
      'ALTER TABLE "Game" ALTER COLUMN "serverId" TYPE TEXT COLLATE "default"',
    ],
  ],
  ["the embedded database", fromSqlite, IN_SQLITES_TERMS, []],
])("a migrated server matches %s, and each kind of drift would show", async (_other, expected, queries, more) => {
  const [url, wanted] = [await emptyPostgres(), await expected()];
  const differences = async () => xor(await postgresFacts(url, queries), wanted);
  expect(wanted.length).toBeGreaterThan(300);
  expect(await differences()).toEqual([]);
  for (const drift of [...DRIFTS, ...more]) {
    const before = await differences();
    await sql(url, drift);
    expect((await differences()).length, drift).toBeGreaterThan(before.length);
  }
});
