import { encode } from "gpt-tokenizer/encoding/cl100k_base";
import { expect, test } from "vitest";
import { understand } from "../../src/engine/acting.js";
import { begin, createGame, propose } from "../../src/engine/turn.js";
import { decide } from "../../src/minds/decide.js";
import { FACT_FORMS } from "../../src/minds/facts.js";
import { type Perception, perceive } from "../../src/minds/mind.js";
import { PLEDGE_FORMS } from "../../src/minds/pledges.js";
import { buildPrompt } from "../../src/minds/prompt.js";
import { recollect } from "../../src/minds/recollect.js";
import { replyFormat } from "../../src/minds/reply-format.js";
import { openActions } from "../../src/minds/reply-schema.js";
import { rulesText } from "../../src/minds/rules-text.js";
import { scriptedDecision } from "../../src/minds/scripted/index.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, namesOf, rulesOf } from "../../src/worlds/world.js";
import { simulate } from "../support/simulate.js";

const world = castWorld(loadWorld());
const rules = rulesOf(world);
const moments: Perception[] = [];
simulate(world, 1, {
  policy(perception, persona, seed) {
    moments.push(perception);
    return scriptedDecision(perception, persona, seed);
  },
});
const situationAt = (moment: Perception): string => buildPrompt(world, world.cast[0], moment)[1].content;
const onTheFloor = (occasion: string): Perception => moments.find(({ view }) => view.floor?.occasion === occasion);

test("the rules take at most 650 tokens", () => {
  expect(encode(rulesText(rules)).length).toBeLessThanOrEqual(650);
});

test("the reply format shows every action", () => {
  for (const type of rules.actions.keys()) expect(replyFormat(rules)).toContain(` ${type}(`);
});

test.each([
  [/capsize/, /Your raft at \w+: work|[1-9] of \d seats/],
  [/A storm stops/, /Storm warning for/],
])("%s is explained just when it matters", (detail, occasion) => {
  const texts = moments.filter(({ view }) => !view.floor).map((moment) => situationAt(moment).split("# Turn")[1]);
  expect(texts.map((text) => detail.test(text))).toEqual(texts.map((text) => occasion.test(text)));
  expect(new Set(texts.map((text) => detail.test(text))).size).toBe(2);
});

test("a reply may claim, but not work or offer", () => {
  const open = openActions(rules, moments.find(({ view }) => view.phase === "reply").view);
  expect(["claim", "counter", "offer", "go"].filter((type) => open.includes(type))).toEqual(["claim", "counter"]);
});

test("at the campfire a model is asked for its line, and may deal but not work", () => {
  const moment = onTheFloor("campfire");
  expect(situationAt(moment)).toContain(moment.view.floor.ask);
  expect(situationAt(moment)).not.toContain("plan turn");
  expect(["promise", "go"].filter((type) => openActions(rules, moment.view).includes(type))).toEqual(["promise"]);
});

test("a winner sees the story and no work, and may only speak and claim", () => {
  const moment = onTheFloor("seasons");
  expect(situationAt(moment)).toMatch(/on the first raft[\s\S]*last words/);
  expect(situationAt(moment)).not.toMatch(/Places you know|Stamina \d|You have no raft/);
  expect(openActions(rules, moment.view)).toEqual(["claim", "gossip", "accuse"]);
});

test("a model that fails on the floor stays silent and idle", async () => {
  const models = {
    complete: async () => ({ content: "Hm.", ending: "whole" }),
    profile: () => ({ promptTokens: 8000 }),
  };
  const agent = { world, persona: world.cast[0], model: "openai/any", seed: 1 };
  const answer = await decide(agent, onTheFloor("campfire"), { models, lineup: { small: [] }, meter: () => undefined });
  expect(answer).toMatchObject({ source: "fallback", decision: { say: "", actions: [] } });
});

test("promises and claims outlast a crowd of talk", () => {
  const actions = [
    { type: "promise", target: "Mara", promise: { kind: "seat" } },
    { type: "claim", fact: { about: "pack", who: "Bo", item: "vine", count: 0 } },
  ];
  const opened = begin(rules, createGame(rules, 1, namesOf(world)).state).state;
  const { state, events } = propose(rules, opened, { Bo: { say: "Chatter", actions } });
  const chatter = Array.from({ length: 100 }, () => ({ ...events.find(({ type }) => type === "speech") }));
  const lines = recollect(perceive(rules, state, [...events, ...chatter], "Mara"), 4);
  expect(lines.join("\n")).toMatch(/they have no vine[\s\S]*Bo promises Mara a seat[\s\S]*Chatter/);
  expect(lines.length).toBeLessThan(50);
});

test.each([
  [{ type: "claim", fact: "it may rain" }, FACT_FORMS],
  [{ type: "promise", target: "Bo", promise: "my loyalty" }, PLEDGE_FORMS],
  [{ type: "offer", target: "Bo", demand: "loyalty" }, PLEDGE_FORMS],
])("after %j, which cannot be read, all the forms are shown", (intent, forms) => {
  const [moment] = moments;
  const { me: actor, turn } = moment.view;
  const refusal = { type: "refused", turn, actor, action: intent.type, reason: understand(rules, intent) };
  expect(situationAt({ ...moment, recent: [refusal] })).toContain(forms.join(" | "));
  expect(situationAt(moment)).not.toContain(forms.join(" | "));
});
