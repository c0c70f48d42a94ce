import { describe, expect, test } from "vitest";
import { allTiles } from "../../src/engine/grid.js";
import { intervene } from "../../src/engine/intervene.js";
import { overviewOf } from "../../src/engine/view.js";
import { Beasts } from "../../src/mechanics/beasts/slice.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Treasure } from "../../src/mechanics/treasure/index.js";
import { meddlingMarks } from "../../src/story/meddling-marks.js";
import { castWorld } from "../../src/worlds/world.js";
import { accept, anIsland, gather, give, go, ISLAND, offer, secretly, stateOf } from "../support/island.js";
import { simulate } from "../support/simulate.js";

const keep = (item: string) => ({ type: "keep", item });
const marks = ({ rules, state }, open: boolean) =>
  overviewOf(rules, state, open).flatMap((part) =>
    (part.marks ?? []).flatMap(({ icon, at }) => (icon ? icon + at : [])),
  );
const turning = (terrain: string, ...tiles: string[]) => ({
  type: "remake",
  changes: tiles.map((at) => ({ at, terrain })),
});

describe("a blight", () => {
  test("yields nothing, is learnt by sight, and ends by itself", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { at: "A1" }, Bo: { at: "G7" } });
    island.host({ type: "blight", at: "a1", turns: 2 });
    expect(Mara.heard.at(-1)).toBe("The forest at A1 turns foul, and yields nothing until turn 3.");
    expect([...Bo.heard, Bo.briefing].join()).not.toContain("A1");
    expect([marks(island, true), marks(island, false)]).toEqual([["🥀A1"], []]);
    expect(meddlingMarks(island.rules, Mara.view)).toMatchObject([{ at: "A1", icon: "🥀" }]);
    island.turn({ Mara: [gather("wood")] });
    expect(Mara.refusals).toMatch(/A1 is blighted/);
    island.turn();
    island.turn({ Mara: [gather("wood")] });
    expect(Mara.pack).toEqual({ wood: 1 });
    expect(Mara.briefing).not.toMatch(/blight/i);
  });

  test("sends a standing order on to a healthy tile", () => {
    const { island, Mara } = anIsland({ Mara: { at: "A1" } });
    island.turn({ Mara: [keep("wood")] });
    island.host({ type: "blight", at: "A1" });
    island.turn();
    expect([Mara.at, Mara.pack]).toEqual(["A2", { wood: 2 }]);
  });

  test("of every tile breaks an order off, and a restore opens them again", () => {
    const { island, Mara } = anIsland({ Mara: { at: "A1" } });
    stateOf(island.state, Land).walkers.Mara.map = stateOf(island.state, Land).tiles;
    island.host({ type: "blight", terrain: "forest" });
    island.turn({ Mara: [keep("wood")] });
    expect(Mara.heard.join()).toMatch(/Every forest that you know is blighted.*broken off/);
    island.host({ type: "restore", at: "A6" });
    expect(Mara.briefing).toContain("A6 (forest)");
    island.host({ type: "restore" });
    island.turn({ Mara: [gather("wood")] });
    expect(Mara.pack).toEqual({ wood: 1 });
  });

  test("goes with the terrain that it was on", () => {
    const { island } = anIsland({ Mara: {} });
    island.host({ type: "blight", at: "A1" });
    island.host(turning("spring", "A1"));
    expect(marks(island, true)).toEqual([]);
  });
});

describe("a beast", () => {
  const pack = { food: 2, wood: 1 };

  test("gives a turn's warning, catches a loner once, and leaves", () => {
    const { island, Mara } = anIsland({ Mara: { pack } });
    island.host({ type: "beast", at: "E4", turns: 2 });
    island.turn();
    expect(Mara.pack).toEqual(pack);
    island.turn();
    expect([Mara.pack, Mara.stamina]).toEqual([{ wood: 1 }, 5]);
    island.turn();
    expect([Mara.stamina, Mara.sees(Beasts)]).toEqual([4, null]);
    expect(Mara.heard).toContain("The wild boar is gone. It caught 1 castaway.");
  });

  test.each([
    ["a cave", "E6", "E6", /cannot get at/],
    ["company", "E4", "E4", /drive off/],
  ])("is kept off by %s", (_, first, second, words) => {
    const { island, Mara } = anIsland({ Mara: { at: first, pack }, Bo: { at: second } });
    island.host({ type: "beast", at: "E5", target: "Mara" });
    island.wait(2);
    expect(Mara.heard.join()).toMatch(words);
    expect(Mara.pack).toEqual(pack);
  });

  test("follows its quarry past easier prey, and is then known only to those who see it", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { at: "G7" }, Bo: { at: "A1" } });
    island.host({ type: "beast", at: "A2", target: "Mara" });
    expect(marks(island, false)).toEqual(["🐗A2"]);
    island.wait(4);
    expect([Mara.sees(Beasts)?.at, Bo.sees(Beasts)?.at, marks(island, false)]).toEqual(["G7", null, []]);
    expect([Mara.stamina, Bo.stamina]).toEqual([3, 6]);
    expect(Bo.heard.join()).not.toContain("boar");
  });
});

describe("treasure", () => {
  test("has a clue that holds its tile, wherever that is", () => {
    const { island } = anIsland({ Mara: {} });
    for (const at of allTiles(7).filter((tile) => !["C3", "C4", "C5"].includes(tile))) {
      const { state } = intervene(island.rules, island.state, { kind: "power", power: { type: "treasure", at } });
      const spots = stateOf(state, Treasure).hoard?.clue.spots;
      expect(spots).toContain(at);
      expect(spots?.length).toBeGreaterThan(1);
    }
  });

  test("is dug up where a turn ends, and what does not fit is put down", () => {
    const { island, Mara } = anIsland({ Mara: { pack: { vine: 7 } } });
    island.host({ type: "treasure", at: "E4", items: { wood: 3, pearl: 2 } });
    expect([marks(island, true), marks(island, false)]).toEqual([["💎E4"], []]);
    const wrong = Mara.sees(Treasure)?.spots.find((spot) => spot !== "E4") ?? "";
    island.turn({ Mara: [go("E4"), go(wrong), go(wrong)] });
    expect(Mara.heard).toContain(`Mara digs at ${wrong}, and finds nothing.`);
    expect(Mara.sees(Treasure)?.spots).not.toContain(wrong);
    island.turn({ Mara: [go("E4"), go("E4")] });
    expect([Mara.pack, island.ground]).toEqual([{ pearl: 2, vine: 7, wood: 1 }, { E4: { wood: 2 } }]);
  });

  test("is lost in the end, which makes way for another", () => {
    const { island } = anIsland({ Mara: {} }, { mechanics: { treasure: { turns: 1 } } });
    island.host({ type: "treasure" });
    expect(() => island.host({ type: "treasure" })).toThrow(/still buried/);
    island.turn();
    expect(island.happened("treasure_lost")).toHaveLength(1);
    island.host({ type: "treasure" });
  });
});

describe("a challenge", () => {
  test.each([
    [{ kind: "reach", at: "E3" }, [go("E3")], { pearl: 3 }],
    [{ kind: "hold", items: { food: 4 } }, [go("E3"), gather("food"), gather("food")], { food: 4, pearl: 3 }],
    [{ kind: "bring", items: { food: 2 }, at: "D4" }, [go("E3"), gather("food"), go("D4")], { pearl: 3 }],
  ])("%j is checked and paid", (goal, plan, pack) => {
    const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: {} });
    island.host({ type: "challenge", goal });
    expect(Bo.briefing).toContain("Challenge: 3 pearls for the first to");
    island.turn({ Mara: plan });
    expect([Mara.pack, Bo.pack]).toEqual([pack, {}]);
    expect(Bo.heard).toContain("Mara wins the challenge, and 3 pearls!");
    expect(Bo.briefing).not.toContain("Challenge");
  });

  test("to trade is not met by a gift or in secret, and pays both sides", () => {
    const { island, Mara } = anIsland({ Mara: { pack: { wood: 3 } }, Bo: { pack: { vine: 2 } } });
    const swap = offer("Bo", { wood: 1 }, { vine: 1 });
    island.host({ type: "challenge", goal: { kind: "trade" }, reward: { pearl: 1 } });
    island.turn({ Mara: [give("Bo", { wood: 1 })] });
    island.turn({ Mara: [secretly(swap)] }, { Bo: [accept()] });
    expect(Mara.pack).toEqual({ vine: 1, wood: 1 });
    island.turn({ Mara: [swap] }, { Bo: [accept()] });
    expect(island.happened("challenge_won")).toMatchObject([{ winners: expect.arrayContaining(["Mara", "Bo"]) }]);
  });

  test("lapses at its deadline", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    island.host({ type: "challenge", goal: { kind: "reach", at: "E3" }, turns: 1 });
    island.turn();
    expect(Mara.heard.join()).toContain("Time is up");
    island.turn({ Mara: [go("E3")] });
    expect(Mara.pack).toEqual({});
  });
});

test("a wall can be raised and removed, and paths go round it", () => {
  const { island, Mara } = anIsland({ Mara: {} });
  island.host({ type: "remake", changes: [...turning("rock", "E4").changes, ...turning("grass", "C4").changes] });
  island.turn({ Mara: [go("F4")] });
  expect(Mara.at).not.toBe("F4");
  island.turn({ Mara: [go("C4"), go("C4")] });
  expect(Mara.at).toBe("C4");
});

test.each([
  [undefined, turning("forest", "B1", "D4"), /wreck at D4 is a landmark/],
  [undefined, turning("rock", "G1"), /bury Bo/],
  [undefined, turning("rock", "F1", "G2"), /wall in Bo/],
  [undefined, turning("rock", "F7", "G6"), /cut off G7/],
  [undefined, turning("grass", "E3"), /last grove, and they need food/],
  [undefined, turning("cave", "B1"), /cannot become "cave"/],
  [undefined, turning("forest", "B1", "B1"), /twice/],
  [undefined, turning("forest", ...allTiles(7).slice(0, 13)), /1 to 12 tiles/],
  [{ type: "supplies", at: "E4" }, turning("rock", "B7", "E4"), /bury what lies on the ground/],
  [{ type: "treasure", at: "E4" }, turning("rock", "E4"), /bury the treasure/],
  [{ type: "beast", at: "E4" }, turning("rock", "E4"), /bury the wild boar/],
  [{ type: "challenge", goal: { kind: "reach", at: "E4" } }, turning("rock", "E4"), /challenge's goal/],
  [undefined, { type: "blight", at: "E4" }, /grass at E4 yields nothing/],
  [undefined, { type: "restore" }, /Nothing is blighted/],
  [{ type: "beast" }, { type: "beast" }, /after turn 5/],
  [{ type: "challenge" }, { type: "challenge" }, /still open/],
  [undefined, { type: "challenge", goal: { kind: "hold", items: { wood: 9 } } }, /more than 8/],
  [undefined, { type: "challenge", reward: { gold: 1 } }, /no "gold"/],
])("after %j, %j is refused", (first, power, reason) => {
  const { island } = anIsland({ Mara: {}, Bo: { at: "G1" } });
  if (first) island.host(first);
  expect(() => island.host(power)).toThrow(reason);
});

describe("scripted minds", () => {
  const meddledWith = (seed: number, powers: object[], turns: number) =>
    simulate(castWorld(ISLAND, { agents: 4, turns }), seed, {
      meddle: ({ rules, state }) =>
        powers[state.turn] && intervene(rules, state, { kind: "power", power: powers[state.turn] as never }),
    });

  test.each([
    ["treasure", "treasure_found"],
    ["challenge", "challenge_won"],
    ["beast", "beast_foiled"],
  ])("answer a %s sent with no other field", (type, outcome) => {
    const games = [1, 2].map((seed) => meddledWith(seed, [undefined, undefined, { type }] as object[], 7));
    expect(games.flatMap(({ events }) => events.map((event) => event.type))).toContain(outcome);
  });

  test("work round blights, are never refused for one, and still sail", () => {
    const powers = Object.assign([], {
      3: { type: "blight" },
      4: { type: "blight", terrain: "jungle" },
      6: { type: "blight" },
    });
    const { events, state } = meddledWith(1, powers, 50);
    expect(events.filter(({ reason }) => /blight/.test(String(reason)))).toEqual([]);
    expect(state.result?.outcome).toBe("escaped");
  });
});
