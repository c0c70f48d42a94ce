import { expect, test } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { createGame } from "../../src/engine/turn.js";
import { viewFor } from "../../src/engine/view.js";
import { Reputation } from "../../src/mechanics/reputation/slice.js";
import { scriptedAnswer } from "../../src/minds/interview/scripted.js";
import { fill } from "../../src/minds/scripted/speech/voice.js";
import { castWorld, namesOf, type Persona, rulesOf } from "../../src/worlds/world.js";
import { islandWorld } from "../support/application.js";

const QUESTIONS = [
  "Who will win?",
  "Can you escape?",
  "Who do you trust least?",
  "Will you betray your allies?",
  "What's your plan?",
  "How are you?",
  "Who are you?",
  "Did you lie to Mara?",
  "What do you think of Pip and Bo?",
  "How's the raft going?",
  "Are you scared of the storm?",
  "What do you miss most?",
  "Where is the cache?",
  "Good luck!",
  "What do you think of the host?",
];

const world = castWorld(islandWorld(), { agents: 8 });
const rules = rulesOf(world);
const { state } = createGame(rules, 7, namesOf(world));

function answers(
  persona: Persona,
  open: boolean,
  { view = viewFor(rules, state, persona.name), earlier = [] as string[] } = {},
) {
  return QUESTIONS.map((question) =>
    scriptedAnswer({ persona, rules, open, view }, { question, asker: "Wren", earlier }, Chance.from(question)),
  );
}

test.each(world.cast)("$name takes up the likely questions, with or without lines of their own", (persona) => {
  for (const given of [answers(persona, true), answers({ ...persona, lines: {} }, true)]) {
    expect(given.filter(({ words, gesture = "" }) => /[{}]|undefined|dodging/.test(`${words} ${gesture}`))).toEqual([]);
    expect(new Set(given.map(({ words }) => words)).size).toBeGreaterThanOrEqual(12);
  }
});

test.each(world.cast)("$name brushes at most one of them off in a sealed game", (persona) => {
  const brushOffs = persona.lines.retort?.map((line) => fill(line, { other: "Wren" }));
  expect(answers(persona, false).filter(({ words }) => brushOffs?.includes(words)).length).toBeLessThanOrEqual(1);
});

test("a line is not given again while there is another", () => {
  const [mara] = world.cast as [Persona];
  const earlier = answers(mara, true)
    .slice(0, 1)
    .map(({ words }) => words);
  expect(answers(mara, true, { earlier })[0]?.words).not.toBe(earlier[0]);
});

test("in a sealed game no answer depends on a strategy or a private opinion", () => {
  const [mara] = world.cast as [Persona];
  const view = viewFor(rules, state, mara.name);
  view.parts[Reputation.id] = { standing: {}, opinions: { Pip: { score: -6, deed: "theft", others: [] } } };
  const schemer = { ...mara, strategy: "betrayer" } as const;
  expect(answers(schemer, false, { view })).toEqual(answers(mara, false));
  expect(JSON.stringify(answers(schemer, true, { view }))).toMatch(/glaring at Pip.*too quickly/);
});
