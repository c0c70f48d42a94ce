import { cpSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { restore } from "../../src/store/backup/restore.js";
import { backUp } from "../../src/store/backup/write.js";
import { dropOldCopies } from "../../src/store/copies.js";
import { hasDatabase, openDatabase } from "../../src/store/database.js";
import { examineDatabase } from "../../src/store/health.js";
import { migratePostgres } from "../../src/store/postgres/migrate.js";
import { MIGRATIONS, postgresMigrations } from "../../src/store/postgres/versions.js";
import { barePostgres, emptyPostgres } from "../support/postgres.js";
import { tempFolder } from "../support/temp-folder.js";
import { connected, sql } from "./support.js";

const NEXT = "29990101000000_next";
const COPY = `before-${NEXT}.jsonl.gz`;

/** A database with data, and a later version's migrations. */
async function beforeUpgrade(change = 'ALTER TABLE "Server" ADD COLUMN "extra" TEXT') {
  const [url, migrations, folder] = [await emptyPostgres(), tempFolder(), join(tempFolder(), "data")];
  cpSync(MIGRATIONS, migrations, { recursive: true });
  mkdirSync(join(migrations, NEXT));
  writeFileSync(join(migrations, NEXT, "migration.sql"), change);
  await sql(url, `INSERT INTO "Server" ("serverId") VALUES ('kept')`);
  return {
    ...{ url, folder, migrations },
    upgrade: (into = folder) => migratePostgres(url, into, migrations),
    isUpgraded: async () => "extra" in (await sql(url, 'SELECT * FROM "Server"'))[0],
  };
}

test("processes that start together on a new database all succeed, and copy nothing", async () => {
  const [url, folder] = [await barePostgres(), tempFolder()];
  const databases = await Promise.all(
    [1, 2, 3, 4].map(() => migratePostgres(url, folder).then(() => openDatabase(url))),
  );
  await Promise.all(databases.map((database) => database.close()));
  expect(await sql(url, "SELECT 1 FROM _prisma_migrations")).toHaveLength(postgresMigrations().length);
  expect(readdirSync(folder)).toEqual([]);
});

test("processes that start together make one copy, which the older version can restore", async () => {
  const { url, upgrade, isUpgraded } = await beforeUpgrade();
  const folders = [1, 2, 3, 4].map(() => tempFolder());
  await Promise.all(folders.map((folder) => upgrade(folder).then(() => connected(url, "castaways worker 1"))));
  expect(await isUpgraded()).toBe(true);
  const [folder = "", ...others] = folders.filter((folder) => readdirSync(folder).length > 0);
  expect(others).toEqual([]);

  const [copy, earlier] = [join(folder, "copies", COPY), await barePostgres()];
  expect(statSync(copy).mode & 0o077).toBe(0);
  await restore(earlier, copy);
  expect(await sql(earlier, 'SELECT "serverId" FROM "Server"')).toEqual([{ serverId: "kept" }]);
  dropOldCopies(folder, Date.now() + 6 * 86_400_000);
  expect(existsSync(copy)).toBe(true);
  dropOldCopies(folder, Date.now() + 8 * 86_400_000);
  expect(existsSync(copy)).toBe(false);
});

test.each(["castaways", "castaways worker 3f2a"])("no upgrade is made under %j", async (name) => {
  const { url, folder, upgrade, isUpgraded } = await beforeUpgrade();
  const other = await connected(url, name);
  await connected(await emptyPostgres(), name);
  await expect(upgrade()).rejects.toThrow(/older Castaways is still using it.*Stop every bot and worker/);
  expect([await isUpgraded(), existsSync(folder)]).toEqual([false, false]);
  await other.close();
  await upgrade();
  expect(await isUpgraded()).toBe(true);
});

test("with no copy there is no migration", async () => {
  const { url, folder, migrations, upgrade, isUpgraded } = await beforeUpgrade();
  writeFileSync(folder, "");
  await expect(upgrade()).rejects.toThrow(/no copy could be made.*Nothing was changed.*CASTAWAYS_DATA/);
  await expect(migratePostgres(url, undefined, migrations)).rejects.toThrow(
    /older Castaways. Start this version's bot/,
  );
  expect(await isUpgraded()).toBe(false);
});

test("a migration that fails changes nothing", async () => {
  const { upgrade, isUpgraded } = await beforeUpgrade('ALTER TABLE "Server" ADD COLUMN "extra" TEXT; SELECT 1 / 0');
  await expect(upgrade()).rejects.toThrow(/could not be upgraded.*division by zero.*Nothing was changed/);
  expect(await isUpgraded()).toBe(false);
});

test("data from a newer version is refused by everything", async () => {
  const { url, upgrade } = await beforeUpgrade();
  const file = join(tempFolder(), "backup.gz");
  await backUp(url, file);
  await upgrade();
  for (const use of [openDatabase, examineDatabase, hasDatabase, () => backUp(url, file), () => restore(url, file)])
    await expect(use(url)).rejects.toThrow(/newer Castaways.*DATABASE_URL/);
});
