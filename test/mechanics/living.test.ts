import { describe, expect, test } from "vitest";
import { allTiles } from "../../src/engine/grid.js";
import { overviewOf } from "../../src/engine/view.js";
import { Cache } from "../../src/mechanics/cache.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Weather } from "../../src/mechanics/weather.js";
import { anIsland, build, drop, gather, go, steal, take } from "../support/island.js";

describe("sight", () => {
  test("a castaway knows the landmarks and the land within two steps", () => {
    const { Mara } = anIsland({ Mara: { at: "A1" } });
    const known = allTiles(7).filter((_, index) => Mara.sees(Land).map[index] !== "?");
    expect(known).toEqual(["A1", "B1", "C1", "D1", "A2", "B2", "C2", "A3", "A4", "D4", "E6", "G7"]);
  });

  test("people meet at two steps, not three", () => {
    const { Mara } = anIsland({ Mara: {}, Bo: { at: "F4" }, Pip: { at: "D7" } });
    expect(Mara.sees(Land)).toMatchObject({ contacts: ["Bo"], strangers: ["Pip"] });
  });

  test("one who walks off is remembered where they were last in sight", () => {
    const { island, Mara } = anIsland({ Mara: {}, Bo: {} });
    island.turn({ Bo: [go("G4")] });
    expect(Mara.sees(Land).sightings).toEqual({ Bo: { at: "F4", turn: 1 } });
    expect(Mara.heard).toEqual([]);
    expect(Mara.briefing).toContain("Bo was on turn 1 at F4 (2).");
  });
});

describe("walking", () => {
  test.each([
    ["G4", "G4"],
    ["g7", "G4"],
    ["north", "D1"],
    ["grove", "E3"],
    ["Bo", "E5"],
    ["explore", "E2"],
  ])("from the wreck, go %s ends at %s", (target, end) => {
    const { island, Mara } = anIsland({ Mara: {}, Bo: { at: "E5" } });
    island.turn({ Mara: [go(target)] });
    expect(Mara.at).toBe(end);
  });

  test("the way to A4 goes round the rocks: seven steps, in three walks", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    island.turn({ Mara: [go("A4"), go("A4"), go("A4")] });
    expect(island.happened("moved").map(({ to }) => to)).toEqual(["C2", "A3", "A4"]);
    expect(Mara.refusals).toBe("");
  });

  test("a terrain not yet seen is searched for on its own side", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    island.turn({ Mara: [go("jungle"), go("jungle"), go("jungle")] });
    expect(Mara.at).toMatch(/^G[12]$/);
  });

  test("going where you already are is passed over, and costs nothing", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    island.turn({ Mara: [go("wreck"), go("D4"), go("grove"), go("grove"), gather("food"), gather("food")] });
    expect([Mara.refusals, Mara.pack]).toEqual(["", { food: 4 }]);
  });

  test.each([
    ["C4", /as near as you can get/],
    ["H1", /no place called "H1"/],
    ["rock", /no place called "rock"/],
    ["raft", /no place called "raft"/],
    ["constructor", /no place called "constructor"/],
    ["Mara", /That is you/],
    ["Bo", /not seen Bo yet/],
  ])("go %s is refused", (target, reason) => {
    const { island, Mara } = anIsland({ Mara: {}, Bo: { at: "A1" } });
    island.turn({ Mara: [go(target)] });
    expect(Mara.at).toBe("D4");
    expect(Mara.refusals).toMatch(reason);
  });
});

describe("gathering", () => {
  test.each([
    ["wood", "A1", {}, 1],
    ["wood", "A1", { axe: 1 }, 2],
    ["wood", "A1", { axe: 2 }, 2],
    ["wood", "A1", { knife: 1 }, 1],
    ["vine", "G1", {}, 1],
    ["vine", "G1", { knife: 1 }, 2],
    ["food", "E3", {}, 6],
    ["water", "G4", {}, 6],
  ])("a turn spent on %s at %s with %j gives %i", (item, at, pack, amount) => {
    const { island, Mara } = anIsland({ Mara: { at, pack } });
    island.turn({ Mara: [gather(item), gather(item), gather(item)] });
    expect(Mara.pack).toEqual({ ...pack, [item]: amount });
  });

  test("pearls cannot be gathered", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    island.turn({ Mara: [gather("pearl")] });
    expect(Mara.refusals).toBe("You can gather only wood, vine, food or water.");
  });
});

describe("packs", () => {
  test("a pack holds eight goods, and any number of tools and pearls", () => {
    const { island, Mara } = anIsland({ Mara: { at: "E3", pack: { wood: 7, axe: 1, pearl: 9 } } });
    island.turn({ Mara: [gather("food"), gather("food")] });
    expect(Mara.pack).toEqual({ wood: 7, food: 1, axe: 1, pearl: 9 });
    expect(Mara.refusals).toMatch(/pack is full/);
  });

  test("what is dropped can be taken, as far as it fits", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { pack: { wood: 3, pearl: 1 } }, Bo: { pack: { vine: 7 } } });
    island.turn({ Mara: [drop({ wood: 5, pearl: 1 }), drop({ vine: 1 })], Bo: [take("vine"), take(), take()] });
    expect([Mara.pack, Bo.pack, island.ground]).toEqual([{}, { vine: 7, wood: 1, pearl: 1 }, { D4: { wood: 2 } }]);
    expect(Mara.refusals).toBe("You hold none of that.");
    expect(Bo.refusals).toMatch(/^Nothing like that lies at D4.\nYour pack is full/);
  });

  test("piles in sight are listed by tile, whatever order they are stored in", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    for (const at of ["E4", "G4", "D3"]) island.host({ type: "supplies", at, items: { wood: 1 } });
    expect(Mara.briefing.match(/(?<=On the ground at )\w+/g)).toEqual(["D3", "E4"]);
  });

  test("of another's pack, only the tools are known", () => {
    const { Mara } = anIsland({ Mara: {}, Bo: { at: "A1", pack: { axe: 1, pearl: 7 } } });
    expect(Mara.sees(Packs).tools).toEqual({ Bo: ["axe"], Mara: [] });
    expect(JSON.stringify(Mara.view)).not.toContain("pearl");
  });
});

describe("stamina", () => {
  test.each([
    [6, { food: 1, water: 1 }, 5, { food: 1, water: 1 }],
    [5, { food: 2, water: 2 }, 10, { food: 1, water: 1 }],
    [5, { food: 1 }, 8, {}],
    [5, { water: 1 }, 6, {}],
    [0, {}, 0, {}],
  ])("at %i with %j, the night ends at %i with %j", (stamina, pack, after, left) => {
    const { island, Mara } = anIsland({ Mara: { stamina, pack } });
    island.turn();
    expect([Mara.stamina, Mara.pack]).toEqual([after, left]);
  });

  test("at 0 a castaway can forage, but not cut, build or steal", () => {
    const { island, Mara } = anIsland({ Mara: { stamina: 0 }, Bo: {} });
    island.turn({ Mara: [gather("wood"), gather("vine"), build(), steal("Bo", "food"), go("E3"), gather("food")] });
    expect(Mara.refusals.match(/no stamina/g)).toHaveLength(4);
    expect([Mara.stamina, Mara.pack]).toEqual([4, { food: 1 }]);
  });

  test("the third night at 0 kills, and the pack stays where it fell", () => {
    const { island, Mara } = anIsland({ Mara: { stamina: 1, pack: { axe: 1, wood: 2 } } });
    island.wait(2);
    expect(Mara.briefing).toContain("1 night");
    island.turn();
    expect([Mara.status, island.ground]).toEqual(["dead", { D4: { axe: 1, wood: 2 } }]);
    expect(island.state.result).toEqual({ outcome: "exhausted", winners: [], scores: { Mara: 0 } });
  });

  test("one drink starts the count again", () => {
    const { island, Mara } = anIsland({ Mara: { stamina: 1 } });
    island.wait(2);
    island.host({ type: "supplies", at: "D4", items: { water: 1 } });
    island.turn({ Mara: [take()] });
    island.wait(3);
    expect([Mara.status, Mara.stamina]).toEqual(["active", 0]);
  });
});

describe("the cache", () => {
  test("pays each castaway two pearls, once, and unseen", () => {
    const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: { at: "E5" } });
    island.turn({ Mara: [go("E6"), go("E5"), go("E6")] });
    expect(Bo.heard.join()).not.toContain("cache");
    expect(Bo.sees(Cache)).toEqual({ found: null, empty: [] });
    island.turn({ Bo: [go("E6")] });
    expect([Mara.pack, Bo.pack]).toEqual([{ pearl: 2 }, { pearl: 2 }]);
  });

  test("is not found in passing, or in the wrong cave", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { at: "E5" }, Bo: {} });
    island.turn({ Mara: [go("E7")], Bo: [go("C2")] });
    expect([Mara.pack, Bo.pack]).toEqual([{}, {}]);
    expect(Bo.sees(Cache)).toEqual({ found: null, empty: ["C2"] });
  });
});

describe("storms", () => {
  const pack = { wood: 2, vine: 1, food: 1, axe: 1 };
  const forecast = (chanceTrue: number) => ({ mechanics: { weather: { windows: [[3, 3]], chanceTrue } } });

  test("one is announced a turn ahead, and batters those outside a cave", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { pack }, Bo: { at: "C2", pack } }, forecast(1));
    expect(Mara.sees(Weather).warnings).toEqual([]);
    island.turn();
    expect(Mara.sees(Weather).warnings).toEqual([3]);
    island.wait(2);
    // 10, less three nights and 4 for the storm, is 3: low enough to eat.
    expect([Mara.stamina, Mara.pack, Mara.view.actionPoints]).toEqual([7, { axe: 1 }, 1]);
    expect([Bo.stamina, Bo.pack, Bo.view.actionPoints]).toEqual([7, pack, 3]);
    expect(Bo.sees(Weather).record).toEqual({ warnings: 1, cameTrue: 1 });

    island.turn({ Mara: [go("E4"), go("F4")] });
    expect([Mara.at, Mara.view.actionPoints]).toEqual(["E4", 3]);
  });

  test("a false warning harms nobody, and goes on the record", () => {
    const { island, Mara } = anIsland({ Mara: { pack } }, forecast(0));
    island.wait(3);
    expect([Mara.stamina, Mara.pack, Mara.heard]).toEqual([7, pack, ["No storm comes. The warning was false."]]);
    expect(Mara.sees(Weather).record).toEqual({ warnings: 1, cameTrue: 0 });
  });

  test("the host's storm waits for the next turn, and the one after must wait four", () => {
    const { island, Mara } = anIsland({ Mara: { pack: { wood: 1 } } });
    island.host({ type: "storm" });
    island.turn();
    expect(Mara.pack).toEqual({ wood: 1 });
    island.turn();
    expect(Mara.pack).toEqual({});
    island.turn();
    expect(() => island.host({ type: "storm", bluff: true })).toThrow(/next on turn 5/);
    island.turn();
    island.host({ type: "storm" });
    expect(Mara.sees(Weather).warnings).toEqual([6]);
  });

  test("the host cannot call one on the last turn", () => {
    const { island } = anIsland({ Mara: {} }, { limits: { turns: 1 } });
    expect(() => island.host({ type: "storm" })).toThrow(/too late/);
  });

  test("a bluff looks like a storm in every view, overview and witnessed event until it is due", () => {
    const [storm, bluff] = [false, true].map((isBluff) => {
      const { island, Mara, Bo } = anIsland({ Mara: { pack }, Bo: { at: "C2" } });
      const moments = [
        () => island.host({ type: "storm", bluff: isBluff }),
        () => island.turn(),
        () => island.plan({}),
      ];
      const shown = moments.map((moment) => {
        moment();
        const overviews = [true, false].map((open) => overviewOf(island.rules, island.state, open));
        return [Mara.view, Bo.view, overviews, island.events.filter(({ witnesses }) => witnesses.length > 0)];
      });
      island.reply();
      return { shown, wood: Mara.pack.wood };
    });
    expect(bluff?.shown).toEqual(storm?.shown);
    expect([storm?.wood, bluff?.wood]).toEqual([undefined, 2]);
  });
});
