import { minBy, range, uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { echo, oneOf } from "../../common/text.js";
import { allTiles, columnOf, distance, parseTile, rowOf, type Tile, tileAt } from "../../engine/grid.js";
import { centreOf } from "../../engine/mapgen.js";
import { notATile } from "../../mechanics/land/reshape.js";
import { Land } from "../../mechanics/land/slice.js";
import { Vocabulary } from "../../minds/vocabulary.js";
import { refuseUnseen, type Survey, tilesIn } from "./survey.js";

export type Heading = [east: number, south: number];

const OTHER_WORDS: Record<string, RegExp> = {
  forest: /^(woods|woodland|trees?)$/,
  grove: /^(palms?|orchards?)$/,
  spring: /^(lakes?|ponds?|pools?|rivers?|streams?|wells?|oasis)$/,
  rock: /^(stones?|boulders?|mountains?|cliffs?|hills?)$/,
  grass: /^(meadows?|plains?|fields?|grassland)$/,
};
const NAMES_SUGGESTED = 4;
const TILE = /\b[a-z]\d{1,2}\b/gi;

export const vocabularyOf = ({ rules, names }: Survey): Vocabulary => new Vocabulary(rules, names);

/** The first terrain that the words name, if only by its good or an everyday word. */
export function terrainNamed(survey: Survey, text: string): string | undefined {
  const vocabulary = new Vocabulary(survey.rules, {});
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const everyday = (word: string): string => Object.keys(OTHER_WORDS).find((id) => OTHER_WORDS[id]?.test(word)) ?? "";
  const readings = [(word: string) => word, everyday, (word: string) => vocabulary.target(word)];
  return readings.flatMap((read) => words.map((word) => vocabulary.terrain(read(word)))).find(Boolean);
}

export function headingIn(text: string): Heading | undefined {
  const has = (pattern: RegExp): number => Number(pattern.test(text));
  const east = has(/\b(north|south)?east(ern)?\b|\bright\b/i) - has(/\b(north|south)?west(ern)?\b|\bleft\b/i);
  const south = has(/\bsouth|\bbelow\b/i) - has(/\bnorth|\babove\b/i);
  return east || south ? [east, south] : undefined;
}

/** Both ends are included. */
export function lineFrom(start: Tile, end: Tile): Tile[] {
  const [across, down] = [columnOf(end) - columnOf(start), rowOf(end) - rowOf(start)];
  const steps = Math.max(1, Math.abs(across), Math.abs(down));
  const along = (from: number, span: number, step: number): number => from + Math.round((span * step) / steps);
  return uniq(range(steps + 1).map((n) => tileAt(along(columnOf(start), across, n), along(rowOf(start), down, n))));
}

function tilesListed({ rules }: Survey, text: string): Tile[] {
  const tiles = (text.match(TILE) ?? []).map((word) => {
    const tile = parseTile(rules.settings(Land).size, word);
    if (!tile) throw new UserError(notATile(rules, word) ?? "");
    return tile;
  });
  const [start, end] = tiles;
  return start && end && tiles.length === 2 && /\d\s*(to|through|-|–)\s*[a-z]\d/i.test(text)
    ? lineFrom(start, end)
    : uniq(tiles);
}

/** The middle of a side of the map, or a corner. */
function regionOf(size: number, [east, south]: Heading): Tile {
  const place = (sign: number): number => (sign === 0 ? Math.floor(size / 2) : sign > 0 ? size - 1 : 0);
  return tileAt(place(east), place(south));
}

/** All that a phrase such as "C4 and C5", "Mara", "the jungle", "the east beach" or "the north" stands for. */
export function tilesNamed(survey: Survey, text: string): Tile[] {
  const { size } = survey.rules.settings(Land);
  const person = vocabularyOf(survey).person(text);
  if (person) {
    const at = Object.hasOwn(survey.positions, person) && survey.positions[person];
    if (!at) throw new UserError(`${survey.names[person]} is nowhere in your sight. Name a tile instead.`);
    return [at];
  }
  const listed = tilesListed(survey, text);
  if (listed.length > 0) return listed;

  const [terrain, heading] = [terrainNamed(survey, text), headingIn(text)];
  const towards = heading ? regionOf(size, heading) : /\b(middle|cent(re|er|ral))\b/i.test(text) && centreOf(size);
  if (!terrain && !towards)
    throw new UserError(
      `${echo(text)} is not a place. Name a tile such as C4, a landmark, or a castaway such as ${oneOf(Object.values(survey.names).slice(0, NAMES_SUGGESTED))}.`,
    );
  const tiles = terrain ? tilesIn(survey, terrain) : allTiles(size);
  if (tiles.length === 0)
    throw new UserError(`There is no ${terrain} ${survey.partial ? "in your sight" : "on the map"}.`);
  if (!towards) return tiles;
  const far = (tile: Tile): number => -(columnOf(tile) * (heading?.[0] ?? 0) + rowOf(tile) * (heading?.[1] ?? 0));
  return [minBy(tiles, (tile) => far(tile) * 2 * size + distance(tile, towards)) ?? towards];
}

/** One tile that the host may know of. Of several, it is the nearest to the middle. */
export function tileNamed(survey: Survey, text: string): Tile {
  const middle = centreOf(survey.rules.settings(Land).size);
  const tile = minBy(tilesNamed(survey, text), (each) => distance(each, middle)) ?? middle;
  refuseUnseen(survey, [tile]);
  return tile;
}
