import { encode } from "gpt-tokenizer/encoding/cl100k_base";
import { expect, test } from "vitest";
import { replyFormat } from "../../src/minds/reply-format.js";
import { rulesText } from "../../src/minds/rules-text.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, rulesOf } from "../../src/worlds/world.js";

const world = castWorld(loadWorld());
const rules = rulesOf(world);

test("the rules take at most 650 tokens", () => {
  expect(encode(rulesText(rules)).length).toBeLessThanOrEqual(650);
});

test("the reply format shows every action", () => {
  for (const type of rules.actions.keys()) expect(replyFormat(rules)).toContain(` ${type}(`);
});
