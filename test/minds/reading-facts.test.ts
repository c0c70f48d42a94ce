import { expect, test } from "vitest";
import { parseFact } from "../../src/minds/facts.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, rulesOf } from "../../src/worlds/world.js";

const rules = rulesOf(castWorld(loadWorld()));
const names = { Mara: "Mara", Bo: "Bo", "player-1": "Ada King" };
const words = new Vocabulary(rules, names, "Mara", 7);

test.each([
  ["The cache is at C2!", { about: "cache", at: "C2", not: false }],
  ["the cache isn’t in c2", { about: "cache", at: "C2", not: true }],
  ["no cache at C2", { about: "cache", at: "C2", not: true }],
  ["There is no spring at E3.", { about: "place", terrain: "spring", at: "E3", not: true }],
  ["there isn't a spring at E3", { about: "place", terrain: "spring", at: "E3", not: true }],
  ["B4 is a forest", { about: "place", terrain: "forest", at: "B4", not: false }],
  ["A storm is coming tomorrow", { about: "storm", turn: 8, not: false }],
  ["no storm on turn 9", { about: "storm", turn: 9, not: true }],
  ["I have no vine", { about: "pack", who: "Mara", item: "vine", count: 0 }],
  ["Ada King has three logs", { about: "pack", who: "player-1", item: "wood", count: 3 }],
  ["Bo doesn't have the axe", { about: "pack", who: "Bo", item: "axe", count: 0 }],
  ["Bo's raft has 2 seats", { about: "raft", who: "Bo", item: "seat", count: 2 }],
  ["my raft has no work", { about: "raft", who: "Mara", item: "work", count: 0 }],
  ["Bo broke a promise", { about: "deed", who: "Bo", wrong: "promise", not: false }],
  ["I didn't steal", { about: "deed", who: "Mara", wrong: "theft", not: true }],
  ["Bo has never lied", { about: "deed", who: "Bo", wrong: "lie", not: true }],
])("%s is a fact", (text, fact) => {
  expect(parseFact(text, words)).toEqual(fact);
});

test.each([
  "Good morning, castaways!",
  "Is the cache at C2?",
  "The cache is at C2?",
  "If the cache is at C2, run",
  "Maybe the cache is at C2",
  "The cache is at C2 or D5",
  "The cache is at C2. Not!",
  "The cache was never at C2",
  "any spring at E3",
  "Nobody is at C2",
  "there isn't no spring at E3",
  "a storm by turn 9",
  "a storm is not coming tomorrow",
  "Bo does not have 3 wood",
  "Bo has only 3 wood",
  "Bo has -3 wood",
  "Bo has little wood",
  "Bo has a plan",
  "Bo never stole from me",
  "Bo says Mara stole",
  "Zed stole",
])("%s is not", (text) => {
  expect(parseFact(text, words)).toBeUndefined();
});

test("the host is no castaway, and tomorrow needs a today", () => {
  const hosts = new Vocabulary(rules, names);
  expect(["I have no vine", "storm tomorrow"].map((text) => parseFact(text, hosts))).toEqual([undefined, undefined]);
});
