import { noise } from "../noise.js";

/** A tile's side, in the units of the ground's paths. */
export const UNIT = 100;

type Corner = [x: number, y: number];
export type Area = (column: number, row: number) => boolean;

/** Clockwise from east. */
const WAYS: Corner[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The corners along each border of an area. Tiles that touch only at a corner are one shape if it `flows`. */
function borders(size: number, area: Area, flows: boolean): Corner[][] {
  const has: Area = (x, y) => x >= 0 && y >= 0 && x < size && y < size && area(x, y);
  const idOf = (x: number, y: number, way: number): number => (y * (size + 1) + x) * 4 + way;
  const edges = new Map<number, [number, number, number]>();
  for (let index = 0; index < size * size; index++) {
    const [x, y] = [index % size, Math.floor(index / size)];
    if (!has(x, y)) continue;
    for (const [way, [dx, dy]] of WAYS.entries()) {
      const [left, top] = [x + Number(way === 1 || way === 2), y + Number(way >= 2)];
      if (!has(x + dy, y - dx)) edges.set(idOf(left, top, way), [left, top, way]);
    }
  }
  const done = new Set<number>();
  const turns = flows ? [3, 0, 1] : [1, 0, 3];
  return [...edges.keys()].flatMap((first) => {
    const loop: Corner[] = [];
    for (let edge = edges.get(first); edge && !done.has(idOf(...edge)); ) {
      const [x, y, way] = edge;
      const [dx = 0, dy = 0] = WAYS[way] ?? [];
      done.add(idOf(...edge));
      loop.push([x, y]);
      edge = turns.map((turn) => edges.get(idOf(x + dx, y + dy, (way + turn) % 4))).find(Boolean);
    }
    return loop.length > 0 ? [loop] : [];
  });
}

export interface Shaping {
  flows?: boolean;
  straight?: boolean;
  /** How far it runs past the edge of the grid, at a place from 0 to 1 along one of its four sides. */
  spill?(along: number, side: number): number;
}

/** An SVG path round some tiles. Neighbouring areas wander together, so no gap opens between them. */
export function outline(size: number, area: Area, { flows = false, straight, spill }: Shaping = {}): string {
  const place = ([x, y]: Corner): Corner => {
    const axis = (at: number, along: number, side: number): number => {
      const outward = Number(at === size) - Number(at === 0);
      const wander = straight ? 0 : 22 * (noise(x, y, side) - 0.5) + 10 * Math.sin(1.35 * along + 2.1 * at);
      return at * UNIT + wander + outward * (spill?.(along / size, side + 1 + outward) ?? 0);
    };
    return [axis(x, y, 0), axis(y, x, 1)];
  };
  const text = (point: number[]): string => point.map(Math.round).join(" ");
  return borders(size, area, flows)
    .map((loop) => {
      const points = loop.map(place);
      if (straight) return `M${points.map(text).join("L")}Z`;
      const halfway = points.map(([x, y], index) => {
        const [nextX = x, nextY = y] = points[(index + 1) % points.length] ?? [];
        return text([(x + nextX) / 2, (y + nextY) / 2]);
      });
      return `M${halfway.at(-1)}${points.map((corner, index) => `Q${text(corner)} ${halfway[index]}`).join("")}Z`;
    })
    .join("");
}
