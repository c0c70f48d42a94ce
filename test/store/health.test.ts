import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { expect, test } from "vitest";
import { databaseFile } from "../../src/store/database.js";
import { examineDatabase } from "../../src/store/health.js";
import { dataFolder } from "../support/data-folder.js";
import { tempFolder } from "../support/temp-folder.js";

async function run(folder, sql) {
  const url = pathToFileURL(databaseFile(folder)).href;
  const client = new PrismaLibSql({ url }).createClient({ url });
  await client.executeMultiple(sql);
  client.close();
}

test("a sound database is reported, and nothing is added to its folder", async () => {
  const folder = await dataFolder();
  expect(await examineDatabase(folder)).toEqual({ state: "current", games: 0 });
  expect(readdirSync(folder)).toEqual(["castaways.db"]);
});

test("an older database is not migrated", async () => {
  const folder = tempFolder();
  const [first] = readdirSync("prisma/migrations").sort();
  await run(
    folder,
    `${readFileSync(join("prisma/migrations", first, "migration.sql"), "utf8")}
    CREATE TABLE _prisma_migrations (id, checksum, finished_at, migration_name, applied_steps_count);
    INSERT INTO _prisma_migrations (migration_name) VALUES ('${first}');`,
  );
  const before = readFileSync(databaseFile(folder));
  expect(await examineDatabase(folder)).toEqual({ state: "older", games: 0 });
  expect(readFileSync(databaseFile(folder)).equals(before)).toBe(true);
});

test("a newer database is refused", async () => {
  const folder = await dataFolder();
  await run(folder, "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('a', 'b', '9999_next')");
  await expect(examineDatabase(folder)).rejects.toThrow(/newer Castaways/);
});

test.each([
  ["is no database", () => "A shopping list. ".repeat(100)],
  ["is cut short", (bytes) => bytes.subarray(0, 10_000)],
  ["has a spoilt page", (bytes) => bytes.fill(0xff, 4096 * 5, 4096 * 6)],
])("a file that %s is called damaged", async (_how, spoil) => {
  const folder = await dataFolder();
  writeFileSync(databaseFile(folder), spoil(readFileSync(databaseFile(folder))));
  await expect(examineDatabase(folder)).rejects.toThrow(/is damaged.*restore a backup/);
});
