import { expect, test } from "vitest";
import { choices } from "../../src/engine/view.js";
import { Delivered, HandedOver, OrderFailed, ShareOffered } from "../../src/mechanics/delivery/events.js";
import { measuresOf } from "../../src/mechanics/delivery/measures.js";
import { parsePlan } from "../../src/minds/phrases.js";
import { Vocabulary } from "../../src/minds/vocabulary.js";
import { aTown, DELIVER } from "./town.js";

const ACCEPT = { Dot: [{ type: "accept" }] };
const UNSHARE = { type: "unshare" };
const offer = (at?: string, amount = 7) => ({ type: "share", target: "Dot", item: "#1", amount, via: at });

/** Zed has won the soup for $20, and Dot is at the far end of its way. */
function aDeal(order: object = {}) {
  const town = aTown();
  town.order({ owner: "Zed", ...order });
  town.walker("Dot").at = "M7";
  return town;
}

test("the first at the meeting point waits, the order changes hands, and the fee is split", () => {
  const town = aDeal();
  town.turn({ Zed: [offer("G1")] }, ACCEPT);
  expect([town.walker("Zed").at, town.orders()[0].carrier]).toEqual(["G1", "Zed"]);
  town.wait(2);
  expect(town.events(HandedOver)).toMatchObject([{ actor: "Zed", to: "Dot", at: "G1", turn: 2 }]);
  expect(town.walker("Zed").at).toBe("G1");
  expect(measuresOf(["Zed", "Dot"], town.all())).toMatchObject({
    Zed: { profit: 13, shares: 1, delivered: 0 },
    Dot: { profit: 7, shares: 1, delivered: 1 },
  });
  expect([town.courier("Zed").cash, town.courier("Dot").cash]).toEqual([83, 77]);
});

test("a late share is split in whole dollars that add up", () => {
  const town = aDeal({ due: 2, fee: 21 });
  town.turn({ Zed: [offer("G1")] }, ACCEPT);
  town.wait(2);
  expect(town.events(Delivered)).toMatchObject([{ paid: 10, kept: 7 }]);
  expect([town.courier("Zed").cash, town.courier("Dot").cash]).toEqual([77, 73]);
});

test("at the pick-up, the partner fetches it and the owner need not come", () => {
  const town = aDeal();
  town.walker("Zed").at = "A13";
  town.turn({ Zed: [offer("A1")] }, ACCEPT);
  town.wait(4);
  expect(town.events(Delivered)).toMatchObject([{ actor: "Dot", owner: "Zed" }]);
  expect(town.walker("Zed").at).toBe("A13");
});

test("a yes goes before the work that the partner had planned", () => {
  const town = aDeal();
  town.turn({ Zed: [offer("G1")], Dot: [{ type: "ride", target: "M13" }] }, ACCEPT);
  expect(town.walker("Dot").at).toBe("M1");
});

test("a declined offer changes nothing", () => {
  const town = aDeal();
  town.turn({ Zed: [offer("G1"), DELIVER] }, { Dot: [{ type: "decline" }] });
  town.wait(1);
  expect([town.courier("Zed").cash, town.courier("Dot").cash]).toEqual([90, 70]);
});

test.each(["Zed", "Dot"])("%s can call it off before the hand-over, and Zed then delivers", (actor) => {
  const town = aDeal();
  town.turn({ Zed: [offer("G1")] }, ACCEPT);
  town.turn({ [actor]: [UNSHARE] });
  expect([town.courier("Zed").cash, town.courier("Dot").cash]).toEqual([90, 70]);
});

test("after the hand-over the share stands, and the partner answers for the order", () => {
  const town = aDeal({ due: 2 });
  town.turn({ Zed: [offer("G1")] }, ACCEPT);
  town.wait(1);
  town.turn({ Zed: [UNSHARE], Dot: [{ type: "halt" }] });
  town.wait(1);
  expect(town.refusals()).toEqual([expect.stringContaining("handed over stands")]);
  expect(town.events(OrderFailed)).toMatchObject([{ actor: "Dot" }]);
});

test("of two who accept the same order, one gets it", () => {
  const town = aDeal();
  town.turn({ Zed: [offer("G1"), { ...offer("G1"), target: "Kit" }] }, { ...ACCEPT, Kit: ACCEPT.Dot });
  town.wait(3);
  expect(town.refusals()).toEqual(["#1 is no longer to be had."]);
  expect(town.events(Delivered)).toHaveLength(1);
});

test("a partner who quits leaves the order with its owner", () => {
  const town = aDeal();
  town.turn({ Zed: [offer("G1")] }, ACCEPT);
  town.intervene({ kind: "quit", actor: "Dot" });
  town.wait(1);
  expect(town.courier("Zed").cash).toBe(90);
});

test.each([
  [offer("G1", 21), "#1 pays $20. Offer no more"],
  [offer("B2"), 'no way to "B2"'],
  [{ ...offer(), target: "Zed" }, "That is you"],
  [{ ...offer(), target: "Nobody" }, 'Nobody here is called "Nobody"'],
  [{ ...offer(), item: "#4" }, '"#4" is not an order that you can share. Name #1.'],
])("%j is refused", (intent, reason) => {
  const town = aDeal();
  town.turn({ Zed: [intent] });
  expect(town.refusals()).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["share 1 with Dot", { cut: 10 }],
  ["share order 1 with Dot for $6", { cut: 6 }],
  ["share #1 with Dot at G1 for 6", { cut: 6, at: "G1" }],
  ["share the soup with Dot at the depot", { cut: 10, at: "G1" }],
])("a player can type %s", (text, terms) => {
  const town = aDeal();
  town.propose({ Zed: parsePlan(text, new Vocabulary(town.rules, town.state().names, "Zed")) });
  expect(town.events(ShareOffered)).toMatchObject([{ order: 1, to: "Dot", ...terms }]);
});

test("one who would be late is pointed to a scooter, and that saves the fee", () => {
  const town = aDeal({ due: 1 });
  town.courier("Dot").scooter = true;
  const rescue = choices(town.rules, town.view("Zed")).find(({ intent }) => intent.type === "share");
  expect(rescue?.intent).toEqual({ type: "share", target: "Dot", item: "#1" });
  town.turn({ Zed: rescue ? [rescue.intent] : [] }, ACCEPT);
  expect(town.events(Delivered)).toMatchObject([{ actor: "Dot", late: 0, paid: 20 }]);
});
