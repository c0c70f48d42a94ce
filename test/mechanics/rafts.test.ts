import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { Rafts } from "../../src/mechanics/raft/slice.js";
import { Reputation } from "../../src/mechanics/reputation/slice.js";
import {
  accept,
  anIsland,
  build,
  deposit,
  give,
  go,
  invite,
  launch,
  leave,
  STOCKED,
  steal,
  withRafts,
} from "../support/island.js";

const onBeach = { at: "A4" };
const raftOf = (owners: string[], work: number, at = "A4") => ({ at, owners, work });

describe("building", () => {
  test("a deposit starts a raft, but only on a beach", () => {
    const { island, Mara } = anIsland({ Mara: { pack: { wood: 3, vine: 1, food: 1 } } });
    island.turn({ Mara: [deposit(), go("D1"), deposit({ wood: 2 })] });
    expect(Mara.refusals).toMatch(/built on a beach/);
    expect(Mara.sees(Rafts).mine).toMatchObject({ at: "D1", needs: { wood: 8, vine: 5 }, shares: { Mara: 2 } });
    expect(Mara.pack).toEqual({ wood: 1, vine: 1, food: 1 });
  });

  test("a raft takes only what it needs, and needs it all before work starts", () => {
    const rafts = [{ at: "A4", owners: ["Mara"], materials: { wood: 9, vine: 5 } }];
    const { island, Mara } = anIsland({ Mara: { at: "A4", pack: { wood: 3 } } }, { rafts });
    island.turn({ Mara: [build(), deposit(), deposit(), build()] });
    expect(Mara.refusals).toMatch(/^The raft still needs 1 wood.*\nThe raft has no use for that/);
    expect([Mara.pack, island.rafts[0]?.materials, island.rafts[0]?.work]).toEqual([{ wood: 2 }, STOCKED, 1]);
  });

  test("nobody starts a second raft, and all can find their way back to the first", () => {
    const rafts = [{ at: "A4", owners: ["Mara"], materials: { wood: 1 } }];
    const { island, Mara } = anIsland({ Mara: { at: "D1", pack: { wood: 1 } } }, { rafts });
    island.turn({ Mara: [deposit(), go("raft"), go("raft"), deposit()] });
    expect(Mara.refusals).toMatch(/The raft is at A4 and you are at D1/);
    expect(island.rafts).toMatchObject([{ materials: { wood: 2 } }]);
  });

  test.each([
    [4, {}, 5, 0],
    [5, {}, 6, 1],
    [3, { hammer: 1 }, 6, 1],
    [3, { hammer: 2 }, 6, 1],
    [11, { hammer: 1 }, 12, 2],
    [12, {}, 12, 2],
  ])("from %i work, building with %j reaches %i work and %i seats", (before, pack, work, seats) => {
    const { island, Mara } = anIsland({ Mara: { at: "A4", pack } }, { rafts: [raftOf(["Mara"], before)] });
    island.turn({ Mara: [build()] });
    expect(Mara.sees(Rafts).mine).toMatchObject({ work, seats });
  });

  test("work on another's raft earns no ownership", () => {
    const { island, Bo } = anIsland({ Mara: {}, Bo: onBeach }, { rafts: [raftOf(["Mara"], 6)] });
    island.turn({ Bo: [launch(), build(), build("Mara")] });
    expect(island.rafts).toMatchObject([{ owners: ["Mara"], work: 7 }]);
    expect(Bo.refusals.match(/You have no raft/g)).toHaveLength(2);
  });

  test("a rival's exact progress shows only in sight", () => {
    const { Bo, Pip } = anIsland({ Mara: {}, Bo: { at: "A2" }, Pip: { at: "A1" } }, { rafts: [raftOf(["Mara"], 7)] });
    expect(Bo.briefing).toContain("Mara's raft at A4: work 7/12, 1 of 2 seats.");
    expect(Pip.sees(Rafts).others).toEqual([{ at: "A4", owners: ["Mara"], stocked: true, seats: 1 }]);
  });
});

describe("ownership", () => {
  test.each([
    [{ materials: { wood: 6, vine: 1 } }, { materials: { wood: 7, vine: 2 } }, { wood: 10, vine: 3 }, 0, { wood: 3 }],
    [{ work: 2 }, { work: 5 }, STOCKED, 7, STOCKED],
    [{ work: 7 }, { work: 8 }, STOCKED, 12, STOCKED],
  ])("new allies merge %j into %j", (lesser, greater, materials, work, surplus) => {
    const rafts = [
      { ...raftOf(["Mara"], 0), ...lesser },
      { ...raftOf(["Bo"], 0, "D1"), ...greater },
    ];
    const { island, Mara } = anIsland({ Mara: {}, Bo: {} }, { rafts });
    island.turn({ Mara: [invite("Bo"), go("raft")] }, { Bo: [accept()] });
    expect(island.rafts).toMatchObject([{ at: "D1", owners: ["Mara", "Bo"], materials, work }]);
    expect(island.happened("rafts_merged")[0]?.surplus).toEqual(surplus);
    expect(Mara.at).toBe("D1");
  });

  test("a leaver loses their share", () => {
    const rafts = [{ ...raftOf(["Mara", "Bo"], 12), shares: { Mara: 26, Bo: 1 } }];
    const { island, Mara, Bo } = anIsland({ Mara: onBeach, Bo: {} }, { rafts });
    island.turn({ Mara: [leave(), launch()] });
    expect(Mara.refusals).toMatch(/You have no raft/);
    expect([Bo.sees(Rafts).mine?.owners, Bo.sees(Rafts).mine?.shares]).toEqual([["Bo"], { Bo: 1 }]);
  });

  test.each([
    [build(), STOCKED],
    [deposit(), { wood: 4 }],
  ])("a dead castaway's raft goes to whoever next plays %j there", (intent, materials) => {
    const rafts = [{ ...raftOf(["Mara"], 0), materials }];
    const { island, Bo } = anIsland({ Mara: { stamina: 0 }, Bo: { at: "A4", pack: { wood: 1 } } }, { rafts });
    island.wait(3);
    expect(Bo.briefing).toContain("An abandoned raft at A4");
    island.turn({ Bo: [intent] });
    expect(island.rafts).toMatchObject([{ owners: ["Bo"] }]);
  });
});

describe("launching", () => {
  const trio = (capsizeChance = 0, work = 12) =>
    anIsland(
      { Mara: { at: "A4", pack: { pearl: 3 } }, Bo: onBeach, Pip: { at: "A4", pack: { pearl: 1 } }, Juno: onBeach },
      {
        rafts: [{ ...raftOf(["Mara", "Bo", "Pip"], work), shares: { Mara: 1, Bo: 2, Pip: 9 } }],
        mechanics: { raft: { capsizeChance } },
      },
    );

  test("a full raft never capsizes: it seats the launcher, then the biggest contributor", () => {
    const { island, Bo } = trio(1);
    island.turn({ Mara: [launch()] });
    expect(Bo.heard).toContain("Mara and Pip sail away on the first raft, leaving Bo behind!");
    expect([Bo.status, Bo.sees(Rafts).mine, island.ground]).toEqual(["active", null, {}]);
    expect(Bo.sees(Reputation).standing.Mara).toMatchObject({ score: -1, deed: "noSeatLeft" });
  });

  function trioWithRival() {
    const { island } = trio();
    island.state = withRafts(island.rules, island.state, [{ at: "D1", owners: ["Juno"] }]);
    return { island };
  }

  test("the game ends at once if no raft is left to follow", () => {
    const { island } = trio();
    island.turn({ Mara: [launch()] });
    expect(island.state.result).toMatchObject({ outcome: "escaped", winners: ["Mara", "Pip"] });
  });

  test("the game ends three turns later, with 6 points each and 1 a pearl", () => {
    const { island } = trioWithRival();
    island.turn({ Mara: [launch()] });
    island.wait(2);
    expect(island.state.result).toBeNull();
    island.turn();
    expect(island.state.result).toEqual({
      outcome: "escaped",
      winners: ["Mara", "Pip"],
      scores: { Mara: 9, Pip: 7, Bo: 0, Juno: 0 },
    });
  });

  test("a win stands when the game is stopped early", () => {
    const { island } = trioWithRival();
    island.turn({ Mara: [launch()] });
    island.intervene({ kind: "end", outcome: "stopped" });
    expect(island.state.result).toMatchObject({ outcome: "escaped", winners: ["Mara", "Pip"] });
  });

  test("named passengers sit in order, ally or not, if they are still on the beach", () => {
    const { island, Bo } = trio();
    island.turn({ Mara: [launch("Pip", "Juno", "Bo")], Pip: [go("A3")] });
    expect(island.happened("sailed")).toMatchObject([{ crew: ["Mara", "Juno"], leftBehind: ["Bo", "Pip"] }]);
    expect(Bo.sees(Reputation).standing.Mara).toMatchObject({ score: -4, deed: "abandonment" });
  });

  test("of two launches of one raft, the earlier counts", () => {
    const { island } = trio();
    island.turn({ Mara: [go("A3"), go("A4"), launch()], Bo: [launch("Juno")], Pip: [launch("Mara")] });
    expect(island.happened("sailed")).toMatchObject([{ crew: ["Bo", "Juno"] }]);
  });

  test("seats are counted after the day's work", () => {
    const { island } = trio(1, 11);
    island.turn({ Mara: [launch("Bo")], Bo: [build()] });
    expect(island.happened("sailed")).toMatchObject([{ crew: ["Mara", "Bo"] }]);
  });

  test("a player is warned that a launch does not wait for its passengers", () => {
    const { Mara } = trio(0, 4);
    expect(Mara.rehearses(launch("Bo")).cautions).toEqual([expect.stringMatching(/0 seats now.*leave without/)]);
  });

  test("a deal made on the day of a launch is paid before the raft leaves", () => {
    const { island, Mara } = trio();
    island.turn({ Mara: [launch(), give("Bo", { pearl: 3 })] });
    expect([Mara.status, Mara.pack]).toEqual(["sailed", {}]);
    expect(island.happened("traded")).toMatchObject([{ actor: "Mara", to: "Bo", give: { pearl: 3 } }]);
  });

  test.each([
    [5, [launch()], /no seat yet \(5 of 6 work\)/],
    [12, [launch(), go("A3")], /you are at A3/],
    [12, [launch("toString")], /Nobody here is called "toString"/],
  ])("at %i work, %j is refused", (work, plan, reason) => {
    const { island, Mara } = trio(0, work);
    island.turn({ Mara: plan });
    expect(Mara.status).toBe("active");
    expect(Mara.refusals).toMatch(reason);
  });

  test.each([
    [false, "active"],
    [true, "sailed"],
  ])("under a storm warning with bluff %s, a launcher ends up %s", (bluff, status) => {
    const { island, Mara } = trio();
    island.host({ type: "storm", bluff });
    island.turn();
    island.turn({ Mara: [launch()] });
    expect(Mara.status).toBe(status);
  });

  test("a capsize costs 3 work and nothing else", () => {
    const { island, Mara } = trio(1);
    island.turn({ Mara: [launch("Mara")] });
    expect([Mara.status, Mara.pack, Mara.sees(Rafts).mine?.work]).toEqual(["active", { pearl: 3 }, 9]);
  });

  test("about half of short-handed launches capsize", () => {
    const capsized = range(60).filter((seed) => {
      const { island } = anIsland({ Mara: onBeach }, { seed, rafts: [raftOf(["Mara"], 6)] });
      island.turn({ Mara: [launch()] });
      return island.happened("capsized").length > 0;
    });
    expect(Math.abs(capsized.length - 30)).toBeLessThanOrEqual(10);
  });
});

describe("two rafts", () => {
  const rivals = (turns = 50) =>
    anIsland(
      { Mara: { at: "D1", pack: { pearl: 1 } }, Bo: onBeach, Pip: onBeach },
      {
        rafts: [raftOf(["Mara"], 12, "D1"), raftOf(["Bo", "Pip"], 12)],
        mechanics: { raft: { capsizeChance: 0 } },
        limits: { turns },
      },
    );

  test("in one turn the fuller is first, and the game ends when nobody is left", () => {
    const { island } = rivals();
    island.turn({ Mara: [launch()], Bo: [launch()] });
    expect(island.state.result).toEqual({
      outcome: "escaped",
      winners: ["Bo", "Pip"],
      scores: { Bo: 6, Pip: 6, Mara: 4 },
    });
  });

  test("of two as full, the earlier launch is first", () => {
    const { island } = rivals();
    island.turn({ Mara: [launch()], Bo: [launch("Bo")] });
    expect(island.happened("sailed")).toMatchObject([
      { crew: ["Mara"], first: true },
      { crew: ["Bo"], first: false },
    ]);
  });

  test("the second scores 3 on the last turn of grace", () => {
    const { island, Bo } = rivals();
    island.turn({ Mara: [launch()] });
    expect(Bo.briefing).toContain("The game ends after turn 4.");
    island.wait(2);
    island.turn({ Bo: [launch()] });
    expect(island.state.result).toEqual({ outcome: "escaped", winners: ["Mara"], scores: { Mara: 7, Bo: 3, Pip: 3 } });
  });

  test("grace does not outlast the turn limit", () => {
    const { island } = rivals(2);
    island.turn({ Mara: [launch()] });
    island.turn();
    expect(island.state.result).toEqual({ outcome: "escaped", winners: ["Mara"], scores: { Mara: 7, Bo: 0, Pip: 0 } });
  });
});

describe("theft", () => {
  test("about half of pickpockets succeed, and are seen either way", () => {
    const hauls = range(60).filter((seed) => {
      const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: { pack: { axe: 1 } } }, { seed });
      island.turn({ Mara: [steal("Bo", "axe")] });
      expect({ ...Mara.pack, ...Bo.pack }).toEqual({ axe: 1 });
      expect(Bo.opinions.Mara).toBe(Mara.pack.axe ? -6 : -4);
      return Mara.pack.axe;
    });
    expect(Math.abs(hauls.length - 30)).toBeLessThanOrEqual(10);
  });

  test("nothing comes out of an empty pack, or goes into a full one", () => {
    const { island, Mara } = anIsland(
      { Mara: { pack: { vine: 8 } }, Bo: { pack: { wood: 1 } } },
      { mechanics: { theft: { packChance: 1 } } },
    );
    island.turn({ Mara: [steal("Bo", "wood"), steal("Bo", "pearl")] });
    expect(Mara.refusals).toMatch(/pack is full/);
    expect(Mara.pack).toEqual({ vine: 8 });
    expect(island.happened("theft")).toMatchObject([{ item: "pearl", success: false }]);
  });

  test("an unguarded raft is robbed, and an owner out of sight is not told by whom", () => {
    const { island, Mara, Bo, Pip } = anIsland(
      { Mara: onBeach, Bo: {}, Pip: { at: "A2" } },
      { rafts: [raftOf(["Bo"], 0)] },
    );
    island.turn({ Mara: [steal("Bo", "vine")] });
    expect([Mara.pack, Bo.sees(Rafts).mine?.needs]).toEqual([{ vine: 1 }, { vine: 1 }]);
    expect(Bo.heard).toEqual(["Someone has taken 1 vine from your raft."]);
    expect(Pip.heard).toContain("Mara steals 1 vine from Bo's raft.");
  });

  test.each([
    ["any owner stands at it", "A4", 0, "wood"],
    ["work has begun", "D4", 1, "wood"],
    ["it has no such item", "D4", 0, "pearl"],
  ])("a raft is safe when %s", (_, at, work, item) => {
    const { island, Mara } = anIsland({ Mara: onBeach, Bo: {}, Pip: { at } }, { rafts: [raftOf(["Bo", "Pip"], work)] });
    island.turn({ Mara: [steal("Bo", item)] });
    expect([Mara.pack, island.rafts[0]?.materials]).toEqual([{}, STOCKED]);
    expect(Mara.refusals).not.toBe("");
  });
});
