import { minBy, uniq } from "es-toolkit";
import { EVERYONE } from "../../../engine/events.js";
import { distance, type Tile } from "../../../engine/grid.js";
import type { Scene, Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Gathering, goodFrom } from "../../gathering.js";
import { isEmpty, only, plus } from "../../items.js";
import { withChanges } from "../../land/reshape.js";
import { lookAround } from "../../land/sight.js";
import { Land, moveTo, openTiles, positionOf, terrainOn, walkerOf } from "../../land/slice.js";
import { Packs, packOf, pileAt, setPile, takeFromPack } from "../../packs/slice.js";
import { Burnt, Engulfed, Lava, lastNight, Pinned, Rescued, refugeOf, Scorched, Surged } from "./flow.js";

export const isDown = (scene: Scene, actor: ActorId): boolean => Object.hasOwn(scene.state(Lava).down, actor);
export const onTheirFeet = (scene: Scene): ActorId[] => scene.actors().filter((actor) => !isDown(scene, actor));

/** Whoever stands with someone who is down helps them up. */
export function helpUp(step: Step, actor: ActorId): void {
  const { down, rescues } = step.state(Lava);
  for (const other of step.actors()) {
    const cause = down[other];
    if (cause === undefined || isDown(step, actor) || positionOf(step, other) !== positionOf(step, actor)) continue;
    delete down[other];
    rescues[actor] = (rescues[actor] ?? 0) + 1;
    step.emit(Rescued, { actor, other }, EVERYONE, [cause]);
  }
}

function flee(step: Step, actor: ActorId, cause: number): void {
  const walker = walkerOf(step, actor);
  const items = only(packOf(step, actor), step.settings(Packs).goods);
  moveTo(step, actor, minBy(openTiles(step, step.state(Land).tiles), (tile) => distance(tile, walker.at)) ?? walker.at);
  takeFromPack(step, actor, items);
  lookAround(step, actor);
  step.state(Lava).down[actor] = step.emit(Scorched, { actor, at: walker.at, items }, EVERYONE, [cause]);
}

export function surge(step: Step): void {
  const state = step.state(Lava);
  const land = step.state(Land);
  const { terrain, every } = step.settings(Lava);
  const tiles = state.waves.shift() ?? [];
  const changes = tiles.map((at) => ({ at, terrain }));
  const covered = uniq(tiles.map((at) => terrainOn(step, land.tiles, at) ?? ""));
  const over = state.waves.length === 0;
  land.tiles = withChanges(step, land.tiles, changes);
  for (const walker of Object.values(land.walkers)) walker.map = withChanges(step, walker.map, changes);
  state.builders = [];
  if (!over) state.due += every;

  const isGone = (id: string): boolean => !land.tiles.includes(step.settings(Land).terrain[id]?.symbol ?? "");
  const lost = covered.filter((id) => step.has(Gathering) && goodFrom(step, id) && isGone(id)).sort();
  const event = step.emit(
    Surged,
    { tiles, lost, next: over ? null : state.due, last: lastNight(step, state) },
    EVERYONE,
  );

  const caught = step.actors().filter((actor) => over || tiles.includes(positionOf(step, actor)));
  const victims = caught.filter((actor) => over || isDown(step, actor));
  for (const actor of caught) if (!victims.includes(actor)) flee(step, actor, event);
  if (victims.length > 0) step.emit(Engulfed, { victims }, EVERYONE, [event]);
  const burnt = [...victims.map((actor) => packOf(step, actor)), ...tiles.map((at) => pileAt(step, at))].reduce(
    plus,
    {},
  );
  for (const at of tiles) setPile(step, at, {});
  for (const actor of victims) {
    takeFromPack(step, actor, packOf(step, actor));
    step.retire(actor, "dead");
  }
  if (!isEmpty(burnt)) step.emit(Burnt, { burnt }, [], [event]);
}

/** It spares the last one standing, and falls after the surge, so that there is always a day to reach its victim. */
export function rockfall(step: Step): void {
  const places = step.actors().map((actor) => positionOf(step, actor));
  const isExposed = (at: Tile): boolean => at !== refugeOf(step) && places.indexOf(at) === places.lastIndexOf(at);
  const exposed = onTheirFeet(step).filter((actor) => isExposed(positionOf(step, actor)));
  if (exposed.length === 0 || onTheirFeet(step).length < 2 || !step.chance.odds(step.settings(Lava).rockfall)) return;
  const actor = step.chance.pick(exposed);
  step.state(Lava).down[actor] = step.emit(Pinned, { actor, at: positionOf(step, actor) }, EVERYONE);
}
