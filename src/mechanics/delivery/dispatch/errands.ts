import { isEqual } from "es-toolkit";
import type { Tile } from "../../../engine/grid.js";
import type { Scene, Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { positionOf } from "../../land/slice.js";
import { buy, cannotBuy } from "../couriers/shopping.js";
import { Couriers, courierOf } from "../couriers/slice.js";
import { streetsOf } from "../streets.js";
import { serve } from "./handling.js";
import { bestRound, type Stop, startOf, stopsFor } from "./rounds.js";
import { bidsOf, Dispatch, type Task } from "./slice.js";

const DELIVER_ALL: Task = { kind: "deliver", order: null };

export function addTask(scene: Scene, actor: ActorId, task: Task): void {
  const { errands } = scene.state(Dispatch);
  const errand = errands[actor] ?? { tasks: [], since: scene.turn };
  if (!isEqual(errand.tasks.at(-1), task)) errand.tasks.push(task);
  errands[actor] = errand;
}

export function deliverFirst(scene: Scene, actor: ActorId): void {
  const { errands } = scene.state(Dispatch);
  const others = errands[actor]?.tasks.filter((task) => !isEqual(task, DELIVER_ALL)) ?? [];
  errands[actor] = { tasks: [DELIVER_ALL, ...others], since: scene.turn };
}

function nextStop(scene: Scene, actor: ActorId, task: Extract<Task, { order: unknown }>): Stop | undefined {
  const lists = scene
    .state(Dispatch)
    .orders.filter(({ id }) => id === (task.order ?? id))
    .map((order) =>
      stopsFor(order, actor).filter(({ kind }) => task.kind === "deliver" || ["pickup", "take"].includes(kind)),
    );
  return bestRound(startOf(scene, actor), lists).stops[0];
}

/** Where a task leads next, once all that it calls for on the spot is done. */
function pursue(step: Step, actor: ActorId, task: Task): Tile | "wait" | "done" {
  const at = positionOf(step, actor);
  if (task.kind === "ride") return streetsOf(step).route(at, task.to)?.length ? task.to : "done";
  if (task.kind === "buy") {
    const shop = streetsOf(step).nearest(at, step.settings(Couriers)[task.ware].at);
    const obstacle = cannotBuy(step, courierOf(step, actor), task.ware);
    if (obstacle) step.refuse(actor, "purchase", obstacle);
    else if (shop === at) buy(step, actor, task.ware);
    else if (shop) return shop;
    return "done";
  }
  for (let stop = nextStop(step, actor, task); stop; stop = nextStop(step, actor, task)) {
    if (stop.at !== at) return stop.at;
    if (!serve(step, actor, stop)) return "wait";
  }
  // So that "bid, deliver" is one decision.
  const isLast = step.state(Dispatch).errands[actor]?.tasks.length === 1;
  return isLast && bidsOf(step, actor).some(({ order }) => order === (task.order ?? order)) ? "wait" : "done";
}

/** Does all of a courier's errand that takes no travel, and returns where they must go next, if anywhere. */
export function advance(step: Step, actor: ActorId): Tile | undefined {
  const { errands } = step.state(Dispatch);
  const tasks = errands[actor]?.tasks ?? [];
  for (let task = tasks[0]; task; task = tasks[0]) {
    const next = pursue(step, actor, task);
    if (next !== "done") return next === "wait" ? undefined : next;
    tasks.shift();
  }
  delete errands[actor];
  return undefined;
}

/** Ends the errands that wait on orders which were not won, or are gone. */
export function dropEmptyErrands(scene: Scene): void {
  const { errands } = scene.state(Dispatch);
  for (const actor of scene.actors()) {
    const tasks = errands[actor]?.tasks ?? [];
    if (tasks.every((task) => "order" in task && !nextStop(scene, actor, task))) delete errands[actor];
  }
}
