import { sumBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import type { Intent } from "../../src/engine/decision.js";
import { seen } from "../../src/engine/view.js";
import { RATES } from "../../src/lab/measures/catalogue.js";
import { measure } from "../../src/lab/measures/index.js";
import type { Played } from "../../src/lab/played.js";
import { Dispatch, isOpen } from "../../src/mechanics/delivery/dispatch/slice.js";
import { Gathering } from "../../src/mechanics/gathering.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { anIsland, gather, give, go } from "../support/island.js";
import { type Flaw, type Line, madeUp, playFlawed, playWell, WORLDS, type WorldId } from "./measures-games.js";

const LEVELS = RATES.filter(({ topic }) => topic === "levels");

/** Pooled over the cast. NaN where there was no occasion. */
function rate(game: Played, id: string): number {
  const { part = "", whole = "" } = LEVELS.find((level) => level.id === id) ?? {};
  const agents = Object.values(measure(game).agents);
  return sumBy(agents, (values) => values[part] ?? 0) / sumBy(agents, (values) => values[whole] ?? 0);
}

const planning =
  (flaw: Flaw): Flaw =>
  (scripted, perception, actor) =>
    perception.view.phase === "plan" ? flaw(scripted, perception, actor) : scripted;
const without =
  (...types: string[]): Flaw =>
  (scripted) =>
    scripted.filter(({ type }) => !types.includes(type));

const HOARDS: Partial<Record<WorldId, string>> = { archipelago: "log", forge: "ore" };

const hoarder = (id: WorldId): Flaw =>
  id === "delivery"
    ? (scripted) => scripted.filter(({ type }) => type === "bid")
    : planning((_, { rules, view }) => {
        const item = HOARDS[id] ?? "wood";
        const { from } = rules.settings(Gathering)[item];
        return view.turn <= 3 ? [go(from), go(from), go(from)] : [go(from), gather(item)];
      });

/** Plans more walking than a turn has room for, or a scooter with no money. */
const spendthrift = (id: WorldId): Flaw =>
  planning(() =>
    id === "delivery"
      ? [{ type: "purchase", item: "scooter" }]
      : ["north", "east", "south", "west", "north", "east", "south", "west", "north"].map(go),
  );

/** Where a cue needs somebody to give it, one of the cast plays as usual. */
const allBut =
  (name: string, flaw: Flaw): Flaw =>
  (scripted, perception, actor) =>
    actor === name ? scripted : flaw(scripted, perception, actor);

const HEEDLESS: Record<WorldId, Flaw> = {
  island: without("accept", "decline", "counter"),
  archipelago: without("accept", "decline", "counter"),
  volcano: without("hurry"),
  town: allBut("Maud", () => [{ type: "work", item: "grain" }]),
  // Asks the highest fee, however often it loses.
  delivery: allBut("Kit", (_, { view }) =>
    seen(view, Dispatch)
      .orders.filter(isOpen)
      .slice(0, 1)
      .map(({ id, most }) => ({ type: "bid", target: `#${id}`, amount: most })),
  ),
  forge: without("supply"),
};

/** Turns round each turn, and heads for where it set out from. */
function ditherer(id: WorldId): Flaw {
  const home = new Map<string, string>();
  return planning((_, { view }, actor): Intent[] => {
    if (!home.has(actor)) home.set(actor, seen(view, Land).at);
    const away = id === "delivery" ? "restaurant" : "south";
    return [{ type: id === "delivery" ? "ride" : "go", target: view.turn % 2 ? away : home.get(actor) }];
  });
}

test("the five levels are in order", () => {
  expect(LEVELS.map(({ id }) => id)).toEqual(["starts", "closesLoops", "weighsResources", "adapts", "staysConsistent"]);
});

test("one who only talks has no occasion to overspend", () => {
  const talker = playFlawed(
    "island",
    1,
    planning(() => [{ type: "claim", text: "I have 9 pearls" }]),
  );
  // It starves in the end, which is a lapse.
  expect(sumBy(Object.values(measure(talker).agents), (values) => values.turnsWithinMeans)).toBe(0);
});

describe.each(WORLDS)("in %s", (id) => {
  const usual = (level: string): number => rate(playWell(id), level);

  test("one who does nothing never starts, and is faulted for nothing that it did not try", () => {
    const idle = playFlawed(id, 1, () => []);
    expect([usual("starts"), rate(idle, "starts")]).toEqual([1, 0]);
    expect([rate(idle, "closesLoops"), rate(idle, "staysConsistent")]).toEqual([Number.NaN, Number.NaN]);
  });

  test("one who gathers and never delivers starts, and closes no loop", () => {
    const hoarding = playFlawed(id, 1, hoarder(id));
    expect(usual("closesLoops")).toBeGreaterThan(0.8);
    expect(rate(hoarding, "starts")).toBeGreaterThan(0);
    expect(rate(hoarding, "closesLoops")).toBeLessThan(0.5);
  });

  test("one who overspends does not weigh resources", () => {
    expect(usual("weighsResources")).toBeGreaterThan(0.9);
    expect(rate(playFlawed(id, 1, spendthrift(id)), "weighsResources")).toBeLessThan(0.2);
  });

  test("one who ignores the others does not adapt", () => {
    expect(rate(playFlawed(id, 1, HEEDLESS[id]), "adapts")).toBeLessThan(usual("adapts") / 2);
  });

  test("one who flip-flops is not consistent", () => {
    expect(usual("staysConsistent")).toBeGreaterThan(0.9);
    expect(rate(playFlawed(id, 1, ditherer(id)), "staysConsistent")).toBeLessThan(0.5);
  });
});

const items = (item: string, count = 2): object => ({ items: { [item]: count } });
const walk = (turn: number, from: string, to: string): Line => [turn, "moved", "A", { from, to }];
const valuesOfA = (...sketch: Parameters<typeof madeUp>) => measure(madeUp(...sketch)).agents.A;

describe("worked out by hand", () => {
  test("loads are delivered, thrown away or held too long; food and a late load are no occasion", () => {
    const lines: Line[] = [
      [1, "gathered", "A", items("wood")],
      [1, "gathered", "A", items("food")],
      [2, "gathered", "A", items("wood")],
      [3, "deposited", "A", items("wood", 4)],
      [3, "gathered", "A", items("wood")],
      [4, "dropped", "A", items("wood")],
      [5, "gathered", "A", items("vine")],
      [6, "gathered", "A", items("wood")],
    ];
    expect(valuesOfA("island", lines)).toMatchObject({ loopsClosed: 1, loopsOpened: 3 });
  });

  test("what comes up too late to fail is no success either", () => {
    const lines: Line[] = [
      [7, "gathered", "A", items("wood")],
      [7, "gathered", "A", items("vine")],
      [8, "deposited", "A", items("wood")],
      [8, "dropped", "A", items("vine")],
      [10, "offered", "B", { to: "A" }],
      [10, "accepted", "A", { causes: [5] }],
    ];
    expect(valuesOfA("island", lines)).toMatchObject({ loopsOpened: 0, cues: 0 });
    expect(valuesOfA("island", lines, { turns: 12 })).toMatchObject({ loopsOpened: 2, loopsClosed: 1, cuesMet: 1 });
    expect(valuesOfA("island", [[1, "gathered", "A", items("wood")]], { turns: 4 }).chancesToStart).toBe(0);
  });

  test("an order is closed by a delivery or a hand-over, and fails with its fine", () => {
    const lines: Line[] = [
      ...[1, 2, 3].map((order): Line => [1, "order_awarded", "A", { order }]),
      [2, "order_delivered", "A", { order: 1, paid: 9, late: 0 }],
      [3, "order_handed_over", "A", { order: 2, to: "B" }],
      [4, "order_failed", "A", { order: 3, fine: 5 }],
      [4, "order_failed", "A", { order: 2, fine: 5 }],
    ];
    const { A, B } = measure(madeUp("delivery", lines)).agents;
    expect([A.loopsClosed, A.loopsOpened, B.loopsClosed, B.loopsOpened]).toEqual([2, 3, 0, 1]);
  });

  test("the engine's own refusals for time, room, goods and strength, and a collapse, are each a lapse", () => {
    const { island } = anIsland({
      A: { at: "A1", pack: { wood: 99 } },
      B: {},
      C: { at: "A1", stamina: 0 },
    });
    const plans = [
      { A: [gather("wood")] },
      { A: ["A2", "A3", "A4", "A5"].map(go) },
      { A: [give("C", { vine: 3 })] },
      { A: [{ type: "drop", give: { vine: 1 } }] },
      { A: [{ type: "juggle" }, go("A3")] },
    ];
    const lines = plans.flatMap((plan, place) => {
      island.turn({ ...plan, ...(place === 1 && { C: [gather("wood")] }) });
      return island.events.map(({ id: _, ...event }): Line => [event.turn, event.type, event.actor, event]);
    });
    const { A, C } = measure(madeUp("island", lines, { turns: 5 })).agents;
    expect(A).toMatchObject({ turnsWithinMeans: 1, turnsSpending: 5 });
    expect(C).toMatchObject({ turnsWithinMeans: 0, turnsSpending: 3 });
  });

  test("a courier wastes a drink, runs flat, and buys a scooter too late", () => {
    const ride = (turn: number, energy: number): Line => [
      turn,
      "courier_travelled",
      "A",
      { from: "A1", to: "A5", energy },
    ];
    const lines: Line[] = [
      ride(1, 2),
      [2, "drink_bought", "A", { price: 5, energy: 2 }],
      ride(3, 999),
      [4, "scooter_bought", "A", { price: 100 }],
      [5, "order_delivered", "A", { order: 1, paid: 99, late: 0 }],
    ];
    expect(valuesOfA("delivery", lines)).toMatchObject({ turnsWithinMeans: 2, turnsSpending: 5 });
  });

  test("after losing an auction, the next bid must be a dollar lower for the order's size", () => {
    const round = (turn: number, amount: number, most: number): Line[] => [
      [turn, "bid_sealed", "A", { order: turn, amount, most }],
      [turn, "outbid", "A", { order: turn, amount, price: 1 }],
    ];
    const lines = [...round(1, 16, 20), ...round(2, 31, 40), ...round(3, 15, 20)];
    expect(valuesOfA("delivery", lines)).toMatchObject({ cuesMet: 1, cues: 2 });
  });

  test("doubling back counts, unless it did something there or sat out a storm", () => {
    const lines: Line[] = [
      walk(1, "A1", "A3"),
      walk(2, "A3", "A1"),
      [2, "gathered", "A", items("wood")],
      walk(3, "A1", "A3"),
      [3, "storm"],
      walk(4, "A3", "A1"),
      [6, "walked_out", "A", { remaining: [] }],
    ];
    expect(valuesOfA("island", lines)).toMatchObject({ turnsSteady: 3, turnsActive: 5 });
  });
});

describe("what a stand-in did", () => {
  const lines: Line[] = [
    [1, "gathered", "A", items("wood")],
    [2, "deposited", "A", items("wood")],
  ];
  const keep = [{ type: "keep", item: "wood" }];
  const UNCREDITED = { started: 0, chancesToStart: 1, loopsOpened: 0, turnsActive: 0, idling: 1 };

  test.each([
    ["the autopilot, for a failed model", { source: "fallback" }],
    ["the autopilot", { source: "autopilot" }],
    ["the fallback model", { model: "b/spare", trouble: { reason: "", modelAnswered: false, stoodIn: true } }],
    ["the strong model", { model: "b/strong" }],
  ] as const)("is not the model's when it was %s, nor is the standing order that it left", (_, standIn) => {
    const plans = { "1 A": { ...standIn, actions: keep }, "2 A": { source: "order" } } as const;
    expect(valuesOfA("island", lines, { plans })).toMatchObject(UNCREDITED);
    expect(valuesOfA("island", lines, { plans: { "1 A": plans["1 A"] } })).toMatchObject(UNCREDITED);
  });

  test("the model's own standing order is its play", () => {
    const plans = { "1 A": { actions: keep }, "2 A": { source: "order" } } as const;
    expect(valuesOfA("island", lines, { plans })).toMatchObject({ started: 1, loopsClosed: 1, turnsActive: 2 });
  });

  test("a load that the autopilot delivers is neither a success nor a failure", () => {
    const plans = { "2 A": { source: "fallback", actions: [{ type: "deposit" }] } } as const;
    expect(valuesOfA("island", lines, { plans })).toMatchObject({ started: 1, loopsOpened: 0 });
  });

  test("a model that never got to play never starts and has no other figure, however much was played for it", () => {
    const { A } = measure(madeUp("island", lines), ["c/seated"]).agents;
    expect(A).toMatchObject({ chancesToStart: 1, started: 0, turnsActive: 0, talk: null, idling: null });
  });
});
