import { range, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { allTiles, indexOf, routesFrom, tilesWithin } from "../../src/engine/grid.js";
import { centreOf, generateMap, type TerrainPlan } from "../../src/engine/mapgen.js";

const plan = (symbol: string, place: TerrainPlan["place"], count = 0): TerrainPlan => ({
  symbol,
  place,
  count,
  blocks: symbol === "#",
});
const CITY = [plan(".", "rest"), plan("#", "block"), plan("R", "frontage", 4), plan("p", "plot", 4)];

test.each([7, 11, 14, 26])("a city of size %i has joined-up streets, with its restaurants on them", (size) => {
  const maps = range(8).map((seed) => generateMap(size, CITY, Chance.from(seed)));
  expect(uniq(maps)).toHaveLength(maps.length);
  for (const map of maps) {
    const tilesOf = (symbol: string) => allTiles(size).filter((tile) => map[indexOf(size, tile)] === symbol);
    const streets = new Set(tilesOf("."));
    expect(routesFrom(size, centreOf(size), (tile) => streets.has(tile)).size).toBe(streets.size);
    expect(tilesOf("R").filter((tile) => tilesWithin(size, tile, 1).some((next) => streets.has(next)))).toHaveLength(4);
    expect(tilesOf("p")).toHaveLength(4);
    expect(tilesOf("#").length).toBeGreaterThan(size ** 2 / 8);
  }
});

test("more frontage than the blocks have is refused", () => {
  const crowded = [...CITY, plan("S", "frontage", 60)];
  expect(() => generateMap(7, crowded, Chance.from(1))).toThrow('no room for 60 "S" tiles');
});
