import { minBy, sumBy } from "es-toolkit";
import { cannotBuy } from "../../../mechanics/delivery/couriers/shopping.js";
import { Couriers, effortOf, Pace } from "../../../mechanics/delivery/couriers/slice.js";
import { roundFor, turnAfter } from "../../../mechanics/delivery/dispatch/rounds.js";
import { Dispatch, refOf } from "../../../mechanics/delivery/dispatch/slice.js";
import type { Move, Shift } from "./shift.js";
import type { Style } from "./style.js";

/** Below these shares of full energy, a courier slows down, and looks for a drink. */
const SPENT = 0.2;
const THIRSTY = 0.45;
/** The share of the game that must be left for a scooter to seem worth its price. */
const PAYBACK = 0.55;
const LAST_TURNS = 3;

export function choosePace(shift: Shift, style: Style): { pace: Pace; move?: Move } {
  const { start, load, me, rules } = shift;
  const low = me.energy < rules.settings(Couriers).energy * SPENT;
  const liked = low || (me.scooter && style.pace !== "fast") ? "easy" : load.length > 0 ? style.pace : "steady";
  const rounds = Pace.options
    .map((pace) => ({ pace, ...roundFor({ ...start, pace }, load) }))
    .filter(({ pace, points }) => points * effortOf(rules, pace) <= me.energy);
  const pace = minBy(rounds, (round) => round.late * 2 + Number(round.pace !== liked))?.pace ?? "easy";
  if (pace === me.pace) return { pace };
  const hurried = pace === "fast" && liked !== "fast";
  const remark = hurried
    ? { cue: "hurry" as const, slots: { cargo: minBy(load, ({ due }) => due)?.cargo } }
    : undefined;
  const why = hurried ? "Only a run makes the deadline." : `My pace can be ${pace}.`;
  return { pace, move: { intent: { type: "pace", item: pace }, why, remark } };
}

function wantsScooter({ rules, me, board, turnsLeft }: Shift, { daring }: Style): boolean {
  const owned = sumBy(board, ({ scooter }) => Number(scooter)) / board.length;
  const reserve = rules.settings(Couriers).drink.price;
  const affordable = !cannotBuy(rules, { ...me, cash: me.cash - reserve }, "scooter");
  return affordable && owned < daring && turnsLeft >= rules.limits.turns * PAYBACK;
}

/** A drink now if the shop is near enough to leave every deadline as it is, or if energy would run out. */
function drinkFirst(shift: Shift, pace: Pace): Move | undefined {
  const { start, load, me, rules } = shift;
  const { energy, drink } = rules.settings(Couriers);
  const shop = start.streets.nearest(start.at, drink.at);
  if (!shop || me.energy > energy * THIRSTY || cannotBuy(rules, me, "drink")) return undefined;
  const mover = { ...start, pace };
  const way = start.streets.points(start.at, shop);
  const direct = roundFor(mover, load);
  const runsDry = direct.points * effortOf(rules, pace) > me.energy;
  const delayed = roundFor({ ...mover, at: shop, spent: way }, load).late > direct.late;
  if (way * effortOf(rules, pace) > me.energy || (!runsDry && (delayed || shift.turnsLeft < LAST_TURNS)))
    return undefined;
  const remark = turnAfter(mover, way) === start.turn ? { cue: "drink" as const } : undefined;
  return { intent: { type: "purchase", item: "drink" }, why: `I am down to ${me.energy} energy.`, remark };
}

function whileFree(shift: Shift): Move {
  const { start, me, rules } = shift;
  const stand = start.streets.nearest(start.at, rules.settings(Dispatch).from) ?? start.at;
  if (me.energy > rules.settings(Couriers).energy * THIRSTY && start.streets.points(start.at, stand) > 1)
    return { intent: { type: "ride", target: stand }, why: "I will wait where orders start." };
  const tired = me.energy < rules.settings(Couriers).energy * THIRSTY;
  return { intent: { type: "halt" }, why: "Nothing to carry, so I rest.", remark: { cue: tired ? "tired" : "idle" } };
}

/** `takesOrders` is false while the courier is on the way to something that a new order would upset. */
export function planWork(shift: Shift, style: Style, pace: Pace): { moves: Move[]; takesOrders: boolean } {
  const { load, start, rules } = shift;
  const carry: Move[] =
    load.length > 0 ? [{ intent: { type: "deliver" }, why: `On with ${load.map(refOf).join(" and ")}.` }] : [];
  if (wantsScooter(shift, style)) {
    const depot = start.streets.nearest(start.at, rules.settings(Couriers).scooter.at) ?? start.at;
    const way = start.streets.points(start.at, depot);
    const there = turnAfter({ ...start, pace }, way);
    const after = roundFor({ ...start, at: depot, scooter: true, turn: there + 1 }, load);
    const buy: Move = { intent: { type: "purchase", item: "scooter" }, why: "A scooter should pay for itself." };
    const sooner = after.late <= roundFor({ ...start, pace }, load).late;
    return { moves: sooner ? [buy, ...carry] : [...carry, buy], takesOrders: sooner && there === start.turn };
  }
  const drink = style.drinks ? drinkFirst(shift, pace) : undefined;
  const moves = [...(drink ? [drink] : []), ...carry];
  return { moves: moves.length > 0 ? moves : [whileFree(shift)], takesOrders: true };
}
