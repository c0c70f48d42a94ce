import { defineEvent } from "../../engine/events.js";
import { indexOf, type Tile, tilesWithin } from "../../engine/grid.js";
import type { Scene, Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Land, onlookers, positionOf, UNSEEN, type Walker, walkerOf } from "./slice.js";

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
  const { tiles, barren, walkers } = step.state(Land);
  // The tiles come in the map's order, so it is pieced together once, and only if there is news.
  const pieces: string[] = [];
  let copied = 0;
  for (const tile of tilesWithin(size, walker.at, sight)) {
    const index = indexOf(size, tile);
    if (walker.map[index] !== tiles[index]) {
      pieces.push(walker.map.slice(copied, index), tiles.charAt(index));
      copied = index + 1;
    }
    const until = barren?.[tile];
    if (until === undefined) delete walker.barren?.[tile];
    else if (walker.barren?.[tile] !== until) walker.barren = { ...walker.barren, [tile]: until };
  }
  if (copied > 0) walker.map = [...pieces, walker.map.slice(copied)].join("");

  const here = { at: walker.at, turn: step.turn };
  let known: number | undefined;
  for (const other of onlookers(step, walker.at)) {
    const seen = walkers[other];
    if (!seen || other === actor) continue;
    const strangers = !Object.hasOwn(walker.sightings, other);
    note(walker, other, seen.at, step.turn);
    seen.sightings[actor] = here;
    if (!strangers) continue;
    known = known === undefined ? Object.keys(walker.sightings).length : known + 1;
    // To one who already knows as many faces as they can keep, another is no news.
    if (known <= mostRemembered(step)) step.emit(Met, { actor, other }, [actor, other]);
  }
}

function mostRemembered(scene: Scene): number {
  const { mustMeet, remembers } = scene.settings(Land);
  return mustMeet ? Infinity : (remembers ?? Infinity);
}

function note({ sightings }: Walker, other: ActorId, at: Tile, turn: number): void {
  const last = sightings[other];
  if (last?.at !== at || last.turn !== turn) sightings[other] = { at, turn };
}

/** In a crowd, those seen longest ago slip the mind, unless it matters who has met whom. */
export function forgetFaces(step: Step, actor: ActorId): void {
  const remembers = mostRemembered(step);
  const { sightings } = walkerOf(step, actor);
  const known = Object.keys(sightings);
  if (known.length <= remembers) return;
  const faces = known.map((id) => ({ id, turn: sightings[id]?.turn ?? 0 }));
  faces.sort((a, b) => b.turn - a.turn || (a.id < b.id ? -1 : 1));
  for (const { id, turn } of faces.slice(remembers)) if (turn < step.turn) delete sightings[id];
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
      note(walkerOf(scene, actor), other, positionOf(scene, other), scene.turn);
    }
  }
}

export function namePlace(scene: Scene, actor: ActorId, name: string, tile: Tile | undefined): void {
  const { places } = walkerOf(scene, actor);
  if (tile) places[name] = tile;
  else delete places[name];
}
