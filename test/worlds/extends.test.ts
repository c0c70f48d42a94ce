import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { createGame } from "../../src/engine/turn.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { castWorld, namesOf, rulesOf } from "../../src/worlds/world.js";
import { ISLAND, stateOf } from "../support/island.js";
import { changing, load, said } from "./written.js";

describe("extends", () => {
  test("alone gives the parent, under the file's own id", () => {
    expect(load("extends: island")).toEqual({ ...ISLAND, id: "mine" });
  });

  test("no size undoes a change, and the rest of each size stays", () => {
    const world = load(`${changing("raft: { seats: 1 }")}\nlimits: { capacity: 55 }`);
    const sized = [4, 7, 20].map((agents) => rulesOf(castWorld(world, { agents })));
    expect(
      sized.map((rules) => [rules.settings(Rafts).seats, rules.limits.capacity, rules.settings(Land).size]),
    ).toEqual([
      [1, 55, 7],
      [1, 55, 8],
      [1, 55, 11],
    ]);
  });

  test("a new size holds for every cast, with the terrain in proportion", () => {
    const { size, counts } = rulesOf(castWorld(load(changing("land: { size: 14 }")), { agents: 2 })).settings(Land);
    expect([size, counts.forest, counts.wreck]).toEqual([14, 24, 1]);
  });

  test("false takes away a mechanic, a terrain or an amount, and leaves a switch", () => {
    const world = load(
      changing(
        "theft: off",
        "land: { terrain: { rock: false } }",
        "raft: { materials: { vine: false } }",
        "packs: { dealTools: false }",
      ),
    );
    const rules = rulesOf(castWorld(world, { agents: 9 }));
    expect(rules.has({ id: "theft" })).toBe(false);
    expect(rules.settings(Land).counts).not.toHaveProperty("rock");
    expect(rules.settings(Rafts).materials).toEqual({ wood: 12 });
    expect(rules.settings(Packs).dealTools).toBe(false);
  });

  test("a new good needs only a source, even if its name was a synonym", () => {
    const { goods, synonyms } = rulesOf(castWorld(load(changing("gathering: { rope: { from: jungle } }")))).settings(
      Packs,
    );
    expect([goods.at(-1), synonyms.rope, synonyms.log]).toEqual(["rope", undefined, "wood"]);
  });

  test("takes a file beside it, and names that file's line for its faults", () => {
    const world = load("extends: base.yaml\ntitle: Heir", { "base.yaml": "extends: island\ncast: [Ann, Ben]" });
    expect([world.title, world.agents, world.cast.length]).toEqual(["Heir", 2, 2]);
    expect(said("extends: base.yaml", { "base.yaml": "extends: island\n\nlook: moon" })).toMatch(
      /^base.yaml, line 3: look/,
    );
  });

  test("refuses a circle, a long chain and a file from elsewhere", () => {
    expect(said("extends: b.yaml", { "b.yaml": "extends: mine.yaml" })).toMatch(
      /b.yaml, line 1: .*would extend itself/,
    );
    const chain = Object.fromEntries(range(12).map((at) => [`${at}.yaml`, `extends: ${at + 1}.yaml`]));
    expect(said("extends: 0.yaml", chain)).toMatch(/at most 8 others/);
    expect(said("extends: ../b.yaml")).toMatch(/outside the world file's folder/);
    expect(said("extends: iland")).toMatch(/line 1: extends: .*Did you mean "island"/);
  });
});

describe("a drawn map", () => {
  const ROWS = ["T T . % %", "T o ^ ~ %", ". n ^ X .", ". . . . .", "_ . . . _"];
  /** Its first row is on line 5. */
  const drawn = (rows: string[]) => changing("land:", "  map: |", ...rows.map((row) => `    ${row}`));

  test("is the map for every seed and size, and nobody starts in a wall at its centre", () => {
    const file = load(drawn(ROWS));
    for (const agents of [2, 20]) {
      const world = castWorld(file, { agents });
      const { tiles, walkers } = stateOf(createGame(rulesOf(world), agents, namesOf(world)).state, Land);
      expect(tiles).toBe(ROWS.join("").replaceAll(" ", ""));
      expect(Object.values(walkers).filter(({ at }) => ["C2", "C3"].includes(at))).toEqual([]);
    }
    const world = castWorld(load(`${drawn(ROWS)}\n    startDistance: 0`));
    expect(stateOf(createGame(rulesOf(world), 1, namesOf(world)).state, Land).walkers.Mara.at).toBe("B3");
  });

  test("does not say that forest lies west when it is drawn in the east", () => {
    const placeOf = (rows: string[]) => rulesOf(castWorld(load(drawn(rows)))).settings(Land).terrain.forest.place;
    expect([placeOf(ROWS), placeOf(ROWS.with(3, ". . . . T"))]).toEqual(["west", "anywhere"]);
  });

  test.each([
    [ROWS.with(1, "T o ^ ~"), /line 6: .*row 2 has 4 tiles/],
    [ROWS.with(3, ". . Q . ."), /line 8: .*"Q" in row 4 is no terrain's symbol. Use T \(forest\)/],
    [ROWS.with(3, "^ . . . .").with(4, "_ ^ . . _"), /line 9: .*A5 \(row 5, column 1\) is walled off/],
    [ROWS.slice(1), /line 4: .*5 wide and 4 high/],
    [ROWS.with(4, ". . . . ."), /the map has no beach. Draw some/],
    [Array(27).fill(".".repeat(27)), /has 27 rows. Draw 4 to 26/],
  ])("%j is refused", (rows, reason) => expect(said(drawn(rows))).toMatch(reason));
});
