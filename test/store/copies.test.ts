import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dropOldCopies } from "../../src/store/copies.js";
import { databaseFile, openDatabase } from "../../src/store/database.js";
import { urlOf } from "../../src/store/folder.js";
import { appliedIn, knownMigrations, migrate } from "../../src/store/migrate.js";
import { withClient } from "../../src/store/sqlite.js";
import { tempFolder } from "../support/temp-folder.js";

const DAY = 86_400_000;
const earlier = knownMigrations().slice(0, -1);
const open = async (folder: string) => (await openDatabase(folder)).close();

test("old data is copied before it is migrated, and new or current data is not", async () => {
  const [folder, other] = [tempFolder(), tempFolder()];
  await migrate(urlOf(folder), earlier);
  await withClient(urlOf(folder), (client) => client.execute("INSERT INTO Server (serverId) VALUES ('kept')"));
  await open(folder);
  const name = `before-${knownMigrations().at(-1)}.db`;
  expect(readdirSync(join(folder, "copies"))).toEqual([name]);

  renameSync(join(folder, "copies", name), databaseFile(other));
  await withClient(urlOf(other), async (client) => {
    expect(await appliedIn(client)).toEqual(earlier);
    expect((await client.execute("SELECT serverId FROM Server")).rows).toMatchObject([{ serverId: "kept" }]);
  });
  await open(folder);
  expect(readdirSync(join(folder, "copies"))).toEqual([]);
  const fresh = tempFolder();
  await open(fresh);
  expect(readdirSync(fresh)).not.toContain("copies");
});

test("with no copy there is no migration", async () => {
  const folder = tempFolder();
  await migrate(urlOf(folder), earlier);
  writeFileSync(join(folder, "copies"), "");
  await expect(open(folder)).rejects.toThrow(/no copy could be made.*Nothing was changed/);
  expect(await withClient(urlOf(folder), appliedIn)).toEqual(earlier);
});

test("the two newest copies are kept for a week, and other files are left alone", () => {
  const folder = tempFolder();
  const copies = join(folder, "copies");
  for (const path of [copies, join(folder, ".castaways-draft-aB3dE9")]) mkdirSync(path);
  for (const name of ["before-1_a.db", "before-2_b.db", "before-3_c.db", "mine.db"])
    writeFileSync(join(copies, name), "");
  dropOldCopies(folder, Date.now() + 6 * DAY);
  expect(readdirSync(copies)).toEqual(["before-2_b.db", "before-3_c.db", "mine.db"]);
  dropOldCopies(folder, Date.now() + 8 * DAY);
  expect(readdirSync(folder, { recursive: true })).toEqual(["copies", join("copies", "mine.db")]);
});
