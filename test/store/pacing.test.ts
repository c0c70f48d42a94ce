import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../src/store/database.js";
import { tempFolder } from "../support/temp-folder.js";

async function embedded() {
  const database = await openDatabase(tempFolder());
  onTestFinished(() => database.close());
  return database;
}

test("a long run of statements lets the event loop turn", async () => {
  const database = await embedded();
  await database.game.count();
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  for (let count = 0; count < 20; count++) await database.game.count();
  expect(turned).toBe(true);
});

test("commits go to the log, and only checkpoints wait for the disk", async () => {
  const database = await embedded();
  const setting = async (name: string) =>
    String((await database.$queryRawUnsafe<Record<string, unknown>[]>(`PRAGMA ${name}`))[0]?.[name]);
  expect([await setting("journal_mode"), await setting("synchronous")]).toEqual(["wal", "1"]);
});
