import { expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { Chance } from "../../src/engine/chance.js";
import { readChallenge } from "../../src/games/powers/goals.js";
import { readByPatterns } from "../../src/games/powers/land-patterns.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { anIsland, stateOf } from "../support/island.js";

const { rules, state } = anIsland({ Mara: {} }).island;
const survey = {
  rules,
  map: stateOf(state, Land).tiles,
  names: state.names,
  positions: { Mara: "F6" },
  partial: false,
};

test.each([
  ["put a spring north of the wreck", "D3 spring"],
  ["turn C4 and C5 into forest", "C4 forest, C5 forest"],
  ["burn the jungle", "G1 grass, G2 grass"],
  ["a wall of rock between the wreck and the east beach", "E4 rock, E5 rock"],
  ["Please plant two trees east of the wreck.", "E4 forest, F4 forest"],
  ["a lake 2 steps south of D4", "D6 spring"],
  ["add a grove to the north-east of the wreck", "F2 grove"],
  ["a wall from E1 to G3", "E1 rock, F2 rock, G3 rock"],
  ["surround Mara with jungle", "F5 jungle, G6 jungle, F7 jungle"],
  ["some water near Mara", "F5 spring, G6 spring, F7 spring"],
  ["a forest in the south-west", "A7 forest"],
  ["put a forest in the north of the island", "C1 forest"],
  ["make B1 to B3 jungle", "B1 jungle, B2 jungle, B3 jungle"],
  ["remove the rocks and put a spring at b7", "C3 grass, C4 grass, C5 grass, B7 spring"],
  ["replace the southern forest with a grove", "A6 grove"],
  ["turn B1 into forest and B2 into jungle", "B1 forest, B2 jungle"],
  ["a spring at B1 and a grove at B2", "B1 spring, B2 grove"],
  ["make the grove a spring", "E3 spring"],
])("%j is read", (words, changes) => {
  expect(
    readByPatterns(survey, words)
      .map(({ at, terrain }) => `${at} ${terrain}`)
      .join(", "),
  ).toBe(changes);
});

test.each([
  ["make it nicer", /could not be read.*burn the jungle/],
  ["burn the forest but not A1", /could not be read/],
  ["put lava at C4", /names no terrain.*forest/],
  ["put a spring at Z9", /A1 to G7/],
  ["put a spring north of Narnia", /"Narnia" is not a place/],
  ["put a spring north of A1", /no tile that can change/],
])("%j is refused", (words, reason) => {
  expect(() => readByPatterns(survey, words)).toThrow(reason);
});

test.each([
  ["", {}],
  ["first to reach the north beach", { goal: { kind: "reach", at: "D1" } }],
  ["hold 4 logs within three turns", { goal: { kind: "hold", items: { wood: 4 } }, turns: 3 }],
  [
    "bring 3 food to the wreck in 4 turns for 2 pearls and an axe",
    { goal: { kind: "bring", items: { food: 3 }, at: "D4" }, turns: 4, reward: { axe: 1, pearl: 2 } },
  ],
  ["make a trade for 2 pearls in 3 turns", { goal: { kind: "trade" }, reward: { pearl: 2 }, turns: 3 }],
  ["for 5 pearls", { reward: { pearl: 5 } }],
])("the challenge %j is read", (words, terms) => {
  expect(readChallenge(survey, words)).toEqual(terms);
});

test("any jumble of words is read or refused, and breaks nothing", () => {
  const chance = Chance.from(5);
  const words =
    "put turn burn into a wall rock forest between and from to of north near at C4 Z99 99 the Mara wreck constructor __proto__ 森 ; reach bring for in turns";
  for (let run = 0; run < 500; run++) {
    const jumble = chance.shuffle(words.split(" ")).slice(0, chance.between(1, 8)).join(" ");
    for (const read of [readByPatterns, readChallenge]) {
      try {
        expect(JSON.stringify(read(survey, jumble)), jumble).not.toMatch(/null|undefined/);
      } catch (error) {
        expect(error, jumble).toBeInstanceOf(UserError);
      }
    }
  }
});
