import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSchema } from "../../scripts/schema.js";
import { schemaDiff } from "../../scripts/schema-diff.js";
import { UserError } from "../../src/common/errors.js";
import { PACKAGE_ROOT } from "../../src/common/package-root.js";
import { openDatabase } from "../../src/store/database.js";
import { tempFolder } from "../support/temp-folder.js";

async function open(folder: string) {
  const database = await openDatabase(folder);
  onTestFinished(() => database.close());
  return database;
}

test("the migrations give the schema", async () => {
  const folder = tempFolder();
  await open(folder);
  const schema = readSchema();
  expect(await schemaDiff(join(folder, "castaways.db"), schema)).toBeUndefined();
});

test("opening again applies nothing twice", async () => {
  const folder = tempFolder();
  await open(folder);
  const applied = await (await open(folder)).$queryRaw`SELECT migration_name FROM _prisma_migrations`;
  const migrations = readdirSync(join(PACKAGE_ROOT, "prisma/migrations")).filter((name) => /^\d/.test(name));
  expect(applied).toHaveLength(migrations.length);
});

test("data from a newer version is refused", async () => {
  const folder = tempFolder();
  const database = await open(folder);
  await database.$executeRaw`INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('a', 'b', '29990101_next')`;
  await expect(openDatabase(folder)).rejects.toThrow(/newer Castaways.*CASTAWAYS_DATA/);
});

test.each(["with spaces", "hash#1", "100%", "a%20b", "île"])("the data folder can be called %j", async (name) => {
  const parent = tempFolder();
  expect(await (await open(join(parent, name))).game.count()).toBe(0);
  expect(readdirSync(parent)).toEqual([name]);
  expect(existsSync(join(parent, name, "castaways.db"))).toBe(true);
});

test("a file that is no database is named, and left as it is", async () => {
  const folder = tempFolder();
  const [file, content] = [join(folder, "castaways.db"), "Not a database. ".repeat(100)];
  writeFileSync(file, content);
  for (const path of [folder, file]) {
    const error = await openDatabase(path).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(String(error)).toContain("CASTAWAYS_DATA");
  }
  expect(readFileSync(file, "utf8")).toBe(content);
});

test("transactions leave no descriptors open", async () => {
  const database = await open(tempFolder());
  const descriptors = () => (existsSync("/dev/fd") ? readdirSync("/dev/fd").length : 0);
  const before = descriptors();
  for (let count = 0; count < 300; count++) await database.$transaction((tx) => tx.game.count());
  expect(descriptors() - before).toBeLessThan(10);
});
