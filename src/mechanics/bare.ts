import type { Tile } from "../engine/grid.js";
import type { Walker } from "./land/slice.js";

type Knower = Pick<Walker, "barren">;

/** Among barren tiles, it stands for the last turn of one that is picked bare, not blighted. Walking shuns both. */
export const BARE = 0;

export const isBare = ({ barren }: Knower, tile: Tile): boolean => barren?.[tile] === BARE;

export const blightedTiles = (knower: Knower): Tile[] =>
  Object.keys(knower.barren ?? {})
    .filter((tile) => !isBare(knower, tile))
    .sort();

/** Leaves no empty record behind, so that a land that has healed is as it was. */
export function clearBarren(knower: Knower, tiles: Tile[]): void {
  for (const tile of tiles) delete knower.barren?.[tile];
  if (Object.keys(knower.barren ?? {}).length === 0) delete knower.barren;
}

/** What is wrong with these barren tiles. */
export function tellBarren(knower: Knower, tiles: Tile[]): string {
  if (tiles.every((tile) => isBare(knower, tile))) return "bare";
  return tiles.some((tile) => isBare(knower, tile)) ? "bare or blighted" : "blighted";
}
