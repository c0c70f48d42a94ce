import { describe, expect, test } from "vitest";
import { suggestions } from "../../src/engine/view.js";
import { Regrowth } from "../../src/mechanics/variants/regrowth.js";
import { anIsland, gather, go, stateOf } from "../support/island.js";

const stocked = (forest: object) => ({ mechanics: { regrowth: { forest } } });
const ruleOf = ({ rules }: ReturnType<typeof anIsland>["island"]) => rules.actions.get("gather")?.action.rule(rules);

describe("regrowth", () => {
  test("turn order settles the last item, and a good tool takes no more than is there", () => {
    const { island, ann, bob } = anIsland(
      { ann: { at: "A1", pack: { axe: 1 } }, bob: { at: "A1" } },
      stocked({ stock: 1 }),
    );
    island.turn({ ann: [gather("wood")], bob: [gather("wood")] });
    expect([ann.pack.wood, bob.pack.wood]).toEqual([1, undefined]);
    expect(bob.refusals).toBe('The forest at A1 is picked bare. "go forest" takes you to another.');
    expect(bob.briefing).toContain("Picked bare: A1.");
    expect(bob.briefing).not.toContain("Blighted");
  });

  test("a bare tile is passed over until it has grown again, and never grows past its stock", () => {
    const { island, ann } = anIsland({ ann: { at: "A1" } }, stocked({ stock: 1, every: 3, amount: 5 }));
    island.turn({ ann: [gather("wood"), go("forest")] });
    expect(ann.at).toBe("A2");
    island.turn({ ann: [gather("wood")] });
    expect(ann.sees(Regrowth).bare).toEqual(["A1", "A2"]);
    island.turn();
    expect(ann.sees(Regrowth)).toEqual({ here: 1, left: {}, bare: [] });
  });

  test("a standing order moves on from tile to tile", () => {
    const { island, ann } = anIsland({ ann: { at: "A1" } }, stocked({ stock: 1, amount: 0 }));
    island.turn({ ann: [{ type: "keep", item: "wood" }] });
    island.wait(6);
    expect(stateOf(island.state, Regrowth)).toEqual({ A1: 0, A2: 0, A6: 0 });
    expect(ann.pack.wood).toBe(3);
  });

  test("one who is far off does not learn that a tile is bare", () => {
    const { island, bob } = anIsland({ ann: { at: "A1" }, bob: { at: "G7" } }, stocked({ stock: 1 }));
    island.turn({ ann: [gather("wood")] });
    expect(bob.sees(Regrowth)).toEqual({ here: null, left: {}, bare: [] });
  });

  test("a blight that comes and goes refills nothing", () => {
    const { island, ann } = anIsland({ ann: { at: "A1" } }, stocked({ stock: 1, amount: 0 }));
    island.turn({ ann: [gather("wood")] });
    island.host({ type: "blight", at: "A1", turns: 1 });
    expect(ann.briefing).toContain("Blighted");
    island.turn();
    expect(ann.sees(Regrowth).bare).toEqual(["A1"]);
  });

  test("the rules say that tiles never run out only where that is so", () => {
    expect(ruleOf(anIsland({ ann: {} }).island)).toContain("never run out");
    expect(ruleOf(anIsland({ ann: {} }, stocked({ stock: 1 })).island)).not.toContain("never run out");
  });

  test("a terrain that yields nothing is refused", () => {
    expect(() => anIsland({ ann: {} }, { mechanics: { regrowth: { cave: { stock: 1 } } } })).toThrow(
      "nothing is gathered on cave",
    );
  });
});

describe("skills", () => {
  const woodcraft = { items: ["wood"], levels: [2], unlocks: { vine: 1, hammer: 1 } };
  const mechanics = { skills: { woodcraft }, crafting: { hammer: { needs: { wood: 1 } } } };
  const craft = { type: "craft", item: "hammer" };

  test("use raises the yield and unlocks a recipe, for the one who did the work", () => {
    const { island, ann, bob } = anIsland({ ann: { at: "A1" }, bob: { at: "A1", pack: { wood: 1 } } }, { mechanics });
    island.turn({ ann: [gather("wood"), craft] });
    expect(ann.refusals).toBe("That needs level 1 in woodcraft. Practise on wood 1 more time.");
    island.turn({ ann: [gather("wood"), craft], bob: [craft] });
    expect(bob.heard).toContain("ann is the first to master woodcraft, which unlocks hammer and vine.");
    island.turn({ ann: [gather("wood")], bob: [gather("wood")] });
    expect([ann.pack, bob.pack]).toEqual([{ hammer: 1, wood: 3 }, { wood: 2 }]);
  });

  test("a locked good is neither suggested nor gathered", () => {
    const { island, ann } = anIsland({ ann: { at: "G1" } }, { mechanics });
    expect(suggestions(island.rules, ann.view)).not.toContainEqual(gather("vine"));
    island.turn({ ann: [gather("vine")] });
    expect(ann.pack).toEqual({});
  });

  test("skill takes no more than a tile holds", () => {
    const both = {
      skills: { woodcraft: { items: ["wood"], levels: [1], bonus: 5 } },
      regrowth: { forest: { stock: 3 } },
    };
    const { island, ann } = anIsland({ ann: { at: "A1" } }, { mechanics: both });
    island.turn({ ann: [gather("wood")] });
    island.turn({ ann: [gather("wood")] });
    expect(ann.pack).toEqual({ wood: 3 });
  });

  test.each([
    [{ items: ["pearl"] }, "nobody can gather or craft"],
    [{ items: ["wood"], unlocks: { wood: 1 } }, "locks all that trains it"],
    [{ items: ["wood"], unlocks: { vine: 3 } }, "too few to unlock vine"],
    [{ items: ["wood"], levels: [4, 4] }, "must rise"],
  ])("%j is refused", (skill, cause) => {
    expect(() => anIsland({ ann: {} }, { mechanics: { skills: { woodcraft: skill } } })).toThrow(cause);
  });
});

test("beasts and treasure come by chance with no host, one at a time, and only where a world asks", () => {
  const arrivals = (chance?: number): string[] => {
    const { island } = anIsland({ ann: { at: "C2" } }, { mechanics: { beasts: { chance }, treasure: { chance } } });
    const states = [island.state.slices.beasts, island.state.slices.treasure].map((slice) => JSON.stringify(slice));
    island.turn();
    expect([...island.happened("beast_came"), ...island.happened("treasure_buried")]).toEqual([]);
    return states;
  };
  expect(arrivals()).toEqual(['{"beast":null}', '{"hoard":null}']);
  expect(arrivals(1)).toEqual([expect.stringContaining('"from":2'), expect.stringContaining('"clue"')]);
});
