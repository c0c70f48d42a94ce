import { EVERYONE } from "../../../engine/events.js";
import type { Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { positionOf } from "../../land/slice.js";
import { courierOf } from "../couriers/slice.js";
import { stopToWork } from "../couriers/travel.js";
import { Delivered, HandedOver, OrderFailed, PickedUp } from "../events.js";
import { isFarmedOut, type Stop } from "./rounds.js";
import { Dispatch, isOpen, type Order, parcelOf, removeOrder } from "./slice.js";

function pickUp(step: Step, actor: ActorId, order: Order): void {
  stopToWork(step, actor);
  order.carrier = actor;
  order.event = step.emit(PickedUp, { actor, ...parcelOf(order), at: order.from }, EVERYONE, [order.event]);
}

function handOver(step: Step, order: Order): boolean {
  const { owner, share } = order;
  if (!owner || !share) return false;
  const parties = isFarmedOut(order) ? [share.partner] : [owner, share.partner];
  if (!isFarmedOut(order) && order.carrier !== owner) return false;
  if (parties.some((actor) => positionOf(step, actor) !== share.at)) return false;
  for (const actor of parties) stopToWork(step, actor);
  order.carrier = share.partner;
  const data = { actor: owner, to: share.partner, ...parcelOf(order), at: share.at };
  order.event = step.emit(HandedOver, data, EVERYONE, [order.event]);
  return true;
}

function drop(step: Step, actor: ActorId, order: Order): void {
  const { owner, share } = order;
  const late = Math.max(0, step.turn - order.due);
  const due = (amount: number): number =>
    late ? Math.floor((amount * step.settings(Dispatch).lateFee) / 100) : amount;
  const paid = due(order.fee);
  const split = share && owner ? { owner, kept: paid - due(share.cut) } : undefined;
  stopToWork(step, actor);
  courierOf(step, actor).cash += paid - (split?.kept ?? 0);
  if (split) courierOf(step, split.owner).cash += split.kept;
  removeOrder(step, order);
  step.emit(Delivered, { actor, ...parcelOf(order), at: order.to, paid, late, ...split }, EVERYONE, [order.event]);
}

/** Does what a courier has come to a stop for. False when they must wait there for someone. */
export function serve(step: Step, actor: ActorId, { kind, order }: Stop): boolean {
  if (kind === "give" || kind === "take") return handOver(step, order);
  (kind === "pickup" ? pickUp : drop)(step, actor, order);
  return true;
}

/** Whoever has the order in hand answers for it, or else its owner. A fine takes no more than they have. */
export function fail(step: Step, order: Order): void {
  const actor = order.carrier ?? order.owner ?? "";
  const courier = courierOf(step, actor);
  const fine = Math.min(courier.cash, step.settings(Dispatch).fine);
  courier.cash -= fine;
  removeOrder(step, order);
  step.emit(OrderFailed, { actor, ...parcelOf(order), fine }, EVERYONE, [order.event]);
}

export function failOverdue(step: Step): void {
  const { grace } = step.settings(Dispatch);
  for (const order of step.state(Dispatch).orders)
    if (!isOpen(order) && step.turn >= Math.min(order.due + grace, step.limits.turns)) fail(step, order);
}
