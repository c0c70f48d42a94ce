import { minBy, once } from "es-toolkit";
import { z } from "zod";
import { UserError } from "../common/errors.js";
import type { Chance } from "./chance.js";
import { type CityBlock, cityBlocks } from "./city.js";
import { allTiles, columnOf, distance, routesFrom, rowOf, type Tile, tileAt } from "./grid.js";

/**
 * In the order that they are laid. `plot` takes whole city blocks, `frontage` single tiles of them that face a street,
 * and `block` all that is left of them, so that the `rest` is a grid of streets.
 */
export const Placement = z.enum([
  "centre",
  "edge",
  "inland",
  "west",
  "east",
  "plot",
  "frontage",
  "block",
  "anywhere",
  "rest",
]);
export type Placement = z.infer<typeof Placement>;

export interface TerrainPlan {
  symbol: string;
  place: Placement;
  count: number;
  blocks: boolean;
}

const ATTEMPTS = 50;

/** One symbol a tile, row by row. Every walkable tile can be reached from every other. */
export function generateMap(size: number, plans: TerrainPlan[], chance: Chance): string {
  const ordered = Placement.options.flatMap((place) => plans.filter((plan) => plan.place === place));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const placed = new Map<Tile, TerrainPlan>();
    // Drawn only when asked for, so that a map without a city takes nothing from the generator for one.
    const city = once(() => cityBlocks(size, chance));
    for (const plan of ordered) {
      const free = allTiles(size).filter((tile) => !placed.has(tile));
      const chosen = choose(size, plan, free, chance, city).filter((tile) => !placed.has(tile));
      if (plan.place !== "rest" && new Set(chosen).size < plan.count) {
        throw new UserError(
          `The map has no room for ${plan.count} "${plan.symbol}" tiles. Use fewer, or a larger size.`,
        );
      }
      for (const tile of chosen) placed.set(tile, plan);
    }
    const open = allTiles(size).filter((tile) => !placed.get(tile)?.blocks);
    if (open[0] && routesFrom(size, open[0], (tile) => !placed.get(tile)?.blocks).size === open.length) {
      return allTiles(size)
        .map((tile) => placed.get(tile)?.symbol)
        .join("");
    }
  }
  throw new UserError("Blocking terrain keeps cutting the map in two. Use fewer tiles of it.");
}

export function centreOf(size: number): Tile {
  return tileAt(Math.floor(size / 2), Math.floor(size / 2));
}

function choose(
  size: number,
  { place, count }: TerrainPlan,
  free: Tile[],
  chance: Chance,
  city: () => CityBlock[],
): Tile[] {
  const middle = (size - 1) / 2;
  const some = (tiles: Tile[]): Tile[] => chance.shuffle(tiles).slice(0, count);
  switch (place) {
    case "centre":
      return free.toSorted((a, b) => distance(a, centreOf(size)) - distance(b, centreOf(size))).slice(0, count);
    case "edge": {
      const shore = shoreline(size).filter((tile) => free.includes(tile));
      const offset = chance.between(0, shore.length);
      return Array.from({ length: count }).flatMap(
        (_, index) => shore[(offset + Math.floor((index * shore.length) / count)) % shore.length] ?? [],
      );
    }
    case "inland": {
      const shore = shoreline(size);
      return spreadOut(chance.shuffle(free.filter((tile) => !shore.includes(tile))), count);
    }
    case "west":
      return some(free.filter((tile) => columnOf(tile) < middle));
    case "east":
      return some(free.filter((tile) => columnOf(tile) > middle));
    case "plot":
      return chance
        .shuffle(city())
        .flatMap(({ tiles }) => tiles.filter((tile) => free.includes(tile)))
        .slice(0, count);
    case "frontage":
      return spreadOut(
        chance.shuffle(city().flatMap(({ fronts }) => fronts.filter((tile) => free.includes(tile)))),
        count,
      );
    case "block":
      return city().flatMap(({ tiles }) => tiles);
    case "anywhere":
      return some(free);
    case "rest":
      return free;
  }
}

/** The edge tiles, in the order one would walk round them. */
function shoreline(size: number): Tile[] {
  const middle = (size - 1) / 2;
  const bearing = (tile: Tile): number => Math.atan2(rowOf(tile) - middle, columnOf(tile) - middle);
  return allTiles(size)
    .filter((tile) => [columnOf(tile), rowOf(tile)].some((line) => line === 0 || line === size - 1))
    .sort((a, b) => bearing(a) - bearing(b));
}

/** Takes, each time, the candidate that is farthest from those already taken. */
function spreadOut(candidates: Tile[], count: number): Tile[] {
  const chosen: Tile[] = [];
  while (chosen.length < count) {
    const next = minBy(candidates, (tile) => -Math.min(99, ...chosen.map((other) => distance(tile, other))));
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}
