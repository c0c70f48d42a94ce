import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { routesFrom } from "../../src/engine/grid.js";
import { Land, openTiles } from "../../src/mechanics/land/slice.js";
import { Lava } from "../../src/mechanics/variants/volcano/flow.js";
import { Ark } from "../../src/mechanics/variants/volcano/ship.js";
import { go, stateOf } from "../support/island.js";
import { aGameOf, variant } from "../support/variants.js";

const SHIP = "F11";
const [fit, dam, bolt] = ["fit", "dam", "bolt"].map((type) => ({ type }));
const world = (lava = {}, ark = {}) =>
  variant("volcano", 6, { lava: { rockfall: 0, ...lava }, ark: { berth: { wood: 2, vine: 1 }, shifts: 1, ...ark } });
/** The first surge always takes it. */
const HIGH = "F4";

describe("the lava", () => {
  test.each(range(6))("takes the tiles that it said, when it said, and never cuts the ship off (seed %i)", (seed) => {
    const { game, ann } = aGameOf(world(), { ann: { at: SHIP } }, seed);
    const open = () => openTiles(game.rules, stateOf(game.state, Land).tiles);
    for (const due of [3, 6, 9, 12, 15]) {
      const [before, { waves }] = [open(), ann.sees(Lava)];
      game.wait(2);
      expect([open(), ann.sees(Lava).due]).toEqual([before, due]);
      game.turn();
      expect(open()).toEqual(before.filter((tile) => !waves[0]?.includes(tile)));
      expect(routesFrom(11, SHIP, (tile) => open().includes(tile)).size).toBe(open().length);
    }
    game.wait(3);
    expect([open(), ann.status, game.state.result?.outcome]).toEqual([[], "dead", "exhausted"]);
  });

  test("downs one whom it catches, who dies at the next surge unless somebody comes", () => {
    const caught = () => {
      const all = aGameOf(world(), { ann: { at: HIGH, pack: { wood: 3, axe: 1 } }, bob: { at: SHIP } });
      all.game.wait(3);
      return all;
    };
    const left = caught();
    expect([left.ann.pack, left.ann.view.actionPoints]).toEqual([{ axe: 1 }, 0]);
    expect(left.bob.briefing).toContain("YOU are nearest");
    left.game.wait(6);
    expect(left.ann.status).toBe("dead");

    const { game, ann } = caught();
    game.turn({ bob: [{ type: "hurry", target: ann.at }] });
    game.turn();
    expect(ann.view.actionPoints).toBe(3);
  });

  test("is held by two builders, and not by one who lays twice", () => {
    const mason = { at: HIGH, pack: { stone: 4 } };
    const { game, ann } = aGameOf(world({ levee: { needs: { stone: 2 } } }), { ann: mason, bob: mason });
    game.turn({ ann: [dam, dam] });
    expect([ann.sees(Lava).due, ann.refusals]).toEqual([3, expect.stringContaining("someone else's")]);
    game.turn({ bob: [dam] });
    expect(ann.sees(Lava).due).toBe(5);
  });

  test("rocks fall only on those who are alone", () => {
    const { game, cy } = aGameOf(world({ rockfall: 1, first: 9 }), {
      ann: { at: "F6" },
      bob: { at: "F6" },
      cy: { at: "F8" },
    });
    game.wait(4);
    expect(cy.sees(Lava).down.map(({ actor }) => actor)).toEqual(["cy"]);
  });

  test("the host can hurry it or hold it, but never to the open turn or past the last", () => {
    const { game, ann } = aGameOf(world(), { ann: {} });
    game.host({ type: "erupt" });
    expect(ann.sees(Lava).due).toBe(2);
    expect(() => game.host({ type: "erupt" })).toThrow("a turn's warning");
    for (const _ of range(7)) game.host({ type: "rain" });
    expect(ann.sees(Lava).due).toBe(9);
    expect(() => game.host({ type: "rain" })).toThrow("held no longer");
  });

  test("a standing order ends no surge's night in its path", () => {
    const { game, ann } = aGameOf(world({ first: 2 }), { ann: { at: "D5", pack: { wood: 1 } } });
    game.turn();
    // The straight way from D5 to J5 runs through these, and the day's last step would end on one.
    stateOf(game.state, Lava).waves[0] = ["E5", "F5", "G5", "H5", "I5", "E6", "F6", "G6", "H6"];
    game.rules.limits.actionPoints = 1;
    game.turn({ ann: [{ type: "hurry", target: "J5" }] });
    expect([ann.at === "D5", game.happened("lava_scorched")]).toEqual([false, []]);
  });
});

describe("the ship", () => {
  const laden = { at: "F10", pack: { wood: 4, vine: 2 } };

  test("takes two to build, and sails as soon as all are there with a berth", () => {
    const { game, ann } = aGameOf(world(), { ann: laden, bob: { at: SHIP } });
    game.turn({ ann: [go("slipway"), fit] });
    expect([ann.sees(Ark).berths, ann.heard]).toEqual([
      0,
      expect.arrayContaining([expect.stringContaining("came to nothing")]),
    ]);
    game.turn({ ann: [fit], bob: [fit] });
    expect(ann.sees(Ark)).toMatchObject({ berths: 1, pile: { wood: 2, vine: 1 } });
    game.turn({ ann: [fit], bob: [fit] });
    expect(game.state.result).toEqual({ outcome: "escaped", winners: ["ann", "bob"], scores: { ann: 2, bob: 2 } });
  });

  test("waits for a straggler until the last night, and then takes the hardest workers", () => {
    const cast = { ann: { at: SHIP }, bob: { at: SHIP, pack: { wood: 2, vine: 1 } }, cy: { at: "F10" } };
    const { game } = aGameOf(world({ surges: 2, first: 4, every: 1 }), cast);
    game.turn({ ann: [fit], bob: [fit] });
    game.wait(3);
    expect(game.state.result).toBeNull();
    game.turn();
    expect(game.state.result).toEqual({ outcome: "escaped", winners: ["bob"], scores: { ann: 1, bob: 1, cy: 1 } });
  });

  test("does not wait once nothing is left to build with", () => {
    const { game, ann } = aGameOf(world({ surges: 2, every: 9 }), {
      ann: { at: SHIP },
      bob: { at: SHIP, pack: { wood: 2, vine: 1 } },
    });
    game.turn({ ann: [fit], bob: [fit] });
    game.wait(3);
    expect([game.state.turn, game.state.result?.winners, ann.status]).toEqual([4, ["bob"], "stranded"]);
  });

  test("a canoe saves one, at the cost of two berths", () => {
    const { game, ann, bob } = aGameOf(world(), { ann: laden, bob: { at: SHIP } });
    game.turn({ ann: [go("slipway")], bob: [bolt, go("forest")] });
    expect([bob.status, bob.at, ann.sees(Ark).pile]).toEqual(["sailed", SHIP, {}]);
    game.turn({ ann: [bolt] });
    expect(ann.refusals).toContain("short of a canoe");
  });
});
