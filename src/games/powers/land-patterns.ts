import { range, sortBy } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { echo, oneOf } from "../../common/text.js";
import { allTiles, columnOf, distance, rowOf, type Tile, tileAt } from "../../engine/grid.js";
import { type Change, changeableTerrain } from "../../mechanics/land/reshape.js";
import { isWall, Land } from "../../mechanics/land/slice.js";
import { numberIn } from "../../minds/vocabulary.js";
import { wishExamples } from "./examples.js";
import { headingIn, lineFrom, terrainNamed, tileNamed, tilesNamed } from "./places.js";
import { type Survey, terrainIn } from "./survey.js";

const DESTROY = "burn|clear|remove|destroy|drain|fell|flatten|raze|level|cut down|chop down|dry up|get rid of";
const VERBS = `${DESTROY}|put|add|plant|grow|raise|build|place|turn|change|make|replace|surround|flood`;
const NEXT_CLAUSE = new RegExp(
  `;|\\.(?: |$)|,? (?:and )?then |(?:,| and) (?=(?:${VERBS}|an?) )|(?<=into \\S+)(?:,| and) `,
  "i",
);
const COMPASS = "(?:north|south)[- ]?(?:east|west)|north|south|east|west|left|right";
const WALL_REACH = 1;

/** What is asked for, and where. */
type Order = [what: string, tiles: (terrain: string) => Tile[]];

const groundOf = ({ rules }: Survey): string =>
  Object.entries(rules.settings(Land).terrain).find(([, { place }]) => place === "rest")?.[0] ?? "";

/** Where the words leave a choice, only tiles that can take the terrain are chosen. */
function fitting(survey: Survey, terrain: string, tiles: (Tile | undefined)[]): Tile[] {
  const { rules, positions } = survey;
  const taken = isWall(rules, terrain) ? Object.values(positions) : [];
  const others = changeableTerrain(rules).filter((id) => id !== terrain);
  return tiles.flatMap((tile) =>
    tile && others.includes(terrainIn(survey, tile) ?? "") && !taken.includes(tile) ? tile : [],
  );
}

function onMap({ rules }: Survey, x: number, y: number): Tile | undefined {
  const { size } = rules.settings(Land);
  return Math.min(x, y) >= 0 && Math.max(x, y) < size ? tileAt(x, y) : undefined;
}

const countIn = (what: string): number =>
  Math.max(1, ...what.split(" ").map((word) => numberIn(word) ?? (/^(some|few|several)$/i.test(word) ? 3 : 0)));

function beyond(survey: Survey, from: Tile, way: string, first: number): (Tile | undefined)[] {
  const [east, south] = headingIn(way) ?? [0, 0];
  const at = (steps: number) => onMap(survey, columnOf(from) + east * steps, rowOf(from) + south * steps);
  return range(first, first + survey.rules.settings(Land).size).map(at);
}

/** Nearest first, and bare ground before what is of use. */
function near(survey: Survey, centre: Tile): Tile[] {
  const tiles = allTiles(survey.rules.settings(Land).size).map((at) => ({ at }));
  const useful = ({ at }: { at: Tile }): boolean => terrainIn(survey, at) !== groundOf(survey);
  return sortBy(tiles, [({ at }) => distance(at, centre), useful]).map(({ at }) => at);
}

function ring(survey: Survey, centre: Tile): Tile[] {
  return near(survey, centre).filter((tile) => distance(tile, centre) === 1);
}

/** Across the way from one to the other, halfway along. */
function barrier(survey: Survey, a: Tile, b: Tile): (Tile | undefined)[] {
  const line = lineFrom(a, b);
  const middle = line[Math.floor((line.length - 1) / 2)] ?? a;
  const upright = Math.abs(columnOf(a) - columnOf(b)) >= Math.abs(rowOf(a) - rowOf(b));
  return range(-WALL_REACH, WALL_REACH + 1).map((n) =>
    onMap(survey, columnOf(middle) + (upright ? 0 : n), rowOf(middle) + (upright ? n : 0)),
  );
}

function ordersOf(survey: Survey): [RegExp, (...parts: string[]) => Order][] {
  const one = (place: string): Tile => tileNamed(survey, place);
  const all = (place: string) => (): Tile[] => tilesNamed(survey, place);
  const some = (what: string, tiles: (Tile | undefined)[], count = countIn(what)): Order => [
    what,
    (terrain) => fitting(survey, terrain, tiles).slice(0, count),
  ];
  const every = (what: string, tiles: (Tile | undefined)[]): Order => some(what, tiles, tiles.length);
  const isLine = (what: string): boolean => /\b(wall|line|row|ridge|belt|barrier)\b/i.test(what);
  const isTiles = (place: string): boolean => /\b[a-z]\d/i.test(place);

  return [
    [new RegExp(`^(?:${DESTROY}) (.+)$`, "i"), (place) => [groundOf(survey), all(place)]],
    [/^flood (.+)$/i, (place) => ["lake", all(place)]],
    [/^(?:surround|ring|encircle) (.+) (?:with|in) (.+)$/i, (place, what) => every(what, ring(survey, one(place)))],
    [/^(?:turn|change|make) (.+) (?:into|to) (\D+)$/i, (place, what) => [what, all(place)]],
    [/^(.+) into (\D+)$/i, (place, what) => [what, all(place)]],
    [/^(?:replace|cover|fill) (.+) with (.+)$/i, (place, what) => [what, all(place)]],
    [
      /^(.+) between (.+) and (.+)$/i,
      (what, a, b) => {
        const across = barrier(survey, one(a), one(b));
        return isLine(what) ? every(what, across) : some(what, near(survey, across[WALL_REACH] ?? one(a)));
      },
    ],
    [/^(.+) from (.+) to (.+)$/i, (what, a, b) => every(what, lineFrom(one(a), one(b)))],
    [/^(.+) a?round (.+)$/i, (what, place) => every(what, ring(survey, one(place)))],
    [
      new RegExp(`^(.+?) (?:(\\S+) (?:steps?|tiles?) )?(?:just |to the )?((?:${COMPASS}) of|above|below) (.+)$`, "i"),
      (what, steps, way, place) => {
        if (/\b(in|on) the$/i.test(what)) return some(what, near(survey, one(way)));
        const tiles = beyond(survey, one(place), way, numberIn(steps) ?? 1);
        return some(what, tiles, isLine(what) ? 2 * WALL_REACH + 1 : countIn(what));
      },
    ],
    [
      /^(.+?) (?:near|next to|beside|by|close to) (.+)$/i,
      (what, place) => some(what, near(survey, one(place)).slice(1)),
    ],
    [
      /^(.+?) (?:at|on|in|under) (.+)$/i,
      (what, place) => (isTiles(place) ? [what, all(place)] : some(what, near(survey, one(place)))),
    ],
    [/^(?:make )?(.*\b[a-z]\d+):? (\D+)$/i, (place, what) => [what, all(place)]],
    [/^make (the .+) (?:an? )?(\S+)$/i, (place, what) => [what, all(place)]],
  ];
}

function readClause(survey: Survey, clause: string): Change[] {
  const { rules } = survey;
  const [pattern, read] = ordersOf(survey).find(([each]) => each.test(clause)) ?? [];
  const parts = pattern?.exec(clause)?.slice(1);
  if (!read || !parts || /\b(not|never|except|but|don['’]?t)\b/i.test(clause))
    throw new UserError(
      `${echo(clause)} could not be read. Try ${oneOf(wishExamples(survey.rules).map((words) => `"${words}"`))}.`,
    );
  const [what, where] = read(...parts.map((part) => part ?? ""));
  const wall = /\b(wall|ridge)\b/i.test(what) ? changeableTerrain(rules).find((id) => isWall(rules, id)) : undefined;
  const terrain = terrainNamed(survey, what) ?? wall;
  if (!terrain)
    throw new UserError(`${echo(what)} names no terrain. Land can become ${oneOf(changeableTerrain(rules))}.`);
  const tiles = where(terrain);
  if (tiles.length === 0)
    throw new UserError(
      `${echo(clause)} points to no tile that can change${survey.partial ? " in your sight" : ""}. Name one, such as C4.`,
    );
  return tiles.map((at) => ({ at, terrain }));
}

/** The changes that English words ask for. Throws a `UserError` that says which words were not understood. */
export function readByPatterns(survey: Survey, words: string): Change[] {
  return words
    .split(NEXT_CLAUSE)
    .map((clause) => clause.trim().replace(/^please |,? please$|[.!]+$/gi, ""))
    .filter(Boolean)
    .flatMap((clause) => readClause(survey, clause));
}
