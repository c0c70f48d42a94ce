import { minBy } from "es-toolkit";
import type { Tile } from "../../../engine/grid.js";
import type { Reader, Scene, Setup } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Land, positionOf } from "../../land/slice.js";
import { Couriers, courierOf, type Mover, speedOf } from "../couriers/slice.js";
import { type Streets, streetsOf, streetsOn } from "../streets.js";
import { type Conditions, isWet, Traffic } from "../traffic.js";
import { type Order, pendingShare } from "./slice.js";

export interface Stop {
  /** `give` and `take` are the two sides of a hand-over. */
  kind: "pickup" | "give" | "take" | "drop";
  at: Tile;
  order: Order;
}

/** Whether the partner fetches the order from its source, so that the owner need not come at all. */
export const isFarmedOut = ({ share, carrier, from }: Order): boolean => carrier === null && share?.at === from;

/** Where one courier has yet to go for an order. */
export function stopsFor(order: Order, actor: ActorId): Stop[] {
  const stop = (kind: Stop["kind"], at: Tile): Stop => ({ kind, at, order });
  const share = pendingShare(order);
  const drop = stop("drop", order.to);
  if (order.share?.partner === actor) return share ? [stop("take", share.at), drop] : [drop];
  if (order.owner !== actor || isFarmedOut(order) || (order.share && !share)) return [];
  return [...(order.carrier ? [] : [stop("pickup", order.from)]), share ? stop("give", share.at) : drop];
}

/** The orders that take up room in a courier's bag. */
export const loadOf = (orders: Order[], actor: ActorId): Order[] =>
  orders.filter((order) => stopsFor(order, actor).length > 0);

/** A courier about to set out. Energy is left out of the reckoning. */
export interface Start extends Mover {
  setup: Setup;
  streets: Streets;
  conditions: Conditions;
  actor: ActorId;
  at: Tile;
  turn: number;
  /** Action points of this turn that are already gone. */
  spent: number;
}

export function startOf(scene: Scene, actor: ActorId): Start {
  const { pace, scooter, spent } = courierOf(scene, actor);
  const place = { streets: streetsOf(scene), conditions: scene.state(Traffic), at: positionOf(scene, actor) };
  return { setup: scene, actor, turn: scene.turn, pace, scooter, spent, ...place };
}

export function ownStart(reader: Reader): Start {
  const { pace, scooter } = reader.seen(Couriers).me;
  const { at, map } = reader.seen(Land);
  const place = { streets: streetsOn(reader, map), conditions: reader.seen(Traffic), at };
  return { setup: reader, actor: reader.me, turn: reader.turn, pace, scooter, spent: 0, ...place };
}

/** The turn in which so many action points will have been travelled. */
export function turnAfter(start: Start, points: number): number {
  let left = start.spent + points;
  for (let turn = start.turn; ; turn++) {
    left -= speedOf(start.setup, start, isWet(start.conditions, turn));
    if (left <= 0) return turn;
  }
}

export interface Round {
  stops: (Stop & { turn: number })[];
  points: number;
  /** Turns past the deadline, over all its orders. */
  late: number;
}

/** Every order in which the stops can be made that keeps each list's own. */
function interleavings(lists: Stop[][]): Stop[][] {
  const left = lists.filter(({ length }) => length > 0);
  if (left.length <= 1) return [left[0] ?? []];
  return left.flatMap((list, index) =>
    interleavings(left.with(index, list.slice(1))).map((rest) => list.slice(0, 1).concat(rest)),
  );
}

function follow(start: Start, stops: Stop[]): Round {
  const round: Round = { stops: [], points: 0, late: 0 };
  for (const stop of stops) {
    round.points += start.streets.points(round.stops.at(-1)?.at ?? start.at, stop.at);
    const turn = turnAfter(start, round.points);
    round.stops.push({ kind: stop.kind, at: stop.at, order: stop.order, turn });
    // One who hands an order over must leave a turn for the rest of its way.
    if (stop.kind === "drop" || stop.kind === "give")
      round.late += Math.max(0, turn + Number(stop.kind === "give") - stop.order.due);
  }
  return round;
}

const POINTS_PER_LATE_TURN = 1000;

/** The least late way through these stops, and of those the shortest. A bag is small, so every way is tried. */
export function bestRound(start: Start, lists: Stop[][]): Round {
  const rounds = interleavings(lists).map((stops) => follow(start, stops));
  return minBy(rounds, ({ late, points }) => late * POINTS_PER_LATE_TURN + points) ?? follow(start, []);
}

export const roundFor = (start: Start, orders: Order[]): Round =>
  bestRound(
    start,
    orders.map((order) => stopsFor(order, start.actor)),
  );

export interface Prospect {
  order: Order;
  /** Action points that it adds to the round. */
  points: number;
  /** When it would be delivered, and whether that keeps every deadline that the round now keeps. */
  turn: number;
  fits: boolean;
}

/** What winning an open order would mean. Work on it can begin only next turn, once the bids are opened. */
export function prospectOf(start: Start, load: Order[], order: Order): Prospect {
  const next = afterOneTurn(start, load);
  const without = bestRound(next.start, next.lists);
  const round = bestRound(next.start, [...next.lists, stopsFor({ ...order, owner: start.actor }, start.actor)]);
  const turn = round.stops.findLast((stop) => stop.order.id === order.id)?.turn ?? start.turn;
  return { order, points: round.points - without.points, turn, fits: round.late <= without.late };
}

/** Where this turn's travel leaves the courier, and the stops that then remain. */
export function afterOneTurn(start: Start, load: Order[]): { start: Start; lists: Stop[][] } {
  const { stops } = roundFor(start, load);
  const done = stops.filter(({ turn }) => turn === start.turn);
  const ahead = stops.slice(done.length);
  const at = done.at(-1)?.at ?? start.at;
  const left = speedOf(start.setup, start, isWet(start.conditions, start.turn)) - follow(start, done).points;
  const way = start.streets.route(at, ahead[0]?.at ?? at)?.slice(0, left * start.setup.settings(Land).stride);
  return {
    start: { ...start, at: way?.at(-1) ?? at, turn: start.turn + 1, spent: 0 },
    lists: load.map((order) => ahead.filter((stop) => stop.order === order)).filter(({ length }) => length > 0),
  };
}
