import type { Tile } from "../../engine/grid.js";
import { allTiles } from "../../engine/grid.js";
import type { Reader, Scene, Setup } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Gathering, isLocked } from "../gathering.js";
import { isBarren, knownRoutes, Land, terrainOn, walkerOf } from "../land/slice.js";

export const tilesOf = (setup: Setup, map: string, terrain: string): Tile[] =>
  allTiles(setup.settings(Land).size).filter((tile) => terrainOn(setup, map, tile) === terrain);

/** For a land whose lie is no secret. */
export function giveChart(scene: Scene, actor: ActorId): void {
  walkerOf(scene, actor).map = scene.state(Land).tiles;
}

/** Steps to the nearest tile where the reader can gather a good, for all that they know. */
export function stepsToGood(reader: Reader, item: string, shunned: Tile[] = []): number | undefined {
  if (isLocked(reader, item)) return undefined;
  const land = reader.seen(Land);
  const from = reader.settings(Gathering)[item]?.from;
  const found = [...knownRoutes(reader, land)].find(
    ([tile]) => terrainOn(reader, land.map, tile) === from && !isBarren(land, tile) && !shunned.includes(tile),
  );
  return found?.[1].length;
}
