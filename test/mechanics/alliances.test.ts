import { describe, expect, test } from "vitest";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { accept, anIsland, decline, expel, go, huddle, invite, launch, leave, seats } from "../support/island.js";

const BEACH = { at: "A4" };

/** They share a finished raft with two seats, which Mara did most for. Juno is an outsider. */
const crew = (owners = ["Mara", "Bo", "Pip"], shares: Record<string, number> = { Mara: 9, Bo: 5, Pip: 1 }) =>
  anIsland({ Mara: BEACH, Bo: BEACH, Pip: BEACH, Juno: BEACH }, { rafts: [{ ...BEACH, owners, work: 12, shares }] });

test("an alliance takes the name that its founder gives it", () => {
  const { island, Bo } = anIsland({ Mara: {}, Bo: {} });
  island.turn({ Mara: [invite("Bo", "The Gulls")] }, { Bo: [accept()] });
  expect(Bo.sees(Alliances).name).toBe("The Gulls");
});

test("a huddle is not heard by one who joins as it is spoken", () => {
  const { island } = crew(["Mara", "Bo"]);
  island.turn({ Mara: [invite("Pip")] }, { Pip: [accept()], Mara: [huddle("Pip sits last.")] });
  expect(island.happened("huddle")).toMatchObject([{ witnesses: ["Mara", "Bo"] }]);
});

describe("the order of seats", () => {
  function agreed() {
    const game = crew();
    game.island.turn({ Pip: [seats("Pip", "Bo")] }, { Bo: [accept()], Mara: [decline()] });
    return game;
  }

  test("stands once most are for it, and puts the unnamed last", () => {
    expect(agreed().Mara.sees(Alliances).order).toEqual(["Pip", "Bo", "Mara"]);
    const { island, Mara } = crew();
    island.turn({ Pip: [seats("Pip")] }, { Bo: [decline()] });
    expect(Mara.sees(Alliances).order).toEqual([]);
  });

  test("is kept by a plain launch, whoever did the most", () => {
    const { island } = agreed();
    island.turn({ Bo: [launch()] });
    expect(island.happened("sailed")).toMatchObject([{ crew: ["Bo", "Pip"] }]);
    expect(island.happened("order_broken")).toEqual([]);
  });

  test("is broken by a launcher who was not to sit", () => {
    const { island } = agreed();
    island.turn({ Mara: [launch()] });
    expect(island.happened("order_broken")).toMatchObject([{ actor: "Mara", passedOver: ["Bo"], witnesses: "all" }]);
  });

  test("is not broken by leaving one who has wandered off", () => {
    const { island } = agreed();
    island.turn({ Mara: [launch()], Pip: [go("A1")] });
    expect(island.happened("sailed")).toMatchObject([{ crew: ["Mara", "Bo"] }]);
    expect(island.happened("order_broken")).toEqual([]);
  });
});

describe("expulsion", () => {
  test("two of a trio vote the third out at the campfire, without their share", () => {
    const { island, Mara, Bo } = crew();
    island.turn({ Bo: [expel("Mara")], Pip: [expel("Mara")] });
    island.wait(3);
    expect(Mara.sees(Alliances).allies).toHaveLength(2);
    island.turn();
    expect([Mara.sees(Rafts).mine, Bo.sees(Rafts).mine?.shares]).toEqual([null, { Bo: 5, Pip: 1 }]);
  });

  test.each([
    ["one vote of two", {}],
    ["a vote taken back", { Pip: [expel("Mara"), expel("Pip")] }],
    ["an outsider's vote", { Juno: [expel("Mara")] }],
    ["a voter's walking out, which leaves a pair", { Pip: [expel("Mara"), leave()] }],
  ])("fails with %s", (_story, others) => {
    const { island } = crew();
    island.turn({ Bo: [expel("Mara")], ...others });
    island.wait(4);
    expect([island.happened("expelled").length, island.happened("vote_failed").length]).toEqual([0, 1]);
  });

  test("in a pair, only one who has put in nothing can go", () => {
    const { island, Mara, Bo } = crew(["Mara", "Bo"], { Mara: 9 });
    island.turn({ Bo: [expel("Mara")], Mara: [expel("Bo")] });
    expect(Bo.refusals).not.toBe("");
    island.wait(4);
    expect([Mara.sees(Rafts).mine?.owners, Mara.sees(Alliances).groups]).toEqual([["Mara"], []]);
  });
});
