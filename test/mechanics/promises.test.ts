import { describe, expect, test } from "vitest";
import type { Intent } from "../../src/engine/decision.js";
import { Land } from "../../src/mechanics/land/slice.js";
import type { Pledge } from "../../src/mechanics/promises/pledge.js";
import { Promises } from "../../src/mechanics/promises/slice.js";
import {
  abscond,
  accept,
  anIsland,
  build,
  deposit,
  drop,
  escrow,
  expel,
  give,
  go,
  launch,
  offer,
  promise,
  sabotage,
  secretly,
  steal,
} from "../support/island.js";

const WOOD: Pledge = { kind: "give", items: { wood: 2 }, due: 2 };
const SEAT: Pledge = { kind: "seat", due: 2 };
const PEACE: Pledge = { kind: "peace", due: 2 };

/** Mara has a raft with two seats, and Bo one that can be built on. Pip's lacks wood. */
const beach = () =>
  anIsland(
    {
      Mara: { at: "A4", pack: { wood: 2, pearl: 3 } },
      Bo: { at: "A4", pack: { vine: 2 } },
      Pip: { at: "A4", pack: { wood: 2 } },
    },
    {
      rafts: [
        { at: "A4", owners: ["Mara"], work: 12 },
        { at: "A4", owners: ["Bo"], work: 1 },
        { at: "A4", owners: ["Pip"], materials: { wood: 1 } },
      ],
      mechanics: { theft: { packChance: 1 }, raft: { capsizeChance: 0 } },
    },
  );

describe("a promise to Bo", () => {
  const cases: [string, string, Pledge, Intent[], string][] = [
    ["wood, given", "Mara", WOOD, [give("Bo", { wood: 2 })], "kept"],
    ["wood, half given", "Mara", WOOD, [give("Bo", { wood: 1 })], "broken"],
    ["wood, given to another", "Mara", WOOD, [give("Pip", { wood: 2 })], "broken"],
    ["wood, sailed off with", "Mara", WOOD, [launch("Bo")], "broken"],
    ["a deposit, not made", "Pip", { ...WOOD, kind: "deposit" }, [], "broken"],
    ["a deposit that is not needed", "Mara", { ...WOOD, kind: "deposit" }, [], "void"],
    ["work, done", "Mara", { kind: "build", work: 1, due: 2 }, [build("Bo")], "kept"],
    ["work, half done", "Mara", { kind: "build", work: 2, due: 2 }, [build("Bo")], "broken"],
    ["a meeting, attended", "Mara", { kind: "meet", at: "b4", due: 2 }, [go("B4")], "kept"],
    ["a meeting, left early", "Mara", { kind: "meet", at: "A4", due: 2 }, [go("B4")], "broken"],
    ["a seat, by default", "Mara", SEAT, [launch()], "kept"],
    ["a seat, given to another", "Mara", SEAT, [launch("Pip")], "broken"],
    ["a seat, never launched", "Mara", SEAT, [], "broken"],
    ["no harm, and none done", "Mara", PEACE, [steal("Pip", "wood")], "kept"],
    ["no harm, then a theft", "Mara", PEACE, [steal("Bo", "vine")], "broken"],
    ["no harm, then sabotage", "Mara", PEACE, [sabotage("Bo")], "broken"],
  ];

  test.each(cases)("of %s", (_story, who, pledge, actions, ending) => {
    const { island } = beach();
    island.turn({ [who]: [promise("Bo", pledge)] });
    expect(island.endings).toEqual([]);
    island.turn({ [who]: actions });
    expect(island.endings).toEqual([ending]);
  });

  test.each(cases)("of %s is void if Bo quits first", (_story, who, pledge) => {
    const { island } = beach();
    island.turn({ [who]: [promise("Bo", pledge)] });
    island.intervene({ kind: "quit", actor: "Bo" });
    expect(island.endings).toEqual(["void"]);
  });

  test("of a seat is void if Bo sails with someone else", () => {
    const { island } = beach();
    island.turn({ Pip: [promise("Bo", SEAT)], Mara: [launch("Bo")] });
    expect(island.endings).toEqual(["void"]);
  });

  test("broken out of Bo's sight is called only at its deadline", () => {
    const { island } = beach();
    island.turn({ Mara: [promise("Bo", { ...PEACE, due: 3 })], Bo: [go("A1")] });
    island.turn({ Mara: [sabotage("Bo")] });
    expect(island.endings).toEqual([]);
    island.turn();
    expect(island.endings).toEqual(["broken"]);
  });

  test("said twice is one debt, and one too far ahead is refused", () => {
    const { island, Mara, Bo } = beach();
    island.turn({ Mara: [promise("Bo", WOOD), promise("Bo", WOOD), promise("Bo", { ...SEAT, due: 12 })] });
    expect(Bo.sees(Promises)).toMatchObject([{ pledge: WOOD }]);
    expect(Mara.refusals).toContain("1 to 11");
  });
});

describe("a stake", () => {
  test.each([
    ["comes back when the promise is kept", [give("Bo", { wood: 2 })], 3, undefined],
    ["goes to the other side when it is broken", [], 1, 2],
  ])("%s", (_story, actions, mine, theirs) => {
    const { island, Mara, Bo } = beach();
    island.turn({ Mara: [promise("Bo", WOOD), escrow("Bo", { pearl: 2 })] });
    expect([Mara.pack.pearl, Bo.pack.pearl]).toEqual([1, undefined]);
    island.turn({ Mara: actions });
    expect([Mara.pack.pearl, Bo.pack.pearl]).toEqual([mine, theirs]);
  });

  test("for a seat comes back in time to score", () => {
    const { island } = beach();
    island.turn({ Mara: [promise("Bo", SEAT, { pearl: 3 }), launch()] });
    island.intervene({ kind: "end", outcome: "stopped" });
    expect(island.state.result?.scores).toEqual({ Mara: 9, Bo: 6, Pip: 0 });
  });

  test("can be run off with by a third castaway, and the promise still stands", () => {
    const { island, Mara, Bo, Pip } = beach();
    island.turn({ Mara: [promise("Bo", WOOD, { pearl: 2 }, "Pip")] });
    island.turn({ Pip: [abscond(), abscond()], Bo: [abscond()] });
    expect(island.happened("absconded")).toHaveLength(1);
    expect(island.endings).toEqual(["broken"]);
    expect([Mara.pack.pearl, Bo.pack.pearl, Pip.pack.pearl]).toEqual([1, undefined, 2]);
    expect(Mara.opinions.Pip).toBe(-10);
  });

  test("is safe when its holder quits", () => {
    const { island, Bo } = beach();
    island.turn({ Mara: [promise("Bo", WOOD, { pearl: 2 }, "Pip")] });
    island.intervene({ kind: "quit", actor: "Pip" });
    island.turn();
    expect(Bo.pack.pearl).toBe(2);
  });

  test("that does not fit in the pack is left on the ground", () => {
    const { island, Bo } = anIsland({ Mara: { pack: { wood: 3 } }, Bo: { pack: { vine: 7 } } });
    island.turn({ Mara: [promise("Bo", { ...SEAT, due: 1 }, { wood: 3 })] });
    expect([Bo.pack, island.ground]).toEqual([{ vine: 7, wood: 1 }, { D4: { wood: 2 } }]);
  });

  test("behind a secret promise is known to its holder, and nobody else", () => {
    const { island, Pip, Juno } = anIsland({ Mara: { pack: { pearl: 1 } }, Bo: {}, Pip: {}, Juno: {} });
    island.turn({ Mara: [secretly(promise("Bo", WOOD, { pearl: 1 }, "Pip"))] });
    expect([Pip.sees(Promises).length, Juno.sees(Promises), Juno.heard]).toEqual([1, [], []]);
  });
});

describe("a deal", () => {
  const vineForSeat = { ...offer("Mara", { vine: 2 }, {}), demand: SEAT, stake: { pearl: 2 } };

  test("swaps vine now for a seat later, with the seller's stake behind it", () => {
    const { island, Mara, Bo } = beach();
    island.turn({ Bo: [vineForSeat] }, { Mara: [accept()] });
    expect(Mara.pack).toEqual({ wood: 2, vine: 2, pearl: 1 });
    island.turn({ Mara: [launch("Pip")] });
    expect([island.endings, Bo.pack]).toEqual([["broken"], { pearl: 2 }]);
  });

  test("binds nobody when the stake has gone by nightfall", () => {
    const { island, Bo } = beach();
    island.turn({ Bo: [vineForSeat], Mara: [drop({ pearl: 2 })] }, { Mara: [accept()] });
    expect(island.happened("trade_void")).toMatchObject([{ short: "Mara" }]);
    expect([Bo.pack, Bo.sees(Promises)]).toEqual([{ vine: 2 }, []]);
  });

  test("can sell a copy of the map, which goes one way only", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { at: "D2" }, Bo: { at: "E4", pack: { pearl: 1 } } });
    island.turn({ Mara: [go("E3")] });
    island.turn(
      { Mara: [go("B1"), go("B1"), offer("Bo", { map: 1 }, { pearl: 1 })], Bo: [go("G7"), go("G7")] },
      { Bo: [accept()] },
    );
    expect([Bo.sees(Land).map[0], Mara.sees(Land).map.at(-2)]).toEqual(["T", "?"]);
    expect([Mara.pack, Bo.pack]).toEqual([{ pearl: 1 }, {}]);
  });
});

describe("a debt to someone with a full pack", () => {
  test.each([{ wood: 2 }, { wood: 2, vine: 5 }])(
    "is paid at their feet when %j is sent, and no more than is owed",
    (sent) => {
      const { island, Mara } = anIsland({ Mara: { pack: { wood: 2, vine: 5, pearl: 1 } }, Bo: { pack: { vine: 7 } } });
      island.turn({ Mara: [promise("Bo", WOOD, { pearl: 1 }), give("Bo", sent)] });
      expect(island.happened("promise_kept")).toHaveLength(1);
      expect([Mara.pack, island.ground]).toEqual([{ vine: 5, pearl: 1 }, { D4: { wood: 1 } }]);
    },
  );
});

test("escrow is no shelter from a storm", () => {
  const { island, Mara } = anIsland({ Mara: { pack: { wood: 8 } }, Bo: {} });
  island.host({ type: "storm" });
  island.turn({ Mara: [promise("Bo", PEACE, { wood: 8 })] });
  expect(Mara.refusals).toContain("Under a storm warning");
});

test("stocking one's own raft keeps no promise to the owner of another", () => {
  const { island } = beach();
  island.turn({ Pip: [promise("Bo", { kind: "deposit", items: { wood: 2 } }), deposit()] });
  expect([island.happened("deposited").length, island.happened("promise_kept").length]).toEqual([1, 0]);
});

test("promises that cost nothing earn nothing", () => {
  const { island, Bo } = anIsland({ Mara: {}, Bo: {} });
  island.turn({ Mara: [promise("Bo", { kind: "meet", at: "D4", due: 1 }), promise("Bo", { kind: "peace", due: 1 })] });
  expect([island.happened("promise_kept").length, Bo.opinions]).toEqual([2, {}]);
});

test("at the fire, no promise falls due that same night, and a deal settles before morning", () => {
  const { island, Mara, Bo } = anIsland({ Mara: { pack: { pearl: 1 } }, Bo: { pack: { pearl: 1 } } });
  island.wait(4);
  island.plan({});
  island.reply();
  const [speaker, other] = island.floor?.actor === "Mara" ? [Mara, Bo] : [Bo, Mara];
  island.speak([promise(other.id, { kind: "meet", at: "D4", due: 5 }), give(other.id, { pearl: 1 })]);
  island.speak();
  expect(speaker.refusals).toContain("Name a turn from 6");
  expect(other.pack).toEqual({ pearl: 2 });
});

test("a launcher is warned of a promised seat, and a passenger's debt to them is not broken", () => {
  const { island, Mara } = beach();
  island.turn({
    Mara: [promise("Pip", { kind: "seat" })],
    Bo: [promise("Mara", { kind: "give", items: { vine: 2 } })],
  });
  expect(Mara.rehearses(launch("Bo")).cautions.join()).toContain("Leaving without Pip breaks your promise");
  island.turn({ Mara: [launch("Bo")] });
  expect(island.happened("promise_broken")).toMatchObject([{ actor: "Mara" }]);
  expect(island.happened("promise_void")).toMatchObject([{ actor: "Bo" }]);
});

describe("a promise that the other side makes impossible is void, and the stake comes back", () => {
  test("when they vote out the one who promised them a seat", () => {
    const { island, Mara } = anIsland(
      { Mara: { pack: { pearl: 1 } }, Bo: {} },
      { rafts: [{ at: "A4", owners: ["Mara", "Bo"] }] },
    );
    island.turn({ Mara: [promise("Bo", { kind: "seat" }, { pearl: 1 })], Bo: [expel("Mara")] });
    island.wait(4);
    expect(island.happened("promise_void")).toHaveLength(1);
    expect(Mara.pack).toEqual({ pearl: 1 });
  });
});

test("launching without a promised passenger breaks the promise, even if the raft capsizes", () => {
  const { island } = anIsland(
    { Mara: { at: "A4" }, Bo: { at: "A3" } },
    { rafts: [{ at: "A4", owners: ["Mara"], work: 6 }], mechanics: { raft: { capsizeChance: 1 } } },
  );
  island.turn({ Mara: [promise("Bo", SEAT), launch()] });
  expect(island.happened("capsized")).toHaveLength(1);
  expect(island.happened("promise_broken")).toMatchObject([{ actor: "Mara", to: "Bo" }]);
});

test("a deposit on the shared raft keeps a promise to an ally", () => {
  const { island } = anIsland(
    { Mara: { at: "A4", pack: { wood: 2 } }, Bo: { at: "A4" } },
    { rafts: [{ at: "A4", owners: ["Mara", "Bo"], materials: {} }] },
  );
  island.turn({ Mara: [promise("Bo", { ...WOOD, kind: "deposit" }), deposit()] });
  expect(island.endings).toEqual(["kept"]);
});
