import { mapValues } from "es-toolkit";
import { z } from "zod";
import { counted, echo, oneOf } from "../../common/text.js";
import { allTiles, columnOf, indexOf, MAX_GRID_SIZE, routesFrom, rowOf } from "../../engine/grid.js";
import type { Terrain } from "./slice.js";

export const MIN_GRID_SIZE = 4;

/** Spaces may part the symbols, so that a map looks square in an editor. */
export const Drawing = z
  .union([z.string(), z.array(z.string())], "must be rows of terrain symbols, as a list or under map: |")
  .transform((rows) =>
    (typeof rows === "string" ? rows.split("\n") : rows).map((row) => row.replace(/\s/g, "")).filter(Boolean),
  );

type Kinds = Record<string, Terrain>;

/** `row` counts from 0. */
export interface Flaw {
  row?: number;
  message: string;
}

function badShape(rows: string[]): Flaw[] {
  const size = rows.length;
  if (size < MIN_GRID_SIZE || size > MAX_GRID_SIZE)
    return [{ message: `has ${counted(size, "row")}. Draw ${MIN_GRID_SIZE} to ${MAX_GRID_SIZE}.` }];
  const widths = rows.map((row) => [...row].length);
  if (widths.every((width) => width === widths[0]) && widths[0] !== size)
    return [{ message: `is ${widths[0]} wide and ${size} high. Make it square, with blocking terrain as padding.` }];
  return widths.flatMap((width, row) =>
    width === size
      ? []
      : { row, message: `row ${row + 1} has ${counted(width, "tile")}. A map is square, so give each row ${size}.` },
  );
}

function badSymbols(rows: string[], terrain: Kinds): Flaw[] {
  const symbols = Object.values(terrain).map(({ symbol }) => symbol);
  const key = oneOf(Object.entries(terrain).map(([id, { symbol }]) => `${symbol} (${id})`));
  return [...new Set(rows.join(""))]
    .filter((symbol) => !symbols.includes(symbol))
    .map((symbol) => {
      const row = rows.findIndex((text) => text.includes(symbol));
      return { row, message: `${echo(symbol)} in row ${row + 1} is no terrain's symbol. Use ${key}.` };
    });
}

function cutOff(rows: string[], terrain: Kinds): Flaw[] {
  const [size, tiles] = [rows.length, rows.join("")];
  const walls = Object.values(terrain).flatMap(({ blocks, symbol }) => (blocks ? symbol : []));
  const open = new Set(allTiles(size).filter((tile) => !walls.includes(tiles.charAt(indexOf(size, tile)))));
  const [first] = open;
  if (!first) return [{ message: "has nowhere to stand. Draw some terrain that does not block." }];
  const reached = routesFrom(size, first, (tile) => open.has(tile));
  if (reached.size === open.size) return [];
  // The smaller part is the one that is cut off.
  const lost = reached.size < open.size / 2 ? first : ([...open].find((tile) => !reached.has(tile)) ?? first);
  const where = `${lost} (row ${rowOf(lost) + 1}, column ${columnOf(lost) + 1})`;
  return [{ row: rowOf(lost), message: `${where} is walled off. Open a way to it; nobody walks diagonally.` }];
}

export function flawsOf(rows: string[], terrain: Kinds): Flaw[] {
  const flaws = [...badShape(rows), ...badSymbols(rows, terrain)];
  return flaws.length > 0 ? flaws : cutOff(rows, terrain);
}

/** What a generated map is told, read off a drawn one. The rules say "in the west" only where that is true. */
export function measure(
  rows: string[],
  terrain: Kinds,
): { size: number; counts: Record<string, number>; terrain: Kinds } {
  const middle = (rows.length - 1) / 2;
  const columns = ({ symbol }: Terrain): number[] =>
    rows.flatMap((row) => [...row].flatMap((drawn, column) => (drawn === symbol ? column : [])));
  const isMisplaced = (kind: Terrain): boolean =>
    (kind.place === "west" && columns(kind).some((column) => column >= middle)) ||
    (kind.place === "east" && columns(kind).some((column) => column <= middle));
  return {
    size: rows.length,
    counts: mapValues(terrain, (kind) => columns(kind).length),
    terrain: mapValues(terrain, (kind): Terrain => (isMisplaced(kind) ? { ...kind, place: "anywhere" } : kind)),
  };
}
