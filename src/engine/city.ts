import { range } from "es-toolkit";
import type { Chance } from "./chance.js";
import { allTiles, columnOf, routesFrom, rowOf, type Tile, tileAt, tilesWithin } from "./grid.js";

export interface CityBlock {
  tiles: Tile[];
  /** Those of its tiles that face a street. */
  fronts: Tile[];
}

/** The share of side streets that are built over, so that not every way is as good as another. */
const BUILT_OVER = 0.15;
const WIDE_BLOCKS = 0.25;

/** The lines that streets follow along one axis: the middle one, and others two or three tiles apart from there. */
function streetLines(size: number, chance: Chance): number[] {
  const middle = Math.floor(size / 2);
  const outward = (sign: number): number[] => {
    const lines: number[] = [];
    const gap = (): number => sign * (chance.odds(WIDE_BLOCKS) ? 4 : 3);
    for (let line = middle + gap(); line >= 0 && line < size; line += gap()) lines.push(line);
    return lines;
  };
  return [...outward(-1).reverse(), middle, ...outward(1)];
}

/** The stretches between neighbouring crossings of each street but the avenue through the middle. */
function sideStreets(size: number, lines: number[], crossing: number[]): [line: number, along: number][][] {
  return lines
    .filter((line) => line !== Math.floor(size / 2))
    .flatMap((line) =>
      crossing
        .slice(1)
        .map((end, index) => range((crossing[index] ?? 0) + 1, end).map((along): [number, number] => [line, along])),
    );
}

/** What lies between the streets of a city. Two avenues always cross at the centre of the map. */
export function cityBlocks(size: number, chance: Chance): CityBlock[] {
  const [columns, rows] = [streetLines(size, chance), streetLines(size, chance)];
  const stretches = [
    ...sideStreets(size, columns, rows).map((stretch) => stretch.map(([x, y]) => tileAt(x, y))),
    ...sideStreets(size, rows, columns).map((stretch) => stretch.map(([y, x]) => tileAt(x, y))),
  ];
  const builtOver = chance
    .shuffle(stretches)
    .slice(0, Math.floor(stretches.length * BUILT_OVER))
    .flat();
  const isBuilt = (tile: Tile): boolean =>
    builtOver.includes(tile) || !(columns.includes(columnOf(tile)) || rows.includes(rowOf(tile)));

  const blocks: CityBlock[] = [];
  for (const corner of allTiles(size).filter(isBuilt)) {
    if (blocks.some(({ tiles }) => tiles.includes(corner))) continue;
    const tiles = [...routesFrom(size, corner, isBuilt).keys()];
    blocks.push({ tiles, fronts: tiles.filter((tile) => !tilesWithin(size, tile, 1).every(isBuilt)) });
  }
  return blocks;
}
