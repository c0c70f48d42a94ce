import { defineEvent } from "../../engine/events.js";
import { indexOf, type Tile, tilesWithin } from "../../engine/grid.js";
import type { Scene, Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Land, onlookers, positionOf, UNSEEN, walkerOf } from "./slice.js";

export const Met = defineEvent<{ actor: ActorId; other: ActorId }>(
  "met",
  "routine",
  "👀",
  (e, name) => `${name(e.actor)} meets ${name(e.other)}.`,
);

/** The actor takes in the land and the people in sight, and is seen in turn. */
export function lookAround(step: Step, actor: ActorId): void {
  const { size, sight } = step.settings(Land);
  const walker = walkerOf(step, actor);
  const map = [...walker.map];
  const { tiles, barren } = step.state(Land);
  for (const tile of tilesWithin(size, walker.at, sight)) {
    map[indexOf(size, tile)] = tiles.charAt(indexOf(size, tile));
    const until = barren?.[tile];
    if (until === undefined) delete walker.barren?.[tile];
    else walker.barren = { ...walker.barren, [tile]: until };
  }
  walker.map = map.join("");

  for (const other of onlookers(step, walker.at).filter((id) => id !== actor)) {
    const strangers = !Object.hasOwn(walker.sightings, other);
    locate(step, actor, other);
    locate(step, other, actor);
    if (strangers) step.emit(Met, { actor, other }, [actor, other]);
  }
}

function locate(scene: Scene, viewer: ActorId, other: ActorId): void {
  walkerOf(scene, viewer).sightings[other] = { at: positionOf(scene, other), turn: scene.turn };
}

/** Fills the blanks in one actor's map from another's. */
export function copyMap(scene: Scene, from: ActorId, to: ActorId): void {
  const [theirs, walker] = [walkerOf(scene, from).map, walkerOf(scene, to)];
  walker.map = [...walker.map].map((symbol, index) => (symbol === UNSEEN ? theirs[index] : symbol)).join("");
}

/** Each learns where the others are, and what they know of the land. */
export function poolKnowledge(scene: Scene, group: ActorId[]): void {
  for (const actor of group) {
    for (const other of group.filter((id) => id !== actor)) {
      copyMap(scene, other, actor);
      locate(scene, actor, other);
    }
  }
}

export function namePlace(scene: Scene, actor: ActorId, name: string, tile: Tile | undefined): void {
  const { places } = walkerOf(scene, actor);
  if (tile) places[name] = tile;
  else delete places[name];
}
