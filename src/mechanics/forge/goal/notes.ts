import type { Bundle, Intent } from "../../../engine/decision.js";
import type { GameEvent } from "../../../engine/events.js";
import { distance, type Tile } from "../../../engine/grid.js";
import type { Scene, Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Crafted } from "../../crafting.js";
import { isEmpty, minus, overlap, plus } from "../../items.js";
import { Land, positionOf, walkerOf } from "../../land/slice.js";
import { Dropped, Supplied } from "../../packs/index.js";
import { packOf, pileAt, roomOf } from "../../packs/slice.js";
import { Covered, RolesDealt } from "../roles.js";
import { Goal, Handed, type Notes, notesOf, Submitted, stillLacking } from "./slice.js";
import { nextStep, REACH, stepToPost } from "./steps.js";

export function enrol(step: Step, actor: ActorId): Notes {
  const { members } = step.state(Goal);
  members[actor] ??= { roles: [], order: null, handed: {}, lastDelivery: step.turn, piles: {} };
  return members[actor];
}

function notePile(step: Step, actors: ActorId[], at: Tile): void {
  if (!isEmpty(pileAt(step, at))) for (const actor of actors) enrol(step, actor).piles[at] = pileAt(step, at);
}

export function lookAtPiles(scene: Scene, actor: ActorId): void {
  const { piles } = notesOf(scene, actor);
  for (const tile of Object.keys(piles)) {
    if (distance(tile, positionOf(scene, actor)) > scene.settings(Land).sight) continue;
    if (isEmpty(pileAt(scene, tile))) delete piles[tile];
    else piles[tile] = pileAt(scene, tile);
  }
}

function delivered(step: Step, actor: ActorId, to: ActorId | null, items: Bundle): void {
  const notes = notesOf(step, actor);
  notes.lastDelivery = step.turn;
  if (to !== null) notes.handed[to] = plus(notes.handed[to] ?? {}, items);
  if (notes.order?.to !== to) return;
  notes.order.items = minus(notes.order.items, items);
  if (isEmpty(notes.order.items)) notes.order = null;
}

/** Keeps each member's notes up with what they did and were told. */
export function takeNote(step: Step, event: GameEvent): void {
  if (RolesDealt.is(event)) enrol(step, event.actor).roles = [...event.roles];
  else if (Covered.is(event)) notesOf(step, event.actor).roles.push(event.role);
  else if (Submitted.is(event)) delivered(step, event.actor, null, event.items);
  else if (Supplied.is(event)) notePile(step, step.actors(), event.at);
  else if (Dropped.is(event))
    notePile(step, step.actors().includes(event.actor) ? [event.actor] : step.actors(), event.at);
  else if (Crafted.is(event) && roomOf(step, event.actor) === 0)
    notePile(step, [event.actor], positionOf(step, event.actor));
  else if (Handed.is(event)) {
    delivered(step, event.actor, event.to, event.items);
    if (!isEmpty(event.spilt)) notePile(step, [event.to], event.at);
  }
}

export function errand(step: Step, actor: ActorId, thwarted: boolean): Intent | undefined {
  const notes = notesOf(step, actor);
  const { order } = notes;
  if (!order) return undefined;
  const pack = packOf(step, actor);
  if (order.to === null) order.items = overlap(order.items, stillLacking(step));
  const done = isEmpty(order.to === actor ? minus(order.items, pack) : order.items);
  if (thwarted || done || (order.to !== null && !step.actors().includes(order.to))) {
    notes.order = null;
    return undefined;
  }
  lookAtPiles(step, actor);
  const worker = { ...walkerOf(step, actor), ...notes, me: actor, pack };
  const next = nextStep(step, worker, order) ?? stepToPost(step, worker, order);
  // They have moved on since they were last seen. The morning will show where to.
  const gone = next?.type === "hand" && distance(worker.at, positionOf(step, String(next.target))) > REACH;
  return gone ? undefined : next;
}
