import { describe, expect, test } from "vitest";
import { overviewOf } from "../../src/engine/view.js";
import { bidFor, Market } from "../../src/mechanics/variants/archipelago/prices.js";
import { Tribes } from "../../src/mechanics/variants/archipelago/tribe.js";
import { stateOf } from "../support/island.js";
import { aGameOf, variant } from "../support/variants.js";

const CALM = {
  market: { boomChance: 0, slope: 0.1, recovery: 0.5, buys: { pepper: 10 } },
  beasts: { chance: 0 },
  treasure: { chance: 0 },
  survival: { nightlyLoss: 0 },
  tribes: { tallies: [2, 4], raid: { chance: 1, alert: 1 } },
};
const world = variant("archipelago", 12, CALM);
const [MARKET, GULLS, TURTLES] = ["H8", "D4", "L4"];
const [sell, stash, raid, defect] = ["sell", "stash", "raid", "defect"].map((type) => ({ type }));
const unstash = (give) => ({ type: "unstash", give });

/** Ann and Eve are Gulls, and Bob is the only Turtle. */
function tribesOf(cast, changes = {}) {
  const all = aGameOf(variant("archipelago", 12, { ...CALM, ...changes }), {
    ann: {},
    bob: {},
    cy: {},
    dee: {},
    eve: {},
    ...cast,
  });
  return { ...all, stores: () => stateOf(all.game.state, Tribes).tribes.map(({ store }) => store.shell ?? 0) };
}

describe("the market", () => {
  test("pays less for each one sold, so the second seller gets less, and recovers overnight", () => {
    const load = { at: MARKET, pack: { pepper: 3, food: 1 } };
    const { game, ann, bob } = aGameOf(world, { ann: load, bob: load });
    game.turn({ ann: [sell], bob: [sell] });
    expect([ann.pack, bob.pack]).toEqual([
      { food: 1, shell: 10 + 9 + 8 },
      { food: 1, shell: 7 + 7 + 6 },
    ]);
    expect(ann.briefing).toContain("pepper 7");
    game.wait(2);
    expect(ann.briefing).toContain("pepper 10");
  });

  test("nobody gains by buying and selling back", () => {
    const twoWay = variant("archipelago", 12, {
      ...CALM,
      market: { ...CALM.market, buys: { food: 9 }, sells: { food: 9 } },
    });
    const { game, ann } = aGameOf(twoWay, { ann: { at: MARKET, pack: { shell: 100 } } });
    game.turn({
      ann: [
        { type: "buy", item: "food", amount: 6 },
        { type: "sell", item: "food" },
      ],
    });
    expect(game.happened("market_sold")).toHaveLength(1);
    expect(ann.pack).toEqual({ shell: 100 });
  });

  test.each([
    [{ type: "sell", item: "pepper", amount: 2 }, MARKET, "1 pepper short"],
    [{ type: "sell", item: "mask" }, MARKET, "buys only"],
    [{ type: "buy", item: "mask" }, MARKET, "shells short"],
    [{ type: "buy", item: "food", amount: 10 }, MARKET, "pack is full"],
    [sell, GULLS, 'First "go market"'],
  ])("refuses %j at %s", (intent, at, reason) => {
    const { game, ann } = aGameOf(world, { ann: { at, pack: { pepper: 1 } } });
    game.turn({ ann: [intent] });
    expect([ann.refusals, ann.pack]).toEqual([expect.stringContaining(reason), { pepper: 1 }]);
  });

  test("the host can send a price up or down", () => {
    const { game } = aGameOf(world, { ann: {} });
    const price = () => bidFor(game.rules, stateOf(game.state, Market), "pepper");
    game.host({ type: "price", item: "pepper" });
    expect(price()).toBe(40);
    game.host({ type: "price", item: "pepper", crash: true });
    expect(price()).toBe(1);
    expect(() => game.host({ type: "price", item: "gold" })).toThrow('buys no "gold"');
  });

  test("one that sells for less than it pays is refused", () => {
    expect(() => aGameOf(variant("archipelago", 12, { market: { buys: { food: 9 } } }), {})).toThrow(
      "money for nothing",
    );
  });
});

describe("tribes", () => {
  test("share a store, from which nobody takes more than a head's share in a turn", () => {
    const { game, eve, stores } = tribesOf({ ann: { at: GULLS, pack: { shell: 40, food: 2 } }, eve: { at: GULLS } });
    game.turn({
      ann: [stash, { type: "stash", give: { food: 2 } }],
      eve: [unstash({ shell: 21 }), unstash({ shell: 20 }), unstash({ shell: 1 }), unstash({ food: 2 })],
    });
    expect(eve.refusals).toMatch(/at most your share, 20 shells.\n.*once this turn/);
    expect([eve.pack, stores()[0]]).toEqual([{ food: 2, shell: 20 }, 20]);
  });

  test("keep their store and their talk from rivals and from a sealed channel", () => {
    const { game, bob, eve } = tribesOf({ ann: { at: GULLS, pack: { shell: 734 } }, bob: { at: GULLS } });
    game.turn({ ann: [stash, { type: "confer", text: "dig at dawn" }] });
    const knows = (who) => JSON.stringify([who.view, who.heard]);
    expect(knows(eve)).toMatch(/734.*dig at dawn/);
    expect(knows(bob)).not.toMatch(/734|367|dig at dawn/);
    expect(JSON.stringify(overviewOf(game.rules, game.state, false))).not.toMatch(/734|367/);
    expect(JSON.stringify(overviewOf(game.rules, game.state, true))).toContain("367 a head");
  });

  test("lose a fifth to a raid on an empty camp, and are then on their guard", () => {
    const { game, bob, stores } = tribesOf({ ann: { at: GULLS, pack: { shell: 100 } }, bob: { at: GULLS } });
    game.turn({ ann: [stash, { type: "go", target: MARKET }], bob: [raid, raid] });
    expect([bob.pack, stores()[0]]).toEqual([{ shell: 20 }, 80]);
    expect(bob.refusals).toContain("on their guard");
  });

  test("fine a raider whom a guard catches", () => {
    const { game, bob, stores } = tribesOf({ ann: { at: "D3" }, bob: { at: GULLS, pack: { shell: 15 } } });
    game.turn({ bob: [raid] });
    expect([bob.pack, stores()[0]]).toEqual([{ shell: 5 }, 10]);
  });

  test("take in a defector after a tally, at the price of a head, but never a tribe's last member", () => {
    const { game, ann, bob, stores } = tribesOf({
      ann: { at: TURTLES, pack: { shell: 70 } },
      bob: { at: TURTLES, pack: { shell: 50 } },
    });
    game.turn({ ann: [defect], bob: [stash, defect] });
    expect([ann.refusals, bob.refusals]).toEqual([
      expect.stringContaining("first tally"),
      expect.stringContaining("last of your tribe"),
    ]);
    game.turn();
    game.turn({ ann: [defect] });
    expect([ann.pack, stores()[1], ann.sees(Tribes).mine.title]).toEqual([{ shell: 10 }, 120, "Turtles"]);
  });

  test("win by money a head, with interest on what is in early", () => {
    const { game } = tribesOf({
      ann: { at: GULLS, pack: { shell: 100 } },
      bob: { at: TURTLES, pack: { shell: 70 } },
      cy: { pack: { shell: 99 } },
    });
    game.turn({ ann: [stash] });
    game.wait(2);
    game.turn({ bob: [stash] });
    expect(game.state.result).toEqual({
      outcome: "completed",
      winners: ["bob"],
      scores: { ann: 60, eve: 60, bob: 70, cy: 99, dee: 0 },
    });
  });
});

test("standing orders fetch a load, sell it, and take the money home", () => {
  const { game, ann, stores } = tribesOf({ ann: { at: TURTLES } }, { tribes: { tallies: [20] } });
  game.turn({ ann: [{ type: "peddle", item: "pearl" }] });
  expect(ann.refusals).toContain("needs level 1 in diving");
  game.turn({ ann: [{ type: "peddle", item: "pepper" }] });
  game.wait(4);
  const { shell } = ann.pack;
  expect([ann.at, shell > 50]).toEqual([MARKET, true]);
  game.turn({ ann: [{ type: "trek", target: "camp" }] });
  expect([ann.at, stores()[0]]).toEqual([GULLS, shell]);
});
