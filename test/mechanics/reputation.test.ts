import { mapValues, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { Reputation } from "../../src/mechanics/reputation/slice.js";
import {
  accept,
  accuse,
  anIsland,
  ask,
  Castaway,
  claim,
  give,
  gossip,
  guiltyOf,
  offer,
  packHas,
  promise,
  secretly,
  steal,
} from "../support/island.js";

const RICH = { pack: { pearl: 5 } };

/** Juno is out of sight of the rest. */
const four = (survival = {}) =>
  anIsland(
    { Mara: RICH, Bo: RICH, Pip: RICH, Juno: { at: "A1" } },
    { mechanics: { land: { mustMeet: false }, theft: { packChance: 1 }, survival } },
  );

const standingIn = (castaway: Castaway) => mapValues(castaway.sees(Reputation).standing, ({ score }) => score);

test("a public trade credits both sides, and a default counts double with its victim", () => {
  const { island, Bo, Pip } = four();
  island.turn({ Mara: [offer("Bo", { pearl: 1 }, { pearl: 2 })] }, { Bo: [accept()] });
  expect(standingIn(Pip)).toEqual({ Mara: 1, Bo: 1 });
  island.turn({ Mara: [offer("Bo", { wood: 1 }, { pearl: 1 })] }, { Bo: [accept()] });
  expect([standingIn(Pip).Mara, Pip.opinions.Mara, Bo.opinions.Mara]).toEqual([-1, -1, -3]);
  expect(Pip.sees(Reputation).standing.Mara).toMatchObject({ deed: "default", others: ["Bo"], turn: 2 });
});

test("a theft changes only its witnesses' opinions, and a newcomer knows only what was public", () => {
  const { island, Bo, Pip, Juno } = four();
  island.turn({ Mara: [steal("Bo", "pearl")], Bo: [give("Juno", { pearl: 1 })] });
  island.intervene({ kind: "join", actor: "player-1", name: "Sam" });
  expect([Bo.opinions.Mara, Pip.opinions.Mara]).toEqual([-6, -3]);
  for (const known of [Juno.opinions, standingIn(Bo), new Castaway(island, "player-1").opinions])
    expect(known).toEqual({ Bo: 1 });
});

test("a secret promise that is broken costs only the other side's good opinion", () => {
  const { island, Bo, Pip } = four();
  island.turn({ Mara: [secretly(promise("Bo", { kind: "seat", due: 1 }))] });
  expect([Bo.opinions, Pip.opinions, standingIn(Bo)]).toEqual([{ Mara: -6 }, {}, {}]);
});

test("passing a pearl back and forth soon stops paying", () => {
  const { island, Pip } = four();
  for (const _ of range(4)) island.turn({ Mara: [give("Bo", { pearl: 1 })], Bo: [give("Mara", { pearl: 1 })] });
  expect(standingIn(Pip)).toEqual({ Mara: 2, Bo: 2 });
});

describe("hearsay", () => {
  const kept = [promise("Juno", { kind: "give", items: { pearl: 1 } }), give("Juno", { pearl: 1 })];

  test.each([
    ["a stranger counts for half", [], -2],
    ["one who keeps promises counts in full", kept, -4],
    [
      "one who has broken a promise to the listener counts for nothing",
      [promise("Juno", { kind: "seat", due: 1 })],
      undefined,
    ],
  ])("from %s", (_story, past, opinion) => {
    const { island, Juno } = four();
    island.turn({ Bo: past });
    island.turn({ Bo: [accuse("Mara", "sabotage")] });
    expect([Juno.opinions.Mara, standingIn(Juno).Mara]).toEqual([opinion, undefined]);
  });

  test("counts once, and not at all with one who saw the deed", () => {
    const { island, Pip, Juno } = four();
    island.turn({ Mara: [steal("Bo", "pearl")] });
    island.turn({ Bo: [accuse("Mara", "theft"), accuse("Mara", "theft")] });
    expect([Pip.opinions.Mara, Juno.opinions.Mara]).toEqual([-3, -2]);
    expect(Juno.sees(Reputation).opinions.Mara).toMatchObject({ deed: "theft", via: "Bo" });
  });
});

test("the state of a long game full of talk stops growing", () => {
  const { island } = four({ nightlyLoss: 0 });
  const sizeAfter = (turns: number): number => {
    for (const _ of range(turns)) {
      const talk = mapValues({ Mara: "Bo", Bo: "Pip", Pip: "Juno", Juno: "Mara" }, (next) => [
        claim(packHas(next, 1, "axe")),
        accuse(next, "betrayal"),
        promise(next, { kind: "give", items: { wood: 1 }, due: island.state.turn }),
        offer(next, { wood: 1 }, { vine: 1 }),
      ]);
      island.host({ type: "broadcast", text: "A ship is near.", bluff: true });
      island.turn(talk, { Mara: [ask("Is it?")] });
    }
    return JSON.stringify(island.state).length;
  };
  const early = sizeAfter(20);
  expect(sizeAfter(25)).toBeLessThan(early * 1.05);
});

test("a slanderer is not swayed by their own story when it comes back", () => {
  const { island, Mara } = anIsland({ Mara: {}, Bo: {}, Pip: {} });
  island.turn({ Mara: [claim(guiltyOf("Bo", "theft"), "Pip")] });
  island.turn({ Pip: [gossip(guiltyOf("Bo", "theft"), "Mara")] });
  expect(Mara.opinions).toEqual({});
  expect(Mara.briefing).not.toContain("not checked");
});
