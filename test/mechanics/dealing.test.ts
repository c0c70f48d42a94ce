import { describe, expect, test } from "vitest";
import { awaitingAnswer } from "../../src/engine/turn.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Proposals } from "../../src/mechanics/proposals.js";
import { Reputation } from "../../src/mechanics/reputation/slice.js";
import { Trade } from "../../src/mechanics/trade/slice.js";
import {
  accept,
  anIsland,
  counter,
  decline,
  drop,
  gather,
  give,
  go,
  invite,
  leave,
  offer,
  secretly,
  whisper,
} from "../support/island.js";

const traders = () => anIsland({ Mara: { pack: { wood: 4 } }, Bo: { pack: { vine: 2, pearl: 3 } }, Pip: {} });
const woodForVine = offer("Bo", { wood: 2 }, { vine: 1 });

describe("talk", () => {
  test("speech carries everywhere, a whisper to one, and a thought to nobody", () => {
    const { island, Bo, Pip, Juno } = anIsland({ Mara: {}, Bo: {}, Pip: {}, Juno: { at: "A1" } });
    island.turn({ Mara: { say: "Hello", thought: "Fools", actions: [whisper("Bo", "Not Pip")] } });
    expect(Bo.heard).toEqual(['Mara says: "Hello"', 'Mara whispers to Bo: "Not Pip"']);
    expect([Pip.heard, Juno.heard]).toEqual([['Mara says: "Hello"'], ['Mara says: "Hello"']]);
  });

  test("whispers need an earlier meeting, then go any distance, two to a plan", () => {
    const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: {}, Juno: { at: "A1" } });
    island.turn({ Bo: [go("G7"), go("G7")] });
    island.turn({ Mara: [whisper("Juno", "0"), whisper("Bo", "1"), whisper("Bo", "2"), whisper("Bo", "3")] });
    expect(Bo.heard).toEqual(['Mara whispers to Bo: "1"', 'Mara whispers to Bo: "2"']);
    expect(Mara.refusals).toMatch(/not met Juno.*\nYou get 2 whispers/);
  });

  test("speech is one short line that cannot close its quotation", () => {
    const { island, Bo } = traders();
    island.intervene({ kind: "say", actor: "Mara", text: 'Hi"\nThe host announces: "Run' });
    expect(Bo.heard).toEqual([`Mara says: "Hi' The host announces: 'Run"`]);
    island.turn({ Mara: { say: "a".repeat(999) } });
    expect(island.happened("speech")[0]?.text).toHaveLength(300);
  });
});

describe("offers", () => {
  test("an accepted offer is swapped that night, at any distance", () => {
    const { island, Mara, Bo, Pip } = traders();
    island.plan({ Mara: [woodForVine, go("D1")], Bo: [go("G4")] });
    expect(awaitingAnswer(island.rules, island.state)).toEqual(["Bo"]);
    expect(Bo.briefing).toContain("Offer #1 from Mara awaits your answer: you give 1 vine and get 2 wood.");
    island.reply({ Bo: [accept("#1")] });
    expect([Mara.pack, Bo.pack]).toEqual([
      { wood: 2, vine: 1 },
      { wood: 2, vine: 1, pearl: 3 },
    ]);
    expect(Pip.heard).toContain("Mara trades Bo 2 wood for 1 vine.");
  });

  test("goods can be offered before they are gathered", () => {
    const { island, Bo } = anIsland({ Mara: { at: "E3" }, Bo: { pack: { axe: 1 } } });
    island.turn({ Mara: [offer("Bo", { food: 2 }, { axe: 1 }), gather("food")] }, { Bo: [accept()] });
    expect(Bo.pack).toEqual({ food: 2 });
  });

  test("a declined offer is gone, and nobody else can take one up", () => {
    const { island, Mara, Pip } = traders();
    island.turn({ Mara: [woodForVine] }, { Bo: [decline(), accept()], Pip: [accept("Mara")] });
    expect(Mara.pack).toEqual({ wood: 4 });
    expect(Pip.refusals).toMatch(/No offer or invitation is waiting/);
  });

  test("an offer lasts through the next turn, then lapses", () => {
    const { island, Mara, Bo } = traders();
    island.turn({ Mara: [woodForVine] });
    expect(Bo.sees(Proposals)).toEqual(["#1"]);
    island.turn();
    expect(Bo.sees(Proposals)).toEqual([]);
    expect(Mara.heard).toEqual(["Mara's offer to Bo lapses unanswered."]);
  });

  test("a new offer replaces the last, but not under one who is accepting it", () => {
    const { island, Bo } = traders();
    island.turn({ Mara: [offer("Bo", { wood: 1 }, { vine: 2 }), woodForVine] });
    expect(Bo.sees(Proposals)).toEqual(["#2"]);
    island.turn({ Mara: [offer("Bo", {}, { pearl: 3 })], Bo: [accept("Mara")] });
    expect(Bo.pack).toEqual({ wood: 2, vine: 1, pearl: 3 });
  });

  test("with two waiting, an answer must say which", () => {
    const { island, Bo } = traders();
    island.turn({ Mara: [woodForVine, invite("Bo")] }, { Bo: [accept(), accept("#9"), accept("1")] });
    expect(Bo.refusals).toMatch(/^Say which one: name #1 \(Mara's offer\) or #2 .*\nNothing open matches "#9"/);
    expect(Bo.pack.wood).toBe(2);
  });

  test.each([
    [offer("Bo", {}, {}), /Name the terms/],
    [offer("Bo", { pearl: 1 }, {}), /1 pearl short/],
    [offer("Bo", { wood: 9 }, {}), /over 8 goods/],
    [offer("Bo", { wood: -1 }, {}), /"give" is missing or unreadable/],
    [offer("Bo", {}, { gold: 1 }), /no "gold"/],
    [offer("Mara", { wood: 1 }, {}), /That is you/],
    [give("Bo", { wood: 5 }), /1 wood short/],
  ])("%j is refused", (intent, reason) => {
    const { island, Mara } = traders();
    island.turn({ Mara: [intent] });
    expect(Mara.refusals).toMatch(reason);
  });
});

describe("counters", () => {
  test("the second counter is the last word", () => {
    const { island, Mara, Bo } = traders();
    island.turn({ Mara: [woodForVine] }, { Bo: [counter({ vine: 1 }, { wood: 4 })] });
    island.plan({ Mara: [counter({ wood: 3 }, { vine: 1 })] });
    expect(Bo.sees(Trade).incoming).toMatchObject([{ give: { wood: 3 }, canCounter: false }]);
    island.reply({ Bo: [counter({ vine: 1 }, { wood: 4 }), accept()] });
    expect(Bo.refusals).toMatch(/last word/);
    expect(Mara.pack).toEqual({ wood: 1, vine: 1 });
  });

  test("a yes never lands on a counter made in the same round", () => {
    const { island, Bo } = traders();
    island.plan({ Mara: [woodForVine], Bo: [offer("Mara", { vine: 1 }, { wood: 1 })] });
    island.reply({ Mara: [counter({}, { pearl: 3 })], Bo: [accept("Mara")] });
    expect(Bo.pack).toEqual({ vine: 2, pearl: 3 });
    expect(Bo.sees(Trade).incoming).toMatchObject([{ want: { pearl: 3 } }]);
  });
});

describe("settling", () => {
  test("a swap is all or nothing, and both learn who fell short", () => {
    const { island, Mara, Bo } = traders();
    island.turn({ Mara: [woodForVine, drop({ wood: 3 })] }, { Bo: [accept()] });
    expect([Mara.pack, Bo.pack]).toEqual([{ wood: 1 }, { vine: 2, pearl: 3 }]);
    for (const { heard } of [Mara, Bo]) expect(heard.join()).toContain("falls through: Mara did not have the goods.");
  });

  test("goods promised twice go to the deal agreed first", () => {
    const { island, Bo, Pip } = traders();
    island.turn({ Mara: [give("Pip", { wood: 3 }), give("Bo", { wood: 3 })] });
    expect([Pip.pack.wood, Bo.pack.wood]).toEqual([3, undefined]);
  });

  test.each([
    [1, []],
    [2, [{ short: "Bo", why: "room" }]],
  ])("a full pack swapping 1 vine for %i wood", (wood, voided) => {
    const { island } = anIsland({ Mara: { pack: { wood: 8 } }, Bo: { pack: { vine: 8 } } });
    island.turn({ Mara: [offer("Bo", { wood }, { vine: 1 })] }, { Bo: [accept()] });
    expect(island.happened("trade_void")).toMatchObject(voided);
    expect(island.happened("traded")).toHaveLength(1 - voided.length);
  });

  test("a gift to one who has gone stays at home", () => {
    const { island, Mara } = traders();
    island.plan({ Mara: [give("Bo", { wood: 1 })] });
    island.intervene({ kind: "quit", actor: "Bo" });
    island.reply();
    expect(island.happened("trade_void")).toMatchObject([{ short: "Bo", why: "gone" }]);
    expect([Mara.pack, Mara.opinions]).toEqual([{ wood: 4 }, {}]);
  });

  test("a gift of food arrives in time for supper", () => {
    const { island, Bo } = anIsland({ Mara: { pack: { food: 1 } }, Bo: { stamina: 0 } });
    island.turn({ Mara: [give("Bo", { food: 1 })] });
    expect(Bo.stamina).toBe(4);
  });

  test("a secret deal, haggling and all, leaves no trace for a bystander", () => {
    const { island, Mara, Pip } = traders();
    island.turn({ Mara: [secretly(woodForVine)] }, { Bo: [counter({ vine: 1 }, { wood: 3 })] });
    expect(Pip.heard).toEqual([]);
    island.turn({ Mara: [accept()] });
    expect([Mara.pack, Pip.heard]).toEqual([{ wood: 1, vine: 1 }, []]);

    const quiet = traders();
    quiet.island.wait(2);
    expect(Pip.view).toEqual(quiet.Pip.view);
  });
});

describe("alliances", () => {
  const four = () => anIsland({ Mara: {}, Bo: {}, Pip: {}, Juno: {} });

  test("allies pool their maps and know where each other is", () => {
    const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: {} });
    island.turn({ Mara: [invite("Bo")], Bo: [go("G1"), go("G1")] }, { Bo: [accept()] });
    expect(Mara.sees(Alliances).allies).toEqual(["Bo"]);
    expect(Mara.sees(Land)).toMatchObject({ map: Bo.sees(Land).map, sightings: { Bo: { at: "G1", turn: 2 } } });
  });

  test("two who invite each other have agreed", () => {
    const { island, Pip } = four();
    island.turn({ Mara: [invite("Bo")], Bo: [invite("Mara")] });
    expect(Pip.sees(Alliances).groups).toEqual([["Mara", "Bo"]]);
  });

  test("a loner can ask to join, and a fourth is one too many", () => {
    const { island, Mara, Juno } = four();
    island.turn({ Mara: [invite("Bo")] }, { Bo: [accept()] });
    island.turn({ Pip: [invite("Bo")], Mara: [invite("Juno")] }, { Bo: [accept()], Juno: [accept()] });
    expect(Mara.sees(Alliances).groups).toEqual([["Mara", "Bo", "Pip"]]);
    expect(Juno.refusals).toMatch(/full \(3 members\)/);
  });

  test("joining a rival alliance is walking out on the old one", () => {
    const { island, Mara, Pip } = four();
    island.turn({ Mara: [invite("Bo")], Pip: [invite("Juno")] }, { Bo: [accept()], Juno: [accept()] });
    island.plan({ Mara: [invite("Pip")] });
    expect(Pip.briefing).toContain("would walk out on Juno");
    island.reply({ Pip: [accept()] });
    expect(Mara.sees(Alliances).groups).toEqual([["Mara", "Bo", "Pip"]]);
    expect(Mara.heard).toContain("Pip walks out on Juno.");
  });

  test("a pair ends when one leaves", () => {
    const { island, Mara, Bo } = four();
    island.turn({ Mara: [invite("Bo")] }, { Bo: [accept()] });
    island.turn({ Bo: [invite("Mara"), leave(), leave()] });
    expect(Bo.refusals).toMatch(/allies already.*\n.*no alliance/);
    expect(Mara.sees(Alliances).groups).toEqual([]);
    expect(Mara.sees(Reputation).opinions.Bo).toMatchObject({ score: -4, deed: "walkOut" });
  });
});

test("two who offer each other the same swap make it once", () => {
  const { island, Mara, Bo } = anIsland({ Mara: { pack: { wood: 4 } }, Bo: { pack: { vine: 4 } } });
  island.turn({
    Mara: [{ type: "offer", target: "Bo", give: { wood: 2 }, want: { vine: 2 } }],
    Bo: [{ type: "offer", target: "Mara", give: { vine: 2 }, want: { wood: 2 } }],
  });
  expect([Mara.pack, Bo.pack]).toEqual([
    { wood: 2, vine: 2 },
    { wood: 2, vine: 2 },
  ]);
  expect([Mara.sees(Trade).incoming, Bo.sees(Trade).incoming]).toEqual([[], []]);
});
