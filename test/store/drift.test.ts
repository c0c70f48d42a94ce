import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { postgresSchema, readSchema, SNAPSHOT } from "../../scripts/schema.js";
import { knownMigrations } from "../../src/store/migrate.js";
import { postgresMigrations } from "../../src/store/postgres/versions.js";

// These need no server. test/postgres/drift.test.ts looks at what the migrations make.

const CURE = "Write both databases' migrations with: npm run migration -- NAME";

const snapshot = (): string => readFileSync(SNAPSHOT, "utf8").replaceAll("\r\n", "\n");

function checkNames(sqlite: string[], postgres: string[]): void {
  expect(postgres, CURE).toEqual(sqlite.slice(sqlite.indexOf(postgres[0])));
}

test("PostgreSQL's migrations were written for this schema", () => {
  expect(snapshot(), CURE).toBe(postgresSchema());
});

test("a new column would be noticed, and a new comment would not", () => {
  const withLine = (line: string) => postgresSchema(readSchema().replace("model Game {\n", `$&  ${line}\n`));
  expect(withLine("extra Int")).not.toBe(postgresSchema());
  expect(withLine("/// A remark.")).toBe(postgresSchema());
});

test("from PostgreSQL's first migration on, each has a twin", () => {
  checkNames(knownMigrations(), postgresMigrations());
});

test("a migration without a twin would be noticed", () => {
  expect(() => checkNames(["1", "2", "3"], ["2"])).toThrow();
  expect(() => checkNames(["1", "2"], ["2", "3"])).toThrow();
  expect(() => checkNames(["1", "3"], ["2", "3"])).toThrow();
});
