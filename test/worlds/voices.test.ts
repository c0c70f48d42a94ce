import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadWorld, worldNames } from "../../src/worlds/load.js";
import { startGame } from "../support/application.js";
import { tempFolder } from "../support/temp-folder.js";

const source = readFileSync("worlds/island.yaml", "utf8");
const HELLO = 'arrive:\n  - "Hello."\n';

/** Mara's lines in a copy of the island that has one voice file beside it, and one in the folder above. */
function linesOf(entry: string, voice: string | Buffer = HELLO, prepare?: (folder: string) => void) {
  const folder = join(tempFolder(), "mine");
  mkdirSync(join(folder, "voices"), { recursive: true });
  writeFileSync(join(folder, "voices", "mara.yaml"), voice);
  writeFileSync(join(folder, "..", "above.yaml"), HELLO);
  writeFileSync(join(folder, "world.yaml"), source.replace("voices/mara.yaml", entry.replace("FOLDER", folder)));
  prepare?.(folder);
  return loadWorld(join(folder, "world.yaml")).cast.map(({ lines }) => lines);
}

test("a voice file beside the world is used, and the bundled ones fill the gaps", () => {
  const [mara, bo] = linesOf("voices/mara.yaml");
  expect(mara).toEqual({ arrive: ["Hello."] });
  expect(bo.offer).toEqual(loadWorld().cast[1].lines.offer);
});

test("lines can be inline, or in a file written the Windows way", () => {
  expect(linesOf("{ arrive: [Hi.] }")[0]).toEqual({ arrive: ["Hi."] });
  expect(linesOf("voices\\mara.yaml", `\ufeff${HELLO.replaceAll("\n", "\r\n")}`)[0]).toEqual({ arrive: ["Hello."] });
});

test.each([
  ["voices/nobody.yaml", /cast.0.lines: "voices\/nobody.yaml": there is no such file/],
  ["voices", /no such file/],
  ["../above.yaml", /outside the world file's folder/],
  ["FOLDER/../above.yaml", /outside the world file's folder/],
])("the path %s is refused", (entry, reason) => {
  expect(() => linesOf(entry)).toThrow(reason);
});

test("a link cannot lead out of the folder", () => {
  const link = (folder: string) => symlinkSync(join(folder, ".."), join(folder, "up"), "junction");
  expect(() => linesOf("up/above.yaml", HELLO, link)).toThrow(/outside the world file's folder/);
});

test.each([
  ["empty", "", /voices\/mara.yaml: this holds no lines/],
  ["not YAML", "arrive: [", /voices\/mara.yaml, line 1: this is not valid YAML/],
  ["not lists", "arrive: Hello.", /voices\/mara.yaml, line 1: arrive: .*Give a list/],
  ["UTF-16 with no byte-order mark", Buffer.from(HELLO, "utf16le"), /voices\/mara.yaml, line 1: this is not UTF-8/],
  ["huge", "#".repeat(600_000), /voices\/mara.yaml: .*at most 512 KB/],
])("a voice file that is %s says so", (_, voice, reason) => {
  expect(() => linesOf("voices/mara.yaml", voice)).toThrow(reason);
});

test("voices are not worlds", () => {
  expect(worldNames().filter((name) => /voices|mara/.test(name))).toEqual([]);
});

test("a stored game holds the lines themselves", async () => {
  const { store, id } = await startGame();
  expect(JSON.stringify((await store.games.byId(id)).world)).toContain("harbour pilot. One {item}");
});
