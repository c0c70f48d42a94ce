import { clamp, countBy, groupBy, sumBy } from "es-toolkit";
import { oneLine } from "../../common/text.js";
import type { Scenery } from "../chart-data.js";
import { fill, type Pen, rounded, stroke } from "./brush.js";
import { type Box, centreOf, type Grid, shifted } from "./geometry.js";
import { MOST_NAMED, type Person, type Token } from "./layout.js";
import { write } from "./lettering.js";
import { INK } from "./svg.js";

// For more people than can each have room: nobody is moved off their tile, and those who share one are stacked.

const MOST_FACES = 3;
/** So few have room for a ring of names, however they bunch. */
const SMALL_CAST = 8;
const LARGE_CAST = 24;

export interface Stack extends Box {
  /** From the back to the front. */
  tokens: Token[];
  people: Person[];
}

export function isCrowd(people: Person[]): boolean {
  const huddled = Object.values(countBy(people, ({ at }) => at)).some((count) => count > MOST_FACES + 1);
  return people.length > MOST_NAMED || (huddled && people.length > SMALL_CAST);
}

export function stack(grid: Grid, people: Scenery["people"]): Stack[] {
  const width = Math.round(clamp(grid.tile * 0.74, 38, 54));
  const youFirst = people.toSorted((a, b) => Number(b.you) - Number(a.you));
  return Object.entries(groupBy(youFirst, ({ at }) => at))
    .map(([at, together]) => {
      // Low on the tile, so that a roof or a treetop shows.
      const centre = shifted(centreOf(grid, at), 0, Math.max(0, grid.tile - width) / 2);
      const shown = together.slice(0, MOST_FACES);
      const step = width * (together.length > MOST_FACES ? 0.2 : 0.36);
      const tokens = shown.map((piece, index) => ({
        ...shifted(centre, (index - (shown.length - 1) / 2) * step, index === 1 ? -step / 2 : 0),
        width,
        height: width,
        piece,
        outward: { x: 0, y: 0 },
      }));
      return {
        ...centre,
        width: width + step * (shown.length - 1),
        height: width,
        tokens: tokens.toReversed(),
        people: together,
      };
    })
    .sort((a, b) => Number(a.people[0]?.you) - Number(b.people[0]?.you) || a.y - b.y);
}

/** The reader, and those who stand alone while names would not hide the map. A tag on a stack could be anyone's. */
export function nameable(stacks: Stack[]): Token[] {
  const few = sumBy(stacks, ({ people }) => people.length) <= LARGE_CAST;
  return stacks.flatMap(({ people, tokens }) =>
    people[0]?.you || (few && people.length === 1) ? tokens.slice(-1) : [],
  );
}

/** Where a stack says how many it holds, if it cannot show them all. */
export function badgeOf({ people, ...box }: Stack): Box | undefined {
  const corner = shifted(box, box.width / 2 - 10, box.height / 2 - 6);
  return people.length > MOST_FACES ? { ...corner, width: people.length > 9 ? 52 : 40, height: 27 } : undefined;
}

export function drawCount(pen: Pen, each: Stack): void {
  const badge = badgeOf(each);
  if (!badge) return;
  fill(pen, rounded(badge, 10), INK);
  stroke(pen, rounded(badge, 10), "#fff", 2);
  write(pen, `×${each.people.length}`, badge, 25, "#fff");
}

/** Who is on each tile, in reading order. */
export function rollCall(stacks: Stack[], named: Person[]): string[] {
  return stacks
    .toSorted((a, b) => a.y - b.y || a.x - b.x)
    .map(({ people }) => people.filter((person) => !named.includes(person)))
    .flatMap((people) => (people[0] ? oneLine(`${people[0].at}: ${people.map(({ name }) => name).join(", ")}`) : []));
}
