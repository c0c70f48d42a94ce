import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { runReplay } from "../../src/cli/replay.js";
import { UserError } from "../../src/common/errors.js";
import { openDatabase } from "../../src/store/database.js";
import { dataFolder } from "../support/data-folder.js";
import { dataOf, stageGame } from "../support/replay-games.js";

async function stored() {
  const folder = await dataFolder();
  const { id, playThrough } = await stageGame(2, { data: folder });
  await playThrough(1);
  const [out, err] = [vi.spyOn(console, "log"), vi.spyOn(console, "error")].map((spy) => {
    spy.mockImplementation(() => {});
    onTestFinished(() => spy.mockRestore());
    return () => spy.mock.calls.splice(0).join("\n");
  });
  return { folder, id, out, err, file: join(folder, "new", "replay.html") };
}

test("the built command writes the page, and says only where it is", async () => {
  const { folder, id, file } = await stored();
  const run = (...args) =>
    promisify(execFile)(process.execPath, [resolve("dist/src/cli/main.js"), "replay", "last", ...args], {
      cwd: folder,
      env: { CASTAWAYS_DATA: folder },
    });
  const { stdout } = await run("--html", file);
  expect(stdout).toMatch(new RegExp(`^Game ${id} is written to .*replay.html \\(\\d+ KiB\\)[^\\n]*\\n$`));
  expect(dataOf(readFileSync(file, "utf8")).turns[1].frame.people).toHaveLength(2);
  await expect(run("--html", "--json")).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining("replay.html"),
  });
});

test("with --json the output stays JSON Lines, and with --verify the verdict sets the status", async () => {
  const { folder, id, file, out, err } = await stored();
  expect(await runReplay(folder, id, { html: file, json: true, verify: true })).toBe(0);
  const lines = out()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.at(-1)).toMatchObject({ type: "summary", verify: "same", html: file });
  expect(err()).toContain("is written to");

  const database = await openDatabase(folder);
  await database.$executeRaw`UPDATE "Game" SET "seed" = 8`;
  await database.close();
  expect(await runReplay(folder, id, { html: file, verify: true })).toBe(1);
  expect(out()).toContain("There is no map");
  expect(dataOf(readFileSync(file, "utf8")).island).toBeUndefined();
  expect(await runReplay(folder, id, { html: file })).toBe(0);
});

test("a bad path or a missing game is refused, and nothing is written or printed", async () => {
  const { folder, id, file, out } = await stored();
  const notes = join(folder, "notes.txt");
  writeFileSync(notes, "mine");
  const refusals = [
    [id, folder, /is a folder/],
    [id, `${join(folder, "new")}/`, /is a folder/],
    [id, notes, /exists and is not a web page/],
    [id, join(notes, "replay.html"), /cannot be written to .*Give --html/],
    [undefined, file, /Name a game/],
    ["zzz", file, /There is no game/],
  ];
  for (const [game, html, message] of refusals) {
    const error = await runReplay(folder, game, { html, json: true }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(message);
  }
  expect([out(), readFileSync(notes, "utf8"), existsSync(file)]).toEqual(["", "mine", false]);
});
