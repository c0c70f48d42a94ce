import { EVERYONE } from "../../../engine/events.js";
import type { Tile } from "../../../engine/grid.js";
import type { Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Land, moveTo, positionOf, walkerOf } from "../../land/slice.js";
import { Travelled } from "../events.js";
import { streetsOf } from "../streets.js";
import { courierOf, effortOf } from "./slice.js";

/** Books one action point of travel that has brought the courier from `from` to where they are. */
export function payForTravel(step: Step, actor: ActorId, from: Tile): void {
  const courier = courierOf(step, actor);
  const energy = Math.min(courier.energy, effortOf(step, courier.pace));
  courier.leg ??= { from, steps: 0, energy: 0 };
  courier.leg.steps += streetsOf(step).steps(from, positionOf(step, actor));
  courier.leg.energy += energy;
  courier.energy -= energy;
  courier.spent++;
}

export function moveToward(step: Step, actor: ActorId, goal: Tile): void {
  const walker = walkerOf(step, actor);
  const from = walker.at;
  moveTo(step, actor, streetsOf(step).route(from, goal)?.slice(0, step.settings(Land).stride).at(-1) ?? from);
  payForTravel(step, actor, from);
}

export function endLeg(step: Step, actor: ActorId): void {
  const courier = courierOf(step, actor);
  const { leg, pace, scooter } = courier;
  courier.leg = null;
  if (leg) step.emit(Travelled, { actor, ...leg, to: positionOf(step, actor), pace, scooter }, EVERYONE);
}

/** For whatever a courier does on arriving somewhere. */
export function stopToWork(step: Step, actor: ActorId): void {
  endLeg(step, actor);
  courierOf(step, actor).worked = true;
}
