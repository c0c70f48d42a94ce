import { expect, test } from "vitest";
import { castIn } from "../../src/cli/check.js";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { changing, said } from "./written.js";

const volcano = (mechanics: string) => `extends: volcano\nmechanics: { ${mechanics} }`;

test.each([
  [volcano("ark: { berth: { wood: 5000 } }"), /berth.wood: no berth can be built: 5000 wood .* forest yields at most/],
  [volcano("ark: { berth: { wood: 40 } }"), /not everyone can have a berth: 240 wood/],
  [volcano("ark: { gang: 7 }"), /a shift takes 7 people/],
  [volcano("lava: { first: 2, every: 1, surges: 2, levee: { most: 0 } }"), /not everyone .* before the lava covers/],
  ["extends: volcano\nlimits: { actionPoints: 1 }", /fitting costs 2 AP/],
  ["extends: volcano\nlimits: { turns: 2 }", /line 2: limits.turns: .*ends before the lava does, on turn 18/],
  ["extends: volcano\nlimits: { turns: 8 }", /ends before the lava does.*Raise it to 24/],
  ["extends: volcano\nlimits: { turns: 20 }", /can end before the lava does/],
  ["extends: forge\nlimits: { turns: 2 }", /crafting the rest takes at least 38 AP, and a team of 5 has 30/],
  ["extends: forge\nlimits: { turns: 3 }", /enough bar takes at least 10 AP, and those whose role it is have 9/],
  ["extends: forge\nmechanics: { regrowth: { mine: { stock: 1, amount: 0 } } }", /8 ore .* at most 2\b/],
  [changing("regrowth: { forest: { stock: 1, amount: 0 } }"), /no raft can be built: \d+ wood must be gathered/],
])("%j cannot be won", (text, warning) => expect(said(text)).toMatch(warning));

test.each(["extends: volcano\nlimits: { turns: 24 }", changing("regrowth: { forest: { stock: 1, every: 1 } }")])(
  "%j draws no warning",
  (text) => expect(said(text)).toBe(""),
);

test("nobody is told to extend a world that would be no cure", () => {
  const advice = said("extends: delivery\nmechanics: { beasts: {}, treasure: {} }");
  expect(advice).toMatch(/packs: is missing.* Add it, or switch off/);
  expect(advice).not.toMatch(/extend a world/);
});

test.each([
  ["a.json", '{\n "extends": "island",\n // mine\n "title": "x"\n}', /^a.json, line 3: JSON has no comments[^\n#]*$/],
  ["a.json", '{ "extends": "island" /* mine */ }', /JSON has no comments/],
  ["a.json", '{\n "extends": "island"\n "title": "x"\n}', /^a.json, line \d: this is not valid JSON/],
  ["a.json", '{ "extends": "island", "title": "a // b" }', /^$/],
  ["a.yaml", "extends: island\n// mine: all mine\ntitle: x", /line 2: a comment begins with #/],
  ["a.yaml", "extends: island\nname: Mine", /Did you mean "title"\?$/],
  ["a.yaml", changing("crafting: { jerky: { food: 1 } }"), /^[^\n]*under "needs". Write needs: { food: 1 }[^\n]*$/],
])("%s holding %j gets advice that fits", (name, text, advice) => expect(said(text, {}, name)).toMatch(advice));

test("check says how many play, and how many can", () => {
  expect(castIn(loadNamedWorld("town"))).toBe("12 agents (up to 50)");
});
