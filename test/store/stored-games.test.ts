import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/state.js";
import { restore } from "../../src/store/backup/restore.js";
import { openServer } from "../commands/server.js";
import { tempFolder } from "../support/temp-folder.js";

// Each is an unzipped backup of a half-played game, named for its last migration. Add to them, and never edit one.
const FOLDER = join(import.meta.dirname, "stored-games");

test.each(readdirSync(FOLDER))("the game in %s restores, verifies and plays on", async (name) => {
  const [folder, file] = [tempFolder(), join(tempFolder(), "backup.gz")];
  writeFileSync(file, gzipSync(readFileSync(join(FOLDER, name))));
  await restore(folder, file);
  const { channel, posts, logs, tick } = await openServer({ data: folder });
  const table = channel("beach");
  const { record } = await table.game();
  const verdict = record.rulesVersion === RULES_VERSION ? "same" : "other-rules";
  expect(await table.verdict()).toBe(verdict);

  await tick(600);
  await tick(600);
  expect(JSON.stringify(posts)).toContain("Still to be posted.");
  expect((await table.game()).record.turn).toBeGreaterThan(record.turn);
  expect(await table.run("Wren", "promises")).toContain("Mara");
  await table.stop();
  expect(await table.verdict()).toBe(verdict);
  expect(logs.filter((line) => !line.includes("usable reflection"))).toEqual([]);
});
