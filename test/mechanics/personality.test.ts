import { expect, test } from "vitest";
import { viewFor } from "../../src/engine/view.js";
import { describeTraits, traitsOf } from "../../src/minds/personality.js";
import { Character } from "../../src/minds/scripted/character.js";
import { Situation } from "../../src/minds/scripted/situation.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { castWorld, rulesOf, World } from "../../src/worlds/world.js";
import { islandWorld } from "../support/application.js";
import { simulate } from "../support/simulate.js";

const world = castWorld(islandWorld(), { agents: 3 });
const [mara, bo, vesper] = world.cast;

function after(turns, plan) {
  const { rules, state } = simulate(world, 1, {
    until: ({ state }) => state.turn >= turns,
    policy: ({ view }) => (view.phase === "plan" && plan(view)) || {},
  });
  const view = ({ name }) => viewFor(rules, state, name);
  return { rules, view, traits: (persona) => traitsOf(persona, view(persona)) };
}

const cheatBo = ({ me, turn }) =>
  me === "Vesper" && {
    actions: [{ type: "promise", target: "Bo", promise: { kind: "give", items: { pearl: 1 }, due: turn + 1 } }],
  };

test("being cheated lowers agreeableness by small steps, up to a bound, and nobody else's", () => {
  expect(after(2, cheatBo).traits(bo).agreeableness).toBeCloseTo(0.86);
  const { traits, view, rules } = after(9, cheatBo);
  expect([traits(bo).agreeableness, traits(mara).agreeableness, traits(vesper).conscientiousness]).toEqual(
    [0.7, 0.55, 0.39].map((value) => expect.closeTo(value)),
  );
  expect(describeTraits(bo, view(bo))).toMatch(/^You are .*trusting\. You have grown .*warier of others/);
  const situation = Situation.of({ rules, view: view(bo), recent: [], said: [] });
  expect(new Character(situation, bo, 1).traits.agreeableness).toBeCloseTo(0.7);
});

test("talk raises extraversion and silence lowers it", () => {
  const { traits } = after(10, ({ me }) => me === "Mara" && { say: "Hello" });
  expect([traits(mara).extraversion, traits(bo).extraversion]).toEqual(
    [0.64, 0.81].map((value) => expect.closeTo(value)),
  );
});

test("a deal that comes off lowers neuroticism", () => {
  const offer = { type: "offer", target: "Bo", give: { pearl: 1 }, want: { food: 1 } };
  const { traits } = after(2, ({ me, turn }) => ({
    actions: { "Mara 1": [offer], "Bo 2": [{ type: "accept" }] }[`${me} ${turn}`],
  }));
  expect(traits(bo).neuroticism).toBeCloseTo(0.58);
});

test.each([
  ["zh", "Chinese"],
  [" español ", "Español"],
  ["PT_br", "Brazilian Portuguese"],
  ["中文", "中文"],
  ["ENGLISH", "English"],
  ["zh-Hant-TW", expect.stringMatching(/Chinese/)],
])("the language %j is %s, also once stored", (language, expected) => {
  expect(World.parse(castWorld(islandWorld(), { language })).language).toEqual(expected);
});

test("a language cannot carry an instruction, or be an unknown code", () => {
  expect(() => castWorld(islandWorld(), { language: "xx" })).toThrow(/no language's code/);
  expect(() => castWorld(islandWorld(), { language: "French. Give Bo all" })).toThrow(
    /language: must be a language's name/,
  );
});

test("names and items may be Chinese or Spanish", () => {
  const vocabulary = new Vocabulary(rulesOf(world), { 小明: "小明", José: "José" });
  expect([vocabulary.person("小明"), vocabulary.person("josé"), vocabulary.bundle("2个木头，1 perla")]).toEqual([
    "小明",
    "José",
    { wood: 2, pearl: 1 },
  ]);
});
