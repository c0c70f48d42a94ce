import { uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { createGame } from "../../src/engine/turn.js";
import { parsePlan } from "../../src/minds/phrases.js";
import { PLAIN_LINES } from "../../src/minds/scripted/speech/cues.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { loadWorld } from "../../src/worlds/load.js";
import { CharacterName, isOneEmoji } from "../../src/worlds/names.js";
import { castWorld, type Lines, namesOf, rulesOf, World } from "../../src/worlds/world.js";
import { simulate } from "../support/simulate.js";

const island = loadWorld();
const rules = rulesOf(castWorld(island));

test("fifty castaways are each their own person, and none is named after a word of the game", () => {
  const { cast } = World.parse(castWorld(island, { agents: 50 }));
  for (const part of ["name", "icon", "tagline", "voice"] as const)
    expect(uniq(cast.map((persona) => persona[part]))).toHaveLength(50);
  expect(uniq(cast.map(({ lines }) => lines.arrive?.[0]))).toHaveLength(50);
  expect(cast.filter(({ name, icon }) => new Vocabulary(rules, {}).means(name) || !isOneEmoji(icon))).toEqual([]);
});

test("extras have only cues and placeholders that exist", () => {
  const slots = (lines: string[] = []) => lines.flatMap((line) => line.match(/[{<][^}>]*[}>]/g) ?? []);
  for (const [cue, own] of island.extras.flatMap(({ lines }) => Object.entries(lines))) {
    expect(PLAIN_LINES).toHaveProperty(cue);
    expect(slots((PLAIN_LINES as Lines)[cue]), cue).toEqual(expect.arrayContaining(slots(own)));
  }
});

test("the shipped cast plays as if there were no extras", () => {
  const before = { ...island, extras: [], sizes: island.sizes.filter(({ upTo }) => upTo <= 10) };
  for (const agents of [1, 4, 8]) expect(castWorld(island, { agents })).toEqual(castWorld(before, { agents }));
});

test.each([11, 20, 21, 35, 50])("an island for %i has room for eight players", (agents) => {
  const world = castWorld(island, { agents });
  expect(Object.keys(createGame(rulesOf(world), agents, namesOf(world)).state.names)).toHaveLength(agents);
  expect(world.limits.capacity - agents).toBeGreaterThanOrEqual(8);
});

test("a scripted game of twenty ends in an escape", () => {
  expect(simulate(castWorld(island, { agents: 20 }), 1).state.result?.outcome).toBe("escaped");
});

test.each(["Zed🔥", "小明 🐉", "Ann 👩‍👩‍👧 Lee", "Jo🇬🇧", "Kit❤️", "Al👍🏽"])("%s is a name that /act reads", (name) => {
  const vocabulary = new Vocabulary(rules, { them: CharacterName.parse(name), Bo: "Bo" }, "Bo", 1);
  const plans = [`give ${name} 1 wood`, `offer ${name} 1 wood for 1 vine`, `invite ${name}`, `whisper ${name} hello`];
  for (const plan of plans) expect(parsePlan(plan, vocabulary), plan).toMatchObject([{ target: "them" }]);
});

test("a name can be typed without its emoji", () => {
  expect(new Vocabulary(rules, { them: "Zed🔥" }).person("zed")).toBe("them");
});

test.each(["🔥Zed", "Zed*️⃣", "Zed\u200d", "Host👑", "C4 🔥", "Zed<:x:1>", "Zed‼️", `Z${"🔥".repeat(12)}`])(
  "%s is no name",
  (name) => expect(CharacterName.safeParse(name).success).toBe(false),
);
