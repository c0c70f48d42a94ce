import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { changing, load, said } from "./written.js";

const TEXT = `extends: island
title: "Sœur, à l'île"
limits:
  actionPoints: 4
mechanics:
  land:
    mustMeet: true
    terrain:
      bog: { symbol: "b", colour: gray }
  gathering:
    peat: { from: bog }
  raft:
    materials: { peat: 10 }
cast:
  - name: Zoë
    lines:
      arrive: ["Hello."]
`;
const utf16 = () => Buffer.from(`\ufeff${TEXT}`, "utf16le");

test.each([
  ["a byte-order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16, little end first", utf16()],
  ["UTF-16, big end first", utf16().swap16()],
  ["JSON with tabs", JSON.stringify({ $schema: "world.schema.json", ...parse(TEXT) }, null, "\t")],
  ["keys in capitals", TEXT.replace(/\w+:/g, (key) => key.toUpperCase())],
  ["other spellings", TEXT.replace("actionPoints", "action_points").replace("colour: gray", "color: Grey")],
  ["words in capitals", TEXT.replace("from: bog", "from: Bog").replace("island", "Island")],
  ["quoted numbers and a yes", TEXT.replace(/\b(4|10)\b/g, '"$1"').replace("true", "Yes")],
  ["tabs", TEXT.replaceAll("  ", "\t")],
  ["no-break spaces", TEXT.replaceAll(" ", "\u00a0")],
  ["curly quotes", TEXT.replace(/"(.*?)"/g, "“$1”")],
  ["accents apart from their letters", TEXT.normalize("NFD")],
  ["a code fence", `\`\`\`yaml\n${TEXT}\`\`\`\n`],
])("a file with %s is the same world", (_, contents) => {
  expect(load(contents)).toEqual(load(TEXT));
});

test("curly quotes inside text stay, and text cannot hold a line break or an escape", () => {
  const { premise, title } = load('extends: island\npremise: “Go,” she said, “now”\ntitle: "A\\nB\\eC"');
  expect([premise, title]).toEqual(["“Go,” she said, “now”", "A B C"]);
});

const bomb = range(9).map((at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);

test.each([
  ["Windows-1252", Buffer.from("extends: island\ntitle: Zoë", "latin1"), /line 2: this is not UTF-8/],
  ["nothing", "", /holds no world/],
  ["a tab among spaces", "limits:\n  turns: 3\n\tmoves: 1", /line 3: .*Indent with spaces/],
  ["a colon in text", "id: a\ntitle: Lost: part two", /line 2: .*needs quotes/],
  ["a bare symbol", changing("land: { terrain: { bog: { symbol: ~ } } }"), /line 3: .*a ~ or a # needs quotes/],
  ["a comma in text", "extends: island\nwords: { place: here, now }", /words.now: .*put that text in quotes/],
  ["a comment of JavaScript's", '// mine\n{ "extends": "island" }', /line 1: a comment begins with #/],
  ["a key twice", "title: A\ntitle: B", /line 2: "title" is here twice/],
  ["a key twice in two cases", "extends: island\ntitle: A\nTitle: B", /line 3: .*is here twice/],
  ["two documents", "title: A\n---\ntitle: B", /second document/],
  ["a decimal comma", changing('theft: { packChance: "0,5" }'), /line 3: .*Give a number in digits/],
  ["a blank number", changing("raft:", "  seats:"), /line 4: mechanics.raft.seats: is empty/],
  ["a reserved key", changing("packs: { kit: { __proto__: 1 } }"), /line 3: that key is reserved/],
  ["deep nesting", `a: ${"[".repeat(400_000)}`, /line 1: this is nested more than 16 deep/],
  ["an alias in itself", "a: &a [*a]", /nested more than 16 deep/],
  ["many aliases", `a: &a 1\nb: [${Array(101).fill("*a")}]`, /line 2: .*at most 100 aliases/],
  ["aliases of aliases", ["a0: &a0 x", ...bomb].join("\n"), /aliases/],
  [
    "a vast cast",
    `extends: island\ncast: [${range(501).map((at) => `Name${at}`)}]`,
    /line 2: cast: has 501 .* at most 500/,
  ],
  [
    "a fault on every line",
    range(2000)
      .map((at) => `key${at}: 1`)
      .join("\n"),
    /^This world has more than 10 faults/,
  ],
  ["a vast map", changing("land: { size: 5000 }"), /land.size: is 5000. Give a number from 4 to 26/],
  ["endless turns", "extends: island\nlimits: { turns: 1e9 }", /limits.turns: .* from 1 to 1000\./],
  ["a vast kit", changing("packs: { kit: { pearl: 99999999 } }"), /kit.pearl: .* from 1 to 10000\./],
])("a file with %s is refused with the cause", (_, contents, reason) => {
  expect(said(contents)).toMatch(reason);
});
