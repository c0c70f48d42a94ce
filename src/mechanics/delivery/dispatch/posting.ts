import { z } from "zod";
import { EVERYONE } from "../../../engine/events.js";
import { tilesWithin } from "../../../engine/grid.js";
import { definePower, type Step } from "../../../engine/mechanic.js";
import { isWall, Land, terrainOn } from "../../land/slice.js";
import { comingTurn } from "../../spell.js";
import { Money, speedOf } from "../couriers/slice.js";
import { OrderPosted, RushPosted } from "../events.js";
import { streetsOf } from "../streets.js";
import { isWet, Traffic } from "../traffic.js";
import { Dispatch, isOpen } from "./slice.js";

const SHORTEST_TRIP = 4;
/** Customers differ in what they will pay, by so many per cent either way. */
const WHIM = 25;
const MOST_OPEN = 40;

function drawTrip(step: Step): { from: string; to: string } {
  const streets = streetsOf(step);
  const from = step.chance.pick(streets.tilesOf(step.settings(Dispatch).from));
  const { tiles } = step.state(Land);
  const all = streets.tilesOf(step.settings(Traffic).street);
  const addresses = all.filter(
    (tile) =>
      streets.steps(from, tile) >= SHORTEST_TRIP &&
      tilesWithin(step.settings(Land).size, tile, 1).some((next) => isWall(step, terrainOn(step, tiles, next))),
  );
  return { from, to: step.chance.pick([addresses, all].find(({ length }) => length > 0) ?? [from]) };
}

function post(step: Step, posted: number, rush: boolean, offered?: number): void {
  const settings = step.settings(Dispatch);
  const state = step.state(Dispatch);
  const { from, to } = drawTrip(step);
  const streets = streetsOf(step);
  const shares = [
    step.chance.between(100 - WHIM, 100 + WHIM),
    rush ? settings.rush.fee : 100,
    isWet(step.state(Traffic), posted + 1) ? settings.rainFee : 100,
  ];
  const usual = settings.fee.base + settings.fee.perStep * streets.steps(from, to);
  const most = offered ?? Math.max(1, Math.round(shares.reduce((fee, share) => (fee * share) / 100, usual)));
  const walk = Math.ceil(streets.points(from, to) / speedOf(step, { pace: "steady", scooter: false }, false));
  const due = Math.min(
    step.limits.turns,
    posted + Math.max(1, walk) + (rush ? 0 : step.chance.between(...settings.slack)),
  );
  const unused = settings.cargo.filter((one) => !state.orders.some(({ cargo }) => cargo === one));
  const cargo = step.chance.pick(unused.length > 0 ? unused : settings.cargo);
  const id = ++state.count;
  const event = step.emit(rush ? RushPosted : OrderPosted, { order: id, cargo, from, to, due, most }, EVERYONE);
  state.orders.push({
    id,
    cargo,
    from,
    to,
    posted,
    due,
    most,
    fee: 0,
    rush,
    owner: null,
    carrier: null,
    share: null,
    event,
  });
}

/** Twice the usual number wait on the first turn, when every bag is empty. None comes too late to be delivered. */
export function postOrders(step: Step): void {
  if (step.turn >= step.limits.turns) return;
  const { demand, rush } = step.settings(Dispatch);
  const expected = demand * step.actors().length * (step.turn === 1 ? 2 : 1);
  const count = Math.floor(expected) + Number(step.chance.odds(expected % 1));
  // One a turn at most, so that a rush stays news in a crowd.
  const hurried = step.chance.odds(Math.min(0.3, rush.chance * count));
  for (let index = 0; index < count; index++) post(step, step.turn, hurried && index === 0);
}

export const rushOrder = definePower({
  type: "rush_order",
  args: z.object({ fee: Money.min(1).optional() }),
  check(scene) {
    if (comingTurn(scene) >= scene.limits.turns) return "There is no turn left in which to deliver it.";
    const full = scene.state(Dispatch).orders.filter(isOpen).length >= MOST_OPEN;
    return full ? `${MOST_OPEN} orders are open already. Wait for the next turn.` : undefined;
  },
  apply: (step, { fee }) => post(step, comingTurn(step), true, fee),
});
