import { expect, test } from "vitest";
import { renderCard } from "../../src/discord/render.js";
import { highlights } from "../../src/story/highlights.js";
import { newsFlash, turnPosts } from "../../src/story/turn.js";
import { castWorld } from "../../src/worlds/world.js";
import { accept, anIsland, claim, ISLAND, launch, packHas, promise, whisper } from "../support/island.js";

const PAIR = { Mara: { pack: { wood: 2, pearl: 2 } }, Bo: { pack: { food: 2 } } };
const FIB = packHas("Mara", 9, "wood");

function told(island, plans, { replies = {}, open = true, threads = false } = {}) {
  const { turn } = island.state;
  island.plan(plans);
  const proposed = [...island.events];
  island.reply(replies);
  const stage = { world: castWorld(ISLAND, { agents: 4 }), rules: island.rules, state: island.state, open, minds: {} };
  return turnPosts(stage, { turn, threads, rounds: [proposed, island.events.slice(proposed.length)] });
}

test("a lie is marked under its line, but not in a sealed game", () => {
  const plans = { Mara: { say: "Plenty here.", actions: [claim(FIB)] } };
  const [open, sealed] = [true, false].map((isOpen) => told(anIsland(PAIR).island, plans, { open: isOpen }));
  expect(open[0].deeds).toEqual(["📍 claims that they have 9 wood (🤥 a lie)"]);
  expect(JSON.stringify(open).match(/🤥/g)).toHaveLength(1);
  expect(sealed[0].deeds).toEqual(["📍 claims that they have 9 wood"]);
  expect(JSON.stringify(sealed)).not.toContain("🤥");
});

test("a whispered claim is not put under what was said aloud", () => {
  const plans = { Mara: { say: "Morning.", actions: [claim(FIB, "Bo")] } };
  const [line, recap] = told(anIsland(PAIR).island, plans);
  expect(line.deeds).toEqual([]);
  expect(recap.lines[0]).toMatch(/^🤫 Mara privately tells Bo .*a lie/);
  expect(JSON.stringify(told(anIsland(PAIR).island, plans, { open: false }))).not.toContain("9 wood");
});

test("a deal's promise and stake are told once, with the swap", () => {
  const deal = { type: "offer", target: "Bo", want: { food: 1 }, promise: { kind: "peace" }, stake: { pearl: 2 } };
  const posts = told(anIsland(PAIR).island, { Mara: [deal] }, { replies: { Bo: [accept()] } });
  expect(posts).toMatchObject([
    { speaker: "Mara", deeds: [expect.stringContaining("offers")] },
    { speaker: "Bo", deeds: [expect.stringContaining("accepts")] },
    { lines: [expect.stringMatching(/^🔁 .*no harm.*2 pearls in escrow/)] },
  ]);
});

test.each([
  ["keeps", "D1"],
  ["breaks", "G7"],
])("a launch is told before the promise that it %s", (verb, at) => {
  const rafts = [{ at: "D1", owners: ["Mara"], work: 99 }];
  const { island } = anIsland(
    { Mara: { at: "D1" }, Bo: { at }, Ilya: {} },
    { rafts, mechanics: { land: { mustMeet: false }, raft: { capsizeChance: 0 } } },
  );
  island.turn({ Mara: [promise("Bo", { kind: "seat" })] });
  expect(JSON.stringify(told(island, { Mara: [launch()] }))).toMatch(new RegExp(`⛵.*Mara ${verb} a promise`));
});

test("a lie that was found out is read out as the fire is lit, and the finale has the liar's thought", () => {
  const { island } = anIsland({ Mara: {}, Bo: {} });
  const lie = claim({ about: "place", at: "E4", terrain: "spring", not: false });
  island.turn({ Mara: { thought: "Let him walk.", actions: [lie] } });
  const events = [...island.events];
  island.wait(3);
  expect(told(island, {}, { open: false }).at(-1).lines).toEqual([
    expect.stringContaining("campfire"),
    expect.stringMatching(/Exposed by Bo: Mara .*spring at E4/),
  ]);
  expect(highlights([...events, ...island.events], String)[0].lines).toEqual([
    expect.stringMatching(/On turn 1, Mara .*exposed on turn 5/),
    '💭 Mara was thinking: "Let him walk."',
  ]);
});

test("ten talkative castaways get few posts, which fit Discord's limits", () => {
  const names = [..."ABCDEFGHIJ"].map((letter) => `Castaway ${letter}`);
  const { island } = anIsland(Object.fromEntries(names.map((name) => [name, { pack: { pearl: 2 } }])));
  const words = "word ".repeat(60);
  const next = (index: number) => names[(index + 1) % names.length];
  const talk = (actions) =>
    Object.fromEntries(names.map((name, index) => [name, { say: words, actions: actions(next(index)) }]));
  const posts = told(
    island,
    talk((other) => [
      { type: "give", target: other, give: { pearl: 1 } },
      promise(other, { kind: "peace" }),
      whisper(other, words),
    ]),
    { replies: talk(() => []) },
  );
  expect(posts.length).toBeLessThanOrEqual(6);
  const { description } = renderCard(posts.at(-1));
  expect(description.match(/gives/g)).toHaveLength(10);
  expect(description).toMatch(/How things stand\*\*\n🤞 10 promises are open[^\n]*$/);
});

test.each([
  ["I have heaps of wood.", ['🤫 Mara whispers to Bo: "I have heaps of wood." (🤥 a lie)']],
  ["Nice day.", [expect.stringContaining("privately tells"), expect.stringContaining("Nice day.")]],
])("a private claim is told once only if the whisper words it: %s", (text, lines) => {
  const posts = told(anIsland(PAIR).island, { Mara: [claim(FIB, "Bo"), whisper("Bo", text)] });
  expect(posts).toMatchObject([{ lines }]);
});

test("the standings leave out what the turn did not touch, but for every fifth turn", () => {
  const { island } = anIsland(PAIR, { rafts: [{ at: "D1", owners: ["Mara"] }] });
  const notes = (plans) => told(island, plans).flatMap(({ sections = [] }) => sections.flatMap(({ lines }) => lines));
  expect(notes({ Mara: [promise("Bo", { kind: "peace" })] })).toEqual([expect.stringContaining("🤞")]);
  expect([notes({}), notes({}), notes({})]).toEqual([[], [], []]);
  expect(notes({})).toEqual([expect.stringContaining("🛶"), expect.stringContaining("🤞")]);
});

test.each([
  [0, 1],
  [1, 0],
])("a storm due %i turns after the last gets %i warnings", (after, warnings) => {
  const { rules, state } = anIsland(PAIR).island;
  const warning = { id: 1, turn: 1, type: "storm_warning", witnesses: "all", causes: [], shelter: "cave" };
  const stage = { world: castWorld(ISLAND), rules, state, open: true, minds: {} };
  expect(newsFlash(stage, [{ ...warning, due: rules.limits.turns + after }])).toHaveLength(warnings);
});

test("the liar's thought begins at the lie", () => {
  const { island } = anIsland({ Mara: {}, Bo: {} });
  const lie = claim({ about: "place", at: "E4", terrain: "spring", not: false });
  island.turn({ Mara: { thought: "I am on wood. Bo can walk to E4 for nothing.", actions: [lie] } });
  const events = [...island.events];
  island.wait(3);
  told(island, {});
  expect(highlights([...events, ...island.events], String)[0].lines[1]).toBe(
    '💭 Mara was thinking: "… Bo can walk to E4 for nothing."',
  );
});

test("with threads, a whispered lie is in the recap and other whispers are not", () => {
  const plans = { Mara: [claim(FIB, "Bo")], Bo: [whisper("Mara", "HUSH")] };
  const [recap] = told(anIsland(PAIR).island, plans, { threads: true });
  expect(recap.lines).toEqual([expect.stringMatching(/^🤫 Mara privately tells Bo .*a lie/)]);
  expect(told(anIsland(PAIR).island, plans, { threads: true, open: false })).toEqual([]);
});

test("with threads, a turn has at most one headline, and loses none of their news", () => {
  const { island } = anIsland(PAIR);
  island.wait(4);
  const posts = told(
    island,
    {
      Mara: [
        { type: "invite", target: "Bo" },
        { type: "go", target: "beach" },
      ],
    },
    { replies: { Bo: [accept()] }, threads: true },
  );
  expect(posts.filter(({ tone }) => tone === "headline")).toMatchObject([
    { lines: expect.arrayContaining([expect.stringContaining("campfire")]) },
  ]);
  expect(posts.find(({ tone }) => tone === "recap").lines.join()).toContain("form an alliance");
});
