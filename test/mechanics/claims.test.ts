import { describe, expect, test } from "vitest";
import type { Intent } from "../../src/engine/decision.js";
import { HOST } from "../../src/engine/state.js";
import { Claims } from "../../src/mechanics/claims/slice.js";
import { Land } from "../../src/mechanics/land/slice.js";
import {
  accuse,
  anIsland,
  Castaway,
  cacheAt,
  claim,
  escrow,
  go,
  gossip,
  guiltyOf,
  not,
  packHas,
  placeAt,
  promise,
  raftHas,
  sabotage,
  steal,
  stormOn,
} from "../support/island.js";

/** All have met. The cache is at E6, there is a grove in sight at E3, and a forest out of sight at A1. */
const four = () =>
  anIsland(
    { Mara: { pack: { pearl: 2 } }, Bo: { pack: { wood: 1 } }, Pip: {}, Juno: {} },
    { mechanics: { land: { mustMeet: false }, theft: { packChance: 1 } } },
  );

const DECOY = cacheAt("C2");

/** Mara has found the cache, and has told Bo that it is in the other cave. */
function misled() {
  const game = four();
  game.island.turn({ Mara: [go("E6")] });
  game.island.turn({ Mara: [claim(DECOY, "Bo")] });
  return game;
}

describe("verdicts", () => {
  test.each<[string, Intent, string]>([
    ["what she sees", claim(placeAt("grove", "E3")), "true"],
    ["the opposite of what she sees", claim(placeAt("spring", "E3")), "lie"],
    ["less than she has", claim(packHas("Mara", 1, "pearl")), "true"],
    ["more than she has", claim(packHas("Mara", 3, "pearl")), "lie"],
    ["a right guess", claim(cacheAt("E6")), "unfounded"],
    ["a wrong guess", claim(DECOY), "deceit"],
    ["what Bo told her", claim(placeAt("spring", "A1")), "hearsay"],
    ["gossip from Bo", gossip(placeAt("spring", "A1"), "Bo"), "hearsay"],
    ["gossip from Bo that she can see is false", gossip(placeAt("forest", "E3"), "Bo"), "hearsay"],
    ["the same, as her own word", claim(placeAt("forest", "E3")), "lie"],
    ["something true, from a teller who never said it", gossip(placeAt("grove", "E3"), "Pip"), "lie"],
    ["a theft that never was", accuse("Pip", "theft"), "deceit"],
    ["a lie that may have been in plain speech", accuse("Pip", "lie"), "unfounded"],
    ["her innocence", claim(not(guiltyOf("Mara", "theft"))), "true"],
  ])("Mara claims %s", (_story, intent, verdict) => {
    const { island } = four();
    island.turn({ Bo: [claim(placeAt("spring", "A1"), "Mara"), claim(placeAt("forest", "E3"), "Mara")] });
    island.turn({ Mara: [intent] });
    expect(island.verdicts).toEqual([verdict]);
  });

  test("land that has changed out of sight makes her mistaken, and nobody blames her", () => {
    const { island, Bo } = four();
    island.turn({ Mara: [go("G7"), go("G7")] });
    island.host({ type: "reshape", at: "E3", terrain: "spring" });
    island.turn();
    island.turn({ Mara: [claim(placeAt("grove", "E3"))] });
    expect([island.verdicts, Bo.opinions]).toEqual([["mistaken"], {}]);
  });

  test("a stake that comes back after she has spoken her mind does not make her a liar", () => {
    const { island } = four();
    island.turn({ Mara: [promise("Bo", { kind: "seat" }), escrow("Bo", { pearl: 2 })] });
    island.intervene({ kind: "quit", actor: "Bo" });
    island.turn({ Mara: [claim(not(packHas("Mara", 1, "pearl")))] });
    expect(island.verdicts).toEqual(["mistaken"]);
  });

  test("what was once seen of a raft is no invention, however briefly it was so", () => {
    const { island } = anIsland(
      { Mara: { at: "A4" }, Bo: { at: "A4" }, Pip: { at: "A4" } },
      { rafts: [{ at: "A4", owners: ["Bo"], work: 5 }] },
    );
    island.turn({ Mara: [go("A1")], Pip: [sabotage("Bo")] });
    island.turn({ Mara: [claim(raftHas("Bo", 5, "work"))] });
    expect(island.verdicts).toEqual(["unfounded"]);
  });

  test("a distant raft's outline is known to all, so denying it is a lie", () => {
    const { island } = anIsland({ Mara: { at: "G7" }, Bo: {} }, { rafts: [{ at: "A4", owners: ["Bo"], work: 7 }] });
    island.turn({ Mara: [claim(raftHas("Bo", 0, "wood")), claim(raftHas("Bo", 12, "work"))] });
    expect(island.verdicts).toEqual(["lie", "lie"]);
    island.turn({ Mara: [claim(raftHas("Bo", 6, "work")), claim(raftHas("Bo", 7, "work"))] });
    expect(island.verdicts).toEqual(["true", "unfounded"]);
  });

  test("a forecast that is made up is judged by the weather", () => {
    const { island, Bo } = four();
    island.turn({ Mara: [claim(stormOn(2))] });
    expect(island.verdicts).toEqual(["unfounded"]);
    island.turn();
    expect([island.verdicts, Bo.opinions]).toEqual([["deceit"], { Mara: -6 }]);
  });

  test("at the campfire it is too late to forecast that night, so a warning passed on is no lie", () => {
    const { island } = four();
    island.wait(3);
    island.host({ type: "storm", bluff: true });
    island.turn();
    island.plan({});
    island.reply();
    island.speak([gossip(stormOn(5), HOST)]);
    expect([island.verdicts, island.happened("refused").length]).toEqual([[], 1]);
  });

  test("repeating a rumour is a lie only once one knows that it is false", () => {
    const { island } = four();
    island.turn({ Mara: [claim(DECOY)], Bo: [go("C2")] });
    island.turn({ Bo: [accuse("Mara", "lie")], Juno: [claim(DECOY)] });
    expect(island.verdicts.at(-1)).toBe("hearsay");
    island.turn({ Pip: [claim(DECOY)] });
    expect(island.verdicts).toEqual(["lie"]);
  });

  test("having one's name misused for a true claim does not make it a lie to repeat it", () => {
    const { island } = four();
    island.turn({ Pip: [claim(cacheAt("E6"), "Mara")] });
    island.turn({ Bo: [gossip(cacheAt("E6"), "Mara")] });
    island.turn({ Mara: [claim(cacheAt("E6"))] });
    expect(island.verdicts).toEqual(["hearsay"]);
  });

  test("a rehearsal does not count another's tools", () => {
    const cautions = [1, 2].map((axe) => {
      const { Mara } = anIsland({ Mara: {}, Bo: { pack: { axe } } });
      return Mara.rehearses(claim(packHas("Bo", 2, "axe"))).cautions;
    });
    expect(cautions[0]).toEqual(cautions[1]);
  });
});

describe("maps", () => {
  test("a claim marks only its listeners' maps, and they walk by it", () => {
    const { island, Bo, Pip } = four();
    island.turn({ Mara: [claim(placeAt("spring", "D7"), "Bo")], Pip: { say: "There is a spring at A1." } });
    expect([Bo.sees(Land).marks, Pip.sees(Land).marks]).toEqual([{ D7: { terrain: "spring", by: "Mara" } }, {}]);
    island.turn({ Bo: [go("spring")] });
    expect(Bo.sees(Land).marks).toEqual({});
    expect(island.happened("found_out")).toMatchObject([{ actor: "Bo", tellers: ["Mara"] }]);
  });

  test("a true tip earns thanks", () => {
    const { island, Bo } = four();
    island.turn({ Mara: [claim(cacheAt("E6"), "Bo")] });
    island.turn({ Bo: [go("cache")] });
    expect([Bo.pack.pearl, Bo.opinions]).toEqual([2, { Mara: 1 }]);
  });
});

describe("a lie about the cache", () => {
  test("sends Bo to the wrong cave, where he alone finds it out", () => {
    const { island, Bo, Pip } = misled();
    expect(Bo.opinions).toEqual({});
    island.turn({ Bo: [go("cache")] });
    expect([Bo.at, Bo.opinions, Pip.opinions]).toEqual(["C2", { Mara: -6 }, {}]);
    expect([Bo.sees(Land).places, Bo.sees(Claims).proofs]).toEqual([{}, [{ actor: "Mara", fact: DECOY }]]);
  });

  test("is exposed by his accusation, and counts once with everyone", () => {
    const { island, Bo, Pip } = misled();
    island.turn({ Bo: [go("cache")] });
    island.turn({ Bo: [accuse("Mara", "lie")] });
    expect(island.happened("lie_exposed")).toMatchObject([{ actor: "Mara", provers: ["Bo"], witnesses: "all" }]);
    expect([Bo.opinions, Pip.opinions]).toEqual([{ Mara: -6 }, { Mara: -3 }]);
  });

  test("is read out at the campfire if he keeps quiet, and only once", () => {
    const { island } = misled();
    island.turn({ Bo: [go("cache")] });
    island.wait(2);
    expect(island.happened("lie_exposed")).toHaveLength(1);
    island.intervene({ kind: "end", outcome: "stopped" });
    expect(island.happened("lie_revealed")).toEqual([]);
  });

  test("that nobody checks comes out at the end", () => {
    const { island } = misled();
    island.wait(3);
    expect(island.happened("lie_exposed")).toEqual([]);
    island.intervene({ kind: "end", outcome: "stopped" });
    expect(island.happened("lie_revealed")).toMatchObject([{ actor: "Mara", fact: DECOY }]);
  });

  test("is traced through those who passed it on, who are not blamed", () => {
    const { island, Juno } = misled();
    island.turn({ Bo: [gossip(DECOY, "Mara", "Pip")] });
    island.turn({ Pip: [gossip(DECOY, "Bo", "Juno")] });
    island.turn({ Juno: [go("cache")] });
    expect(island.happened("found_out")).toMatchObject([{ actor: "Juno", tellers: ["Pip", "Bo", "Mara"] }]);
    expect(Juno.opinions).toEqual({ Mara: -6 });
  });

  test("that has been exposed does not mislead a newcomer", () => {
    const { island } = four();
    island.turn({ Mara: [claim(DECOY)], Bo: [go("C2")] });
    island.turn({ Bo: [accuse("Mara", "lie")] });
    island.intervene({ kind: "join", actor: "player-1", name: "Sam" });
    expect(new Castaway(island, "player-1").sees(Land).places).toEqual({});
  });
});

describe("a denial", () => {
  test("is found out by whoever saw the deed", () => {
    const { island } = four();
    island.turn({ Juno: [go("G7"), go("G7")], Pip: [go("D1")] });
    island.turn({ Mara: [steal("Bo", "wood")] });
    island.turn({ Mara: [claim(not(guiltyOf("Mara", "theft")))] });
    expect([island.verdicts, island.happened("found_out").map(({ actor }) => actor)]).toEqual([["lie"], ["Bo"]]);
  });
});
