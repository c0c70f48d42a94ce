import { minBy } from "es-toolkit";
import type { Tile } from "../../engine/grid.js";
import type { ActorId } from "../../engine/state.js";
import type { Standing } from "./couriers/slice.js";
import { loadOf, roundFor, type Start, turnAfter } from "./dispatch/rounds.js";
import { type Order, pendingShare } from "./dispatch/slice.js";

export interface Relay {
  at: Tile;
  /** When the order would arrive. */
  turn: number;
  /** Action points that each of the two would travel for it. */
  own: number;
  theirs: number;
}

/** Another courier as anyone can reckon them, not knowing what pace they will keep. */
export const startFor = (own: Start, { actor, at, scooter }: Standing): Start => ({
  ...own,
  actor,
  at,
  scooter,
  pace: "steady",
});

/** One hand-over at a time, or two couriers could each wait for the other at different corners. */
export const isMeeting = (orders: Order[], actor: ActorId): boolean =>
  orders.some((order) => pendingShare(order) && [order.owner, order.share?.partner].includes(actor));

export function relayAt(owner: Start, partner: Start, order: Order, at: Tile): Relay {
  const { streets } = owner;
  const own = roundFor(owner, [{ ...order, share: { partner: partner.actor, at, cut: 0 } }]).points;
  const [approach, onward] = [streets.points(partner.at, at), streets.points(at, order.to)];
  const met = turnAfter(owner, own);
  const turn = Math.max(turnAfter(partner, approach + onward), turnAfter({ ...partner, turn: met, spent: 0 }, onward));
  return { at, turn, own, theirs: approach + onward };
}

/** The meeting point on the order's way that gets it there soonest, with the least travel between the two. */
export function bestRelay(owner: Start, partner: Start, order: Order): Relay {
  const first = order.carrier ? owner.at : order.from;
  const way = owner.streets.route(first, order.to)?.slice(0, -1) ?? [];
  const here = relayAt(owner, partner, order, first);
  const relays = [here, ...way.map((at) => relayAt(owner, partner, order, at))];
  return minBy(relays, ({ turn, own, theirs }) => turn * 1000 + own + theirs) ?? here;
}

/** Those who could take an order over now. */
export const freeHands = (board: Standing[], orders: Order[], me: ActorId, bag: number): Standing[] =>
  board.filter(({ actor }) => actor !== me && !isMeeting(orders, actor) && loadOf(orders, actor).length < bag);
