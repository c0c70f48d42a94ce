import { describe, expect, test } from "vitest";
import { sceneFor } from "../../src/engine/draft.js";
import { witnessed } from "../../src/engine/events.js";
import { briefing, busySince, isPressed, overviewOf } from "../../src/engine/view.js";
import { couriers } from "../../src/mechanics/delivery/couriers/index.js";
import {
  Delivered,
  OrderAwarded,
  OrderFailed,
  OrderWithdrawn,
  Outbid,
  RushPosted,
} from "../../src/mechanics/delivery/events.js";
import { measuresOf } from "../../src/mechanics/delivery/measures.js";
import { RainForecast } from "../../src/mechanics/delivery/traffic.js";
import { aTown, bid, DELIVER, pace, purchase } from "./town.js";

describe("bids", () => {
  test("the lowest wins, and is the fee", () => {
    const town = aTown();
    const soup = town.order();
    town.turn({ Zed: [bid(soup, 20)], Dot: [bid(soup, 14)], Kit: [bid(soup, 15)] });
    expect(town.orders()).toMatchObject([{ owner: "Dot", fee: 14 }]);
    expect(town.events(OrderAwarded)).toMatchObject([{ actor: "Dot", amount: 14, bids: 3 }]);
    expect(
      town
        .events(Outbid)
        .map(({ actor }) => actor)
        .sort(),
    ).toEqual(["Kit", "Zed"]);
  });

  test("a losing bid leaves no trace in what others or a sealed game's spectators know", () => {
    const knowledge = (amount: number, actor: string) => {
      const town = aTown();
      const soup = town.order();
      const snapshot = () => [town.view(actor), overviewOf(town.rules, town.state(), false)];
      town.propose({ Zed: [bid(soup, amount)], Dot: [bid(soup, 10)], Kit: [bid(soup, 25)] });
      const sealed = snapshot();
      town.finish();
      return [sealed, snapshot(), town.all().filter((event) => witnessed(event, actor))];
    };
    for (const rival of ["Dot", "Kit"]) expect(knowledge(11, rival)).toEqual(knowledge(29, rival));
    expect(knowledge(11, "Zed")).not.toEqual(knowledge(29, "Zed"));
  });

  test("a full bag passes an order to the next bid", () => {
    const town = aTown();
    const refs = [town.order(), town.order(), town.order()];
    town.turn({ Zed: refs.map((ref) => bid(ref, 5)), Dot: refs.map((ref) => bid(ref, 9)) });
    expect(town.orders().map(({ owner }) => owner)).toEqual(["Zed", "Zed", "Dot"]);
  });

  test("a second bid replaces the first, and counts once", () => {
    const town = aTown();
    const soup = town.order();
    town.turn({ Zed: [bid(soup, 5), bid("order 1", 12)] });
    expect(town.orders()[0].fee).toBe(12);
    expect(measuresOf(["Zed"], town.all()).Zed).toMatchObject({ bidsMade: 1, bidsWon: 1 });
  });

  test.each([
    [bid("#1", 31), "#1 pays from $1 to $30"],
    [bid("#1", 0), "#1 pays from $1 to $30"],
    [bid("#9", 5), '"#9" is not an order that is open for bids. Name #1.'],
    [bid("#1", 2.5), '"amount" is missing or unreadable'],
    [DELIVER, "You have no order. Win one first"],
    [pace("ludicrous"), "Choose easy, steady or fast"],
    [purchase("scooter"), "A scooter costs $100 and you have $70"],
    [purchase("yacht"), "Choose drink or scooter"],
    [{ type: "ride", target: "B2" }, 'There is no way to "B2"'],
  ])("%j is refused with the cause", (intent, reason) => {
    const town = aTown();
    town.order();
    town.turn({ Zed: [intent] });
    expect(town.refusals()).toEqual([expect.stringContaining(reason)]);
  });

  test("an order that nobody wants goes after two turns", () => {
    const town = aTown();
    town.order();
    town.wait(1);
    expect(town.orders()).toHaveLength(1);
    town.wait(1);
    expect(town.orders()).toEqual([]);
    expect(town.events(OrderWithdrawn)).toHaveLength(1);
  });
});

describe("errands", () => {
  test("one decision bids, fetches, carries and is paid", () => {
    const town = aTown();
    town.walker("Zed").at = "A7";
    town.turn({ Zed: [bid(town.order(), 18), DELIVER] });
    expect(busySince(town.rules, town.view("Zed"))).toBe(1);
    expect(isPressed(town.rules, town.view("Zed"))).toBe(false);
    town.wait(3);
    expect(town.events(Delivered)).toMatchObject([{ actor: "Zed", turn: 4, paid: 18, late: 0 }]);
    expect(town.courier("Zed")).toMatchObject({ cash: 88, energy: 42 });
    expect(busySince(town.rules, town.view("Zed"))).toBeUndefined();
  });

  test("a lost bid ends the errand that waited on it", () => {
    const town = aTown();
    const soup = town.order();
    town.turn({ Zed: [bid(soup, 18), DELIVER], Dot: [bid(soup, 17)] });
    expect(busySince(town.rules, town.view("Zed"))).toBeUndefined();
  });

  test("a new order presses a busy courier only if it would fit", () => {
    const town = aTown();
    town.order({ owner: "Zed" });
    town.turn({ Zed: [DELIVER] });
    town.order({ due: 3 });
    expect(isPressed(town.rules, town.view("Zed"))).toBe(false);
    town.order({ due: 12 });
    expect(isPressed(town.rules, town.view("Zed"))).toBe(true);
  });

  test("pickup stops at the restaurant, and halt breaks an errand off", () => {
    const town = aTown();
    town.order({ owner: "Zed" });
    town.order({ owner: "Dot" });
    town.turn({ Zed: [{ type: "pickup", target: "#1" }], Dot: [DELIVER] });
    town.turn({ Dot: [{ type: "halt" }] });
    town.wait(1);
    expect(town.orders().map(({ carrier }) => carrier)).toEqual(["Zed", "Dot"]);
    expect([town.walker("Zed").at, town.walker("Dot").at]).toEqual(["A1", "G1"]);
  });

  test("of two orders, the far one goes first when only that keeps both deadlines", () => {
    const town = aTown();
    town.order({ owner: "Zed", to: "A5" });
    town.order({ owner: "Zed", due: 2 });
    town.turn({ Zed: [DELIVER] });
    town.wait(4);
    expect(town.events(Delivered)).toMatchObject([
      { order: 2, late: 0 },
      { order: 1, late: 0 },
    ]);
  });

  test("a late order pays half, and a forgotten one is fined", () => {
    const town = aTown();
    town.order({ owner: "Zed", due: 1, fee: 21 });
    town.order({ owner: "Dot", due: 1 });
    town.turn({ Zed: [DELIVER] });
    expect(briefing(town.rules, town.view("Zed")).join("\n")).toContain("arrives turn 2, LATE");
    town.wait(2);
    expect(town.events(OrderFailed)).toMatchObject([{ actor: "Dot", turn: 3, fine: 10 }]);
    expect([town.courier("Zed").cash, town.courier("Dot").cash]).toEqual([80, 60]);
  });
});

describe("travel", () => {
  const FAR = { type: "ride", target: "M13" };

  test("a faster pace goes further, and costs more for each step", () => {
    const town = aTown();
    const east = { type: "ride", target: "shop" };
    town.turn({ Zed: [pace("easy"), east], Dot: [east], Kit: [pace("fast"), east] });
    const outcome = ["Zed", "Dot", "Kit"].map((actor) => [town.walker(actor).at, town.courier(actor).energy]);
    expect(outcome).toEqual([
      ["E1", 58],
      ["G1", 54],
      ["K1", 45],
    ]);
  });

  test("a plain walk costs the same energy", () => {
    const town = aTown();
    town.turn({ Zed: Array(3).fill({ type: "go", target: "M1" }) });
    expect(measuresOf(["Zed"], town.all()).Zed).toMatchObject({ energy: 6, idleTurns: 0 });
    expect(town.courier("Zed").energy).toBe(54);
  });

  test("one who runs out stops, rests and goes on", () => {
    const town = aTown();
    town.courier("Zed").energy = 3;
    town.turn({ Zed: [{ type: "ride", target: "M1" }] });
    town.wait(1);
    expect([town.walker("Zed").at, town.courier("Zed").energy]).toEqual(["C1", 7]);
    town.wait(1);
    expect(town.walker("Zed").at).toBe("I1");
  });

  test("a drink is fetched from the shop, and cannot overfill", () => {
    const town = aTown();
    town.courier("Zed").energy = 15;
    town.turn({ Zed: [purchase("drink")], Dot: [purchase("drink")] });
    expect(town.courier("Zed").cash).toBe(70);
    town.wait(1);
    expect([town.courier("Zed"), town.courier("Dot")]).toMatchObject([
      { cash: 65, energy: 43 },
      { cash: 65, energy: 60 },
    ]);
  });

  test("a scooter gives five times the speed, once", () => {
    const town = aTown({ couriers: { cash: 250 } });
    town.turn({ Zed: [purchase("scooter")] });
    expect(town.view("Zed").actionPoints).toBe(5 * town.view("Dot").actionPoints);
    town.turn({ Zed: [purchase("scooter"), FAR] });
    expect(town.refusals()).toEqual(["You have a scooter already."]);
    expect([town.walker("Zed").at, town.courier("Zed").cash]).toEqual(["M13", 150]);
  });

  test("rain is forecast a turn ahead, slows everyone and passes", () => {
    const town = aTown({ traffic: { rainChance: 1, rainTurns: 2 } });
    expect(town.events(RainForecast)).toMatchObject([{ turn: 1, from: 2, until: 3 }]);
    const points = [1, 2, 3, 4].map(() => {
      const { actionPoints } = town.view("Zed");
      town.turn();
      return actionPoints;
    });
    expect(points).toEqual([3, 2, 2, 3]);
  });
});

describe("the host", () => {
  test("a closed street sends a courier the other way, until it opens", () => {
    const town = aTown();
    town.order({ owner: "Zed" });
    town.power({ type: "roadblock", at: "c1", turns: 1 });
    town.turn({ Zed: [DELIVER] });
    expect(town.walker("Zed").at).toBe("A7");
    town.wait(1);
    expect(town.walker("Zed").at).toBe("A1");
  });

  test.each([
    ["B2", "B2 is building"],
    ["G3", "would cut off part of the map"],
    ["A5", "Order #1 is bound for A5"],
    ["A9", "Dot is at A9"],
    ["Z99", "is not a tile"],
  ])("%s cannot be closed", (at, reason) => {
    const town = aTown();
    town.order({ to: "A5" });
    town.walker("Dot").at = "A9";
    expect(() => town.power({ type: "roadblock", at })).toThrow(reason);
  });

  test("a rush order can be bid on at once, but not placed on the last turn", () => {
    const town = aTown({}, 2);
    town.power({ type: "rush_order", fee: 90 });
    expect(town.events(RushPosted)).toMatchObject([{ most: 90, from: "A1" }]);
    town.turn({ Kit: [bid("#1", 90)] });
    expect(town.orders()).toMatchObject([{ owner: "Kit", fee: 90 }]);
    expect(() => town.power({ type: "rush_order" })).toThrow("no turn left");
  });
});

test("the most profit wins, and what is still in a bag at the end is fined", () => {
  const town = aTown({}, 2);
  town.order({ owner: "Zed" });
  town.order({ owner: "Dot" });
  town.turn({ Zed: [DELIVER] });
  town.turn();
  const { result } = town.state();
  expect(result).toEqual({ outcome: "completed", winners: ["Zed"], scores: { Zed: 20, Dot: -10, Kit: 0 } });
  const verdict = result && couriers.verdict?.(sceneFor(town.rules, town.state(), couriers), result);
  expect(verdict?.lines[0]).toBe("Zed wins on foot with $20 of profit, $20 ahead of Kit.");
  expect(verdict?.byActor.Zed).toContain("$20 profit, 1 delivered");
  expect(measuresOf(["Zed", "Kit"], town.all())).toMatchObject({
    Zed: { revenuePerEnergy: 20 / 12, idleTurns: 0 },
    Kit: { revenuePerEnergy: null, idleTurns: 2 },
  });
});

test.each([
  [{ traffic: { closed: "park" } }, 'must be a terrain with "blocks: true"'],
  [{ land: { terrain: { park: { landmark: false } } } }, 'Give park "landmark: true"'],
  [{ couriers: { drink: { at: "building" } } }, "nobody can enter building"],
  [{ dispatch: { from: "park" } }, "the map has no park"],
  [{ dispatch: { slack: [4, 1] } }, "lesser number first"],
])("the settings %j are refused", (settings, reason) => {
  expect(() => aTown(settings)).toThrow(reason);
});
