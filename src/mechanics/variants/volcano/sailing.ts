import { EVERYONE } from "../../../engine/events.js";
import type { Tile } from "../../../engine/grid.js";
import type { Scene, Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { isBare } from "../../bare.js";
import { Crafting, recipeOf } from "../../crafting.js";
import { Gathering } from "../../gathering.js";
import { itemsIn, minus } from "../../items.js";
import { Land, terrainOn } from "../../land/slice.js";
import { SAILED } from "../../packs/index.js";
import { Packs } from "../../packs/slice.js";
import { tilesOf } from "../bearings.js";
import { Regrowth } from "../regrowth.js";
import { Lava } from "./flow.js";
import { Ark, ArkSailed } from "./ship.js";

import { arkIn, isAtShip } from "./shipwork.js";

export function save(step: Step, actors: ActorId[]): void {
  step.state(Ark).saved.push(...actors);
  for (const actor of actors) step.retire(actor, SAILED);
}

/** The status of one whom the ship left behind. */
export const STRANDED = "stranded";

/** Whether all are at the ship, and the makings of another berth are nowhere left on the island. */
function isSpent(step: Step): boolean {
  const land = step.state(Land);
  const isToBeHad = (item: string): boolean =>
    Object.values(step.state(Packs).ground).some((pile) => pile[item]) ||
    (step.has(Crafting) && recipeOf(step, item) !== undefined) ||
    tilesOf(step, land.tiles, step.settings(Gathering)[item]?.from ?? "").some((at) => !isGoneForGood(step, at));
  const lacking = itemsIn(minus(step.settings(Ark).berth, step.state(Ark).pile));
  return step.actors().every((actor) => isAtShip(step, actor)) && !lacking.every(isToBeHad);
}

function isGoneForGood(scene: Scene, at: Tile): boolean {
  const land = scene.state(Land);
  return isBare(land, at) && scene.settings(Regrowth)[terrainOn(scene, land.tiles, at) ?? ""]?.amount === 0;
}

export function sail(step: Step): void {
  const { berths, queue } = arkIn(step);
  const { waves, due } = step.state(Lava);
  const crew = queue.filter((actor) => isAtShip(step, actor)).slice(0, berths);
  const left = queue.filter((actor) => !crew.includes(actor));
  const isLastNight = waves.length === 1 && step.turn >= due;
  if (crew.length === 0 || (left.length > 0 && !isLastNight && !isSpent(step))) return;
  step.emit(ArkSailed, { crew, left }, EVERYONE);
  save(step, crew);
  // Their wait for the lava would be turns in which nothing can be done.
  for (const actor of isLastNight ? [] : left) step.retire(actor, STRANDED);
}
