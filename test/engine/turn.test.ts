import { describe, expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { hashState } from "../../src/engine/state.js";
import { begin, createGame } from "../../src/engine/turn.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { Packs } from "../../src/mechanics/packs/slice.js";
import {
  accept,
  anIsland,
  Castaway,
  deposit,
  drop,
  gather,
  give,
  go,
  Island,
  invite,
  offer,
  packHas,
  steal,
  take,
} from "../support/island.js";

describe("action points", () => {
  test("three are spent in order, and what does not fit is refused", () => {
    const { island, Mara } = anIsland({ Mara: { at: "B1" } });
    island.turn({ Mara: [go("A1"), gather("wood"), go("B1")] });
    expect([Mara.at, Mara.pack]).toEqual(["A1", { wood: 1 }]);
    expect(Mara.refusals).toBe("It takes 1 AP and you have 0 left this turn.");
  });

  test("an impossible action costs nothing, and the rest of the plan runs", () => {
    const { island, Mara } = anIsland({ Mara: { at: "E3" } });
    island.turn({
      Mara: [gather("wood"), { type: "fly" }, { type: "go" }, gather("food"), gather("food"), gather("food")],
    });
    expect(Mara.pack).toEqual({ food: 6 });
    expect(Mara.refusals).toMatch(/"fly" is not an action.*\nIts "target" is missing.*\nThere is no wood at E3/);
  });

  test("an action lands on its last tick, so a walker escapes a thief who is ahead in the order", () => {
    const { island, Mara } = anIsland(
      { Mara: {}, Bo: { pack: { pearl: 1 } } },
      { mechanics: { theft: { packChance: 1 } } },
    );
    island.turn({ Mara: [steal("Bo", "pearl")], Bo: [go("G4")] });
    expect(Mara.pack).toEqual({});
    expect(Mara.refusals).toMatch(/^Neither Bo nor/);
  });

  test("the order settles a tie, and rotates one place a turn", () => {
    const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: {} });
    for (const item of ["wood", "vine"]) {
      island.host({ type: "supplies", at: "D4", items: { [item]: 1 } });
      island.turn({ Mara: [take()], Bo: [take()] });
    }
    expect([Mara.pack, Bo.pack]).toEqual([{ wood: 1 }, { vine: 1 }]);
  });

  test("two moves a turn are free, and a refused one is not counted", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { pack: { pearl: 5 } }, Bo: {} });
    const pearl = give("Bo", { pearl: 1 });
    island.turn({ Mara: [give("Nobody", { pearl: 1 }), pearl, pearl, pearl] });
    expect(Bo.pack).toEqual({ pearl: 2 });
    expect(Mara.refusals).toMatch(/You get 2 moves at a time/);
  });
});

describe("decisions", () => {
  test("a reply cannot change the plan", () => {
    const { island, Mara } = anIsland({ Mara: {}, Bo: {} });
    island.plan({ Mara: [go("E4")] });
    expect(Mara.view.plan).toEqual([go("E4")]);
    island.reply({ Mara: [go("D1"), invite("Bo")] });
    expect(Mara.at).toBe("E4");
    expect(island.happened("refused")).toHaveLength(2);
    expect(island.happened("invited")).toEqual([]);
  });

  test("only the first twelve actions count", () => {
    const { island, Mara } = anIsland({ Mara: { pack: { pearl: 20 } } });
    island.turn({ Mara: Array(15).fill(drop({ pearl: 1 })) });
    expect(Mara.pack).toEqual({ pearl: 8 });
    expect(Mara.refusals).toBe("Only the first 12 actions of a plan count.");
  });

  test("a malformed decision is refused, and everyone else still plays", () => {
    const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: {} });
    island.turn({ Mara: JSON.parse('{ "actions": [null] }'), Bo: [go("E4")], Nobody: [go("E4")] });
    expect(Mara.refusals).toMatch(/could not be read/);
    expect(Bo.at).toBe("E4");
  });

  test.each(["constructor", "__proto__", "toString"])("no action makes anything of %j as a name or an item", (word) => {
    const { island, Mara } = anIsland({ Mara: { at: "A4", pack: { wood: 2 } }, Bo: { at: "A4", pack: { vine: 1 } } });
    for (const type of [...island.rules.actions.keys(), word].filter((type) => type !== "ask")) {
      const items = {
        item: word,
        give: { [word]: 1 },
        want: { [word]: 1 },
        aboard: [word],
        stake: { [word]: 1 },
        via: word,
        fact: packHas(word, 1, word),
        promise: { kind: "give", items: { [word]: 1 } },
      };
      const intents = [
        { type, ...items, target: word, text: "Hello" },
        { type, ...items, target: type === "go" ? word : "Bo" },
      ];
      const trial = new Island(island.rules, island.state);
      trial.turn({ Mara: type === "invite" ? intents.slice(0, 1) : intents });
      expect(trial.events.filter((event) => event.type !== "refused")).toEqual([]);
      expect(() => Mara.rehearses(...intents)).not.toThrow();
    }
  });

  test("a step out of its phase is a bug", () => {
    const { island } = anIsland({ Mara: {} });
    expect(() => begin(island.rules, island.state)).toThrow('The game is in its "plan" phase, not "begin".');
  });

  test("a view is a copy", () => {
    const { Mara } = anIsland({ Mara: { pack: { pearl: 1 } } });
    Mara.sees(Packs).pack.pearl = 99;
    expect(Mara.pack).toEqual({ pearl: 1 });
  });
});

describe("the start and the end", () => {
  test("the seed decides the game", () => {
    const { rules } = anIsland({ Mara: {} }).island;
    const hashOf = (seed: number): string => hashState(createGame(rules, seed, { Mara: "Mara", Bo: "Bo" }).state);
    expect(hashOf(7)).toBe(hashOf(7));
    expect(hashOf(7)).not.toBe(hashOf(8));
  });

  test("nobody scores at the turn limit", () => {
    const { island } = anIsland({ Mara: { pack: { pearl: 3 } } }, { limits: { turns: 2 } });
    island.wait(2);
    expect(island.state).toMatchObject({ turn: 2, phase: "over" });
    expect(island.state.result).toEqual({ outcome: "turn-limit", winners: [], scores: { Mara: 0 } });
  });

  test("a stopped game takes no more input", () => {
    const { island } = anIsland({ Mara: {} });
    island.intervene({ kind: "end", outcome: "stopped" });
    expect(island.state.result).toEqual({ outcome: "stopped", winners: [], scores: { Mara: 0 } });
    expect(() => island.host({ type: "storm" })).toThrow(/has ended/);
  });

  test("a damaged state does not load", () => {
    const { rules, state } = anIsland({ Mara: {} }).island;
    const packs = { packs: { Mara: { wood: -1 } }, ground: {} };
    expect(() => rules.readState({ ...state, format: 0 })).toThrow(/format/);
    expect(() => rules.readState({ ...state, slices: { ...state.slices, packs } })).toThrow(/wood/);
  });
});

describe("coming and going", () => {
  const newcomer = { kind: "join", actor: "player-1", name: "Sam" } as const;

  test("a late joiner can deal with someone they have never seen", () => {
    const { island, Mara } = anIsland({ Mara: { at: "A1" } });
    island.intervene(newcomer);
    island.turn({ Mara: [{ type: "invite", target: "player-1" }] });
    expect(Mara.heard).toEqual(["Mara proposes an alliance to Sam."]);
  });

  test("a late joiner lands at the wreck with the kit and the rarest tool", () => {
    const { island, Mara } = anIsland({ Mara: { pack: { axe: 1 } }, Bo: { pack: { hammer: 1 } } });
    island.intervene(newcomer);
    const sam = new Castaway(island, "player-1");
    expect([sam.at, sam.stamina, sam.pack]).toEqual(["D4", 10, { food: 1, water: 1, pearl: 3, knife: 1 }]);
    expect(Mara.heard).toEqual(["Sam joins the game.", "Sam meets Mara."]);
  });

  test("arrivals stop after turn 10, or when the world is full", () => {
    const { island } = anIsland({ Mara: { pack: { food: 3 } } });
    island.wait(9);
    island.intervene(newcomer);
    island.turn();
    expect(() => island.intervene({ ...newcomer, actor: "player-2" })).toThrow(/only until turn 10/);
    expect(() => anIsland({ Mara: {} }, { limits: { capacity: 1 } }).island.intervene(newcomer)).toThrow(/is full/);
  });

  test("one who quits leaves their pack, and their plan and offers go with them", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { at: "E3", pack: { pearl: 2 } }, Bo: {} });
    island.plan({ Mara: [gather("food"), offer("Bo", { pearl: 1 }, {})] });
    island.intervene({ kind: "quit", actor: "Mara" });
    island.reply({ Bo: [accept()] });
    expect([Mara.status, Mara.pack, island.ground]).toEqual(["left", {}, { E3: { pearl: 2 } }]);
    expect(Bo.refusals).toMatch(/No offer or invitation is waiting/);
    expect(Bo.sees(Land).sightings).toEqual({});
    expect(() => island.intervene({ kind: "say", actor: "Mara", text: "Wait" })).toThrow(/no longer in play/);
  });
});

describe("the host's powers", () => {
  test("all hear a broadcast and one dreams a dream, but nobody sees the power used", () => {
    const { island, Mara, Bo } = anIsland({ Mara: {}, Bo: {} });
    island.host({ type: "broadcast", text: "Hurry." });
    expect(Bo.heard).toEqual(['The host announces: "Hurry."']);
    island.host({ type: "dream", target: "Mara", text: "Go east." });
    expect([Mara.heard, Bo.heard]).toEqual([['Mara dreams: "Go east."'], []]);
  });

  test("a crate is announced to all, wherever it lands", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    island.host({ type: "supplies", at: " a1", items: { wood: 3, axe: 1 } });
    expect(island.ground).toEqual({ A1: { wood: 3, axe: 1 } });
    expect(Mara.heard).toEqual(["A crate with 1 axe and 3 wood lands at A1. First come, first served."]);
  });

  test("reshaped land is news only to those in sight", () => {
    const { island, Mara, Bo } = anIsland({ Mara: { at: "E4" }, Bo: { at: "A1" } });
    island.host({ type: "reshape", at: "E4", terrain: "Forest" });
    expect([Mara.heard, Bo.heard]).toEqual([["The ground shakes, and the grass at E4 turns to forest."], []]);
    island.turn({ Mara: [gather("wood")] });
    expect(Mara.pack).toEqual({ wood: 1 });
  });

  test.each([
    [{ type: "constructor" }, /no "constructor" power/],
    [{ type: "broadcast", text: " \n" }, /text/],
    [{ type: "dream", target: "__proto__", text: "Hello" }, /Nobody here is called "__proto__". Try Mara/],
    [{ type: "supplies", at: "H1", items: { wood: 1 } }, /A1 to G7/],
    [{ type: "supplies", at: "C3", items: { wood: 1 } }, /Nobody can reach C3/],
    [{ type: "supplies", at: "A1", items: { wood: 21 } }, /1 to 20 items/],
    [{ type: "supplies", at: "A1", items: { gold: 1 } }, /There is no "gold"/],
    [{ type: "reshape", at: "A4", terrain: "forest" }, /landmark/],
    [{ type: "reshape", at: "A1", terrain: "rock" }, /cannot become "rock"/],
  ])("%j is refused", (power, reason) => {
    const { island } = anIsland({ Mara: {} });
    expect(() => island.host(power)).toThrow(UserError);
    expect(() => island.host(power)).toThrow(reason);
  });
});

describe("a rehearsal", () => {
  test("follows a plan through, and leaves the game alone", () => {
    const { island, Mara } = anIsland({ Mara: {} });
    const hash = hashState(island.state);
    expect(Mara.rehearses(go("grove"), gather("food"))).toEqual({
      cost: 2,
      points: 3,
      cautions: [],
      problem: undefined,
    });
    expect(Mara.rehearses(go("grove"), gather("wood")).problem).toEqual({
      action: "gather",
      reason: 'There is no wood at E3 (grove). First "go forest", once for every 3 steps of the way.',
    });
    expect(hashState(island.state)).toBe(hash);
  });

  test("finds a plan that costs too much, and a move that cannot be made", () => {
    const { Mara } = anIsland({ Mara: { at: "A1" }, Bo: {} });
    expect(Mara.rehearses(gather("wood"), gather("wood")).problem?.reason).toMatch(/takes 4 AP and you have 3/);
    expect(Mara.rehearses(invite("Bo")).problem?.reason).toMatch(/not met Bo/);
  });

  test("stops at a walk into the unknown", () => {
    const { Mara } = anIsland({ Mara: {} });
    expect(Mara.rehearses(go("G4"), gather("wood")).problem).toBeUndefined();
  });

  test("does not look round on the way", () => {
    const { Mara } = anIsland({ Mara: {}, Bo: { at: "G4" } });
    expect(Mara.rehearses(go("F4"), go("spring"), gather("food")).problem).toBeUndefined();
    expect(Mara.rehearses(go("F4"), go("Bo")).problem?.reason).toMatch(/not seen Bo/);
  });

  test("takes the land to be as it was last seen", () => {
    const { island, Mara } = anIsland({ Mara: { at: "E3" } });
    island.turn({ Mara: [go("E6")] });
    island.host({ type: "reshape", at: "E3", terrain: "grass" });
    expect(Mara.rehearses(go("E3"), gather("food")).problem).toBeUndefined();
  });

  test("does not read the map of an ally-to-be", () => {
    const { island, Mara } = anIsland({ Mara: {}, Bo: { at: "F4" } });
    island.turn({ Bo: [invite("Mara")] });
    expect(Mara.rehearses(accept(), go("G4"), gather("food")).problem).toBeUndefined();
  });

  test.each([1, 10])("does not count the %i wood on an abandoned raft out of sight", (wood) => {
    const rafts = [{ at: "D1", owners: [], materials: { wood } }];
    const { Mara } = anIsland({ Mara: { pack: { wood: 8 } } }, { rafts });
    expect(Mara.rehearses(go("D1"), deposit(), deposit()).problem).toBeUndefined();
  });
});
