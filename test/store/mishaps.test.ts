import { copyFileSync, existsSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp } from "../../src/store/backup/write.js";
import { dropOldCopies } from "../../src/store/copies.js";
import { openDatabase } from "../../src/store/database.js";
import { databaseFile, urlOf } from "../../src/store/folder.js";
import { openStore } from "../../src/store/index.js";
import { Shredder } from "../../src/store/privacy/shredder.js";
import { withClient } from "../../src/store/sqlite.js";
import { tempFolder } from "../support/temp-folder.js";

async function stored() {
  const folder = tempFolder();
  const store = await openStore(folder);
  onTestFinished(store.close);
  await store.servers.choose("server", { timeZone: "Asia/Tokyo" });
  return { folder, store, log: `${databaseFile(folder)}-wal` };
}

test("a log whose database has been moved is not overwritten", async () => {
  const [{ log }, folder] = [await stored(), tempFolder()];
  copyFileSync(log, `${databaseFile(folder)}-wal`);
  await expect(openStore(folder)).rejects.toThrow(/is missing.*Move it back/);
  expect(statSync(`${databaseFile(folder)}-wal`).size).toBe(statSync(log).size);
});

test("on the way out, the data is all in the main file", async () => {
  const { store, log } = await stored();
  expect(statSync(log).size).toBeGreaterThan(0);
  await store.tidy();
  expect(statSync(log).size).toBe(0);
});

test("a damaged database is called damaged", async () => {
  const folder = tempFolder();
  writeFileSync(databaseFile(folder), "not SQLite ".repeat(100));
  await expect(openStore(folder)).rejects.toThrow(/It is damaged.*restore a backup/);
});

test("upkeep that meets another program's lock does not spoil later writes", async () => {
  const folder = tempFolder();
  const database = await openDatabase(folder);
  onTestFinished(() => database.close());
  await database.$queryRawUnsafe("PRAGMA busy_timeout = 0");
  await withClient(urlOf(folder), async (other) => {
    await other.execute("BEGIN IMMEDIATE");
    await expect(new Shredder(database).markDue()).rejects.toThrow();
    await other.execute("ROLLBACK");
  });
  await database.$transaction((tx) => tx.server.create({ data: { serverId: "server" } }));
  expect(
    await withClient(urlOf(folder), async (other) => (await other.execute("SELECT 1 FROM Server")).rows),
  ).toHaveLength(1);
});

test("a database with no games does not replace a backup", async () => {
  const { folder } = await stored();
  const file = join(tempFolder(), "nightly.jsonl.gz");
  await backUp(folder, file);
  await expect(backUp(folder, file)).rejects.toThrow(/has no games/);
});

test("the operator's own files are never tidied away", () => {
  const folder = tempFolder();
  const files = ["castaways-copy-monday", ".castaways-draft-notes.txt"].map((name) => join(folder, name));
  for (const file of files) {
    writeFileSync(file, "");
    utimesSync(file, 0, 0);
  }
  dropOldCopies(folder);
  expect(files.map(existsSync)).toEqual([true, true]);
});
