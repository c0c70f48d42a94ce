import { clamp, groupBy, range } from "es-toolkit";
import { oneLine } from "../../common/text.js";
import { columnOf, rowOf, type Tile } from "../../engine/grid.js";
import type { Scenery } from "../chart-data.js";
import {
  around,
  type Box,
  between,
  centreOf,
  GRID_SPAN,
  GRID_START,
  type Grid,
  gridOf,
  type Point,
  type Space,
  seawardOf,
  shifted,
} from "./geometry.js";

export type Person = Scenery["people"][number];
export type Thing = Scenery["things"][number];

export interface Token extends Box {
  piece: Person | Thing;
  /** Which way from it lies open ground. */
  outward: Point;
}

/** All that stands on one tile. */
export interface Group extends Box {
  at: Tile;
  tokens: Token[];
  /** Where its tile is named, if it is too large for the tile or had to be moved off it. */
  sign?: Box;
}

export interface Tag extends Box {
  token: Token;
  person: Person;
  text: string;
}

export type Mooring = Box & { raft: Scenery["rafts"][number] };

export const NAME_SIZE = 28;
const TAG_HEIGHT = 34;
const LONGEST_TAG = 230;
const LONGEST_LINE = 120;
/** With more people than this, their names would hide the island. */
export const MOST_NAMED = 14;
const SIGN = { width: 58, height: 30 };

/** Places for `count` tokens that are 1 wide: a ring, so that each has room for a name, or rows for a crowd. */
function formation(count: number): Point[] {
  const origin = { x: 0, y: 0 };
  if (count === 1) return [origin];
  if (count <= 6) {
    const first = count === 2 ? Math.PI : -Math.PI / 2 - (count % 2 ? 0 : Math.PI / count);
    return range(count).map((index) =>
      around(origin, 0.5 / Math.sin(Math.PI / count), first + (2 * Math.PI * index) / count),
    );
  }
  const columns = count <= 8 ? 4 : Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  return range(count).map((index) => ({
    x: (index % columns) - (columns - 1) / 2,
    y: Math.floor(index / columns) - (rows - 1) / 2,
  }));
}

function placeGroup(space: Space, grid: Grid, at: Tile, pieces: (Person | Thing)[]): Group {
  const { tile } = grid;
  const alone = pieces.length === 1;
  const hasPeople = pieces.some((piece) => "name" in piece);
  const width = Math.round(hasPeople ? clamp(tile * (alone ? 0.68 : 0.54), 50, 76) : clamp(tile * 0.5, 36, 56));
  const spots = formation(pieces.length);
  const extent = (axis: keyof Point): number =>
    (2 * Math.max(...spots.map((spot) => Math.abs(spot[axis]))) + 1) * width;
  const centre = centreOf(grid, at);
  // One alone stands aside, so that the ground shows.
  const aside = alone ? Math.max(0, (tile - width) / 2 - 2) : 0;
  const box = space.takeNear({ ...shifted(centre, aside, aside), width: extent("x"), height: extent("y") });
  const tokens = pieces.map((piece, index) => {
    const outward = spots[index] ?? { x: 0, y: 0 };
    return { ...shifted(box, outward.x * width, outward.y * width), width, height: width, piece, outward };
  });
  return { ...box, at, tokens };
}

export function placeGroups(space: Space, scenery: Scenery): Group[] {
  const [{ people, things }, grid] = [scenery, gridOf(scenery)];
  // The first place in a crowd is at its edge, where there is room for a tag.
  const youFirst = people.toSorted((a, b) => Number(b.you) - Number(a.you));
  const groups = Object.entries(groupBy([...youFirst, ...things], ({ at }) => at))
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([at, pieces]) => placeGroup(space, grid, at, pieces));
  return groups.map((group) => {
    const unclear = group.tokens.length > 6 || between(group, centreOf(grid, group.at)) > grid.tile * 0.5;
    const above = { ...shifted(group, 0, -(group.height + SIGN.height) / 2), ...SIGN };
    return unclear ? { ...group, sign: space.takeNear(above) } : group;
  });
}

/** A raft lies in the water off its beach, and leaves the tile to whoever stands there. */
export function moorRafts(space: Space, scenery: Scenery): Mooring[] {
  const grid = gridOf(scenery);
  const middle = GRID_START + GRID_SPAN / 2;
  const afloat = ({ x, y }: Box): boolean => Math.max(Math.abs(x - middle), Math.abs(y - middle)) > GRID_SPAN / 2 + 20;
  return scenery.rafts.map((raft) => {
    const { x: dx, y: dy } = seawardOf(grid.size, columnOf(raft.at), rowOf(raft.at));
    const out = grid.tile / 2 + 43;
    const wish = {
      ...shifted(centreOf(grid, raft.at), dx * out, dx ? 0 : dy * out),
      width: dx ? 76 : 88,
      height: dx ? 100 : 90,
    };
    return { ...space.takeNear(wish, dx || dy ? afloat : undefined), raft };
  });
}

function placesBeside(token: Token, width: number): Box[] {
  const [dx, dy] = [(token.width + width) / 2 - 5, (token.height + TAG_HEIGHT) / 2 - 5];
  const slide = Math.max(0, (width - token.width) / 2);
  const lean = Math.sign(Math.round(token.outward.x * 10)) * slide;
  const upright = (token.outward.y < -0.1 ? [-dy, dy] : [dy, -dy]).flatMap((y) =>
    [lean, 0, slide, -slide].map((x) => ({ x, y })),
  );
  return [...upright, { x: dx, y: 0 }, { x: -dx, y: 0 }].map(({ x, y }) => ({
    ...shifted(token, x, y),
    width,
    height: TAG_HEIGHT,
  }));
}

/** Beside its token, or else a short way off, at the end of a line. */
function placeTag(space: Space, token: Token, width: number, reach: number): Box | undefined {
  // A tag may overlap the rim of a token.
  const touching = placesBeside(token, width).find((box) =>
    space.isFree({ ...box, width: width - 12, height: TAG_HEIGHT - 12 }),
  );
  const gap = (box: Box): number => Math.hypot(Math.max(0, Math.abs(box.x - token.x) - width / 2), box.y - token.y);
  const wish = { ...shifted(token, token.outward.x * 40, token.outward.y * 40), width, height: TAG_HEIGHT };
  const box = touching ?? (reach > 0 ? space.near(wish, (place) => gap(place) <= reach) : undefined);
  if (box) space.take({ ...box, width: width + 12, height: TAG_HEIGHT + 12 });
  return box;
}

/** Names those for whom there is room. `measure` gives no width for a name that cannot be written. */
export function placeTags(space: Space, tokens: Token[], measure: (text: string) => number | undefined): Tag[] {
  const people = tokens.flatMap((token) => ("name" in token.piece ? { token, person: token.piece } : []));
  const tags: Tag[] = [];
  const label = (chosen: typeof people, reach: number): void => {
    for (const { token, person } of chosen.filter(({ token }) => !tags.some((tag) => tag.token === token))) {
      const text = person.you ? "You" : oneLine(person.name);
      const width = (measure(text) ?? LONGEST_TAG) + 20;
      const box = width <= LONGEST_TAG && placeTag(space, token, width, reach);
      if (box) tags.push({ ...box, token, person, text });
    }
  };
  label(
    people.filter(({ person }) => person.you),
    GRID_SPAN,
  );
  if (people.length <= MOST_NAMED) for (const reach of [0, LONGEST_LINE]) label(people, reach);
  return tags;
}
