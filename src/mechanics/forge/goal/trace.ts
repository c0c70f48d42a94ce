import { range, uniq } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import { type GameEvent, Refused } from "../../../engine/events.js";
import type { Tile } from "../../../engine/grid.js";
import type { Scene, Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Crafted, recipeOf } from "../../crafting.js";
import { Gathered, Gathering } from "../../gathering.js";
import { amountOf, itemsIn, minus, overlap } from "../../items.js";
import { Moved } from "../../land/go.js";
import { positionOf } from "../../land/slice.js";
import { Dropped, Took } from "../../packs/index.js";
import { packOf, pileAt } from "../../packs/slice.js";
import { Traced } from "../effectiveness.js";
import { Struck, weaponOf } from "../foe.js";
import { Covered, rolesNamed } from "../roles.js";
import { Goal, Handed, Submitted } from "./slice.js";

const ground = (tile: Tile): string => `@${tile}`;

/** Records an action, or adds to the causes of one that is on record. */
export function trace(step: Step, actor: ActorId, id: number, causes: number[]): void {
  const { deeds } = step.state(Goal).trace;
  const known = deeds.at(-1);
  if (known?.id === id) known.causes = uniq([...known.causes, ...causes]);
  else deeds.push({ id, actor, causes: uniq(causes) });
  step.emit(Traced, { actor, deed: id }, [], causes);
}

function unitsOf(scene: Scene, holder: string, item: string): number[][] {
  const { lots } = scene.state(Goal).trace;
  lots[holder] ??= {};
  lots[holder][item] ??= [];
  return lots[holder][item];
}

/** The actions behind these goods of the holder's. Goods from a kit or a crate have none. */
export const historyOf = (scene: Scene, holder: string, items: Bundle): number[] =>
  uniq(itemsIn(items).flatMap((item) => unitsOf(scene, holder, item).slice(0, amountOf(items, item)).flat()));

function useUp(scene: Scene, holder: string, items: Bundle): number[] {
  const history = historyOf(scene, holder, items);
  for (const item of itemsIn(items)) unitsOf(scene, holder, item).splice(0, amountOf(items, item));
  return history;
}

/** Each unit keeps its own history, so that a load of which half is used credits only the gathering of that half. */
function move(scene: Scene, from: string | undefined, to: string, items: Bundle, deed: number[]): void {
  for (const item of itemsIn(items)) {
    const units = range(amountOf(items, item)).map(() => (from && unitsOf(scene, from, item).shift()) || []);
    unitsOf(scene, to, item).push(...units.map((history) => [...history, ...deed]));
  }
}

/** What let the actor make an item: a tool, or a role taken over. */
function means(scene: Scene, actor: ActorId, item: string, tool: string | undefined): number[] {
  const cover = scene.state(Goal).trace.covers[`${actor} ${item}`];
  return [...(cover ? [cover] : []), ...historyOf(scene, actor, tool ? { [tool]: 1 } : {})];
}

/** Moves the histories with the goods. Returns the action's causes, or nothing if the event is no work. */
function follow(step: Step, event: GameEvent, actor: ActorId): number[] | undefined {
  const { banked, covers } = step.state(Goal).trace;
  const deed = [event.id];
  if (Gathered.is(event)) {
    const [item = ""] = itemsIn(event.items);
    move(step, undefined, actor, event.items, deed);
    return means(step, actor, item, step.settings(Gathering)[item]?.tool);
  }
  if (Crafted.is(event)) {
    const [item = ""] = itemsIn(event.items);
    const causes = [...means(step, actor, item, recipeOf(step, item)?.tool), ...useUp(step, actor, event.used)];
    const at = positionOf(step, actor);
    move(step, undefined, actor, event.items, deed);
    const unpacked = minus({ [item]: unitsOf(step, actor, item).length }, packOf(step, actor));
    move(step, actor, ground(at), overlap(unpacked, pileAt(step, at)), []);
    return causes;
  }
  if (Handed.is(event)) {
    move(step, actor, event.to, minus(event.items, event.spilt), deed);
    move(step, actor, ground(event.at), event.spilt, deed);
  } else if (Dropped.is(event)) move(step, actor, ground(event.at), event.items, deed);
  else if (Took.is(event)) move(step, ground(event.at), actor, event.items, deed);
  else if (Submitted.is(event)) {
    banked.push(event.id);
    return useUp(step, actor, event.items);
  } else if (Struck.is(event)) {
    banked.push(event.id);
    return means(step, actor, "", weaponOf(step));
  } else if (Covered.is(event)) {
    for (const { gathers, crafts } of rolesNamed(step, [event.role]))
      for (const item of [...gathers, ...crafts]) covers[`${actor} ${item}`] = event.id;
  } else return undefined;
  return [];
}

/** A walk is a cause of whatever is done where it ends. */
export function traceEvent(step: Step, event: GameEvent): void {
  const { actor } = event;
  if (!actor) return;
  const { walks } = step.state(Goal).trace;
  const walk = walks[actor];
  if (Refused.is(event)) trace(step, actor, event.id, []);
  else if (Moved.is(event)) {
    walks[actor] = { id: event.id, ended: false };
    trace(step, actor, event.id, walk && !walk.ended ? [walk.id] : []);
  } else {
    const causes = follow(step, event, actor);
    // The pack of one who has left falls by no act of theirs.
    if (!causes || !step.actors().includes(actor)) return;
    if (walk) walk.ended = true;
    trace(step, actor, event.id, walk && !Covered.is(event) ? [walk.id, ...causes] : causes);
  }
}

/** Forgets goods that went in other ways, such as in a meal. */
export function trimLots(scene: Scene): void {
  for (const actor of scene.actors())
    for (const [item, units] of Object.entries(scene.state(Goal).trace.lots[actor] ?? {}))
      units.splice(0, units.length - amountOf(packOf(scene, actor), item));
}
