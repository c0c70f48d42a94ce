import { range } from "es-toolkit";
import { type Pen, stamp } from "./brush.js";
import { around, type Point, shifted } from "./geometry.js";
import { cloudSprite } from "./mark-art.js";
import { noise } from "./noise.js";
import { joinsOf, type Plot } from "./plots.js";
import { dot, square } from "./svg.js";

const MIST = "#dce9f2";
export const CLOUD: string = cloudSprite("#fff", "#bfd3e4");
const FAINT_CLOUD = cloudSprite("#eff6fb", "#ccdeeb");

/** Tiles share a few shapes of billow, since a stamp costs far less than the discs in it. */
const SHAPES = 5;
/** A billow's side, in tiles, and how far its centre is to the south-east of its tile's. */
const [SPAN, OFFSET] = [1.6, 0.16];

/** A tile's part of the bank, which reaches out to the fog east and south of it. Lengths are in tiles. */
function billow(shape: number, joins: Point[], colour: string): string {
  const chance = (salt: number): number => noise(shape, salt);
  const centre = around({ x: 0, y: 0 }, 0.05, chance(8) * 2 * Math.PI);
  const puff = ({ x, y }: Point, radius: number): string =>
    dot(colour, 50 + ((x - OFFSET) * 100) / SPAN, 50 + ((y - OFFSET) * 100) / SPAN, (radius * 100) / SPAN);
  const puffs = [
    puff(centre, 0.38),
    ...range(4).map((side) =>
      puff(around(centre, 0.26, (side / 4 + chance(9)) * 2 * Math.PI), 0.2 + 0.12 * chance(side)),
    ),
    ...joins.map((at, index) => puff(at, 0.33 + 0.12 * chance(6 + index))),
    ...(joins.length === 2 ? [puff({ x: 0.47, y: 0.47 }, 0.33)] : []),
  ];
  return square(puffs.join(""));
}

const billows = new Map<string, string>();

function billowOf(plot: Plot, plots: Plot[], colour: string): string {
  const shape = Math.floor(noise(plot.column, plot.row, 9) * SHAPES);
  const joins = joinsOf(plot, plots).map(({ x }) => (x > plot.x ? { x: 0.5, y: 0 } : { x: 0, y: 0.5 }));
  const key = `${shape} ${colour} ${joins.map(({ x }) => x)}`;
  const svg = billows.get(key) ?? billow(shape, joins, colour);
  billows.set(key, svg);
  return svg;
}

/** One bank of cloud over all that is unseen, with the coast showing round it. */
export async function drawFog(pen: Pen, plots: Plot[], tile: number): Promise<void> {
  const unseen = plots.filter(({ kind }) => !kind);
  for (const [colour, drop] of Object.entries({ "#a3bdd0": 0.06, "#fff": -0.035, [MIST]: 0 }))
    for (const plot of unseen)
      await stamp(
        pen,
        billowOf(plot, plots, colour),
        shifted(plot, OFFSET * tile, (OFFSET + drop) * tile),
        SPAN * tile,
      );
  for (const plot of unseen) {
    const chance = (salt: number): number => noise(plot.column, plot.row, salt);
    if (chance(10) < 0.2) continue;
    const at = shifted(plot, (chance(11) - 0.5 - plot.seaward.x / 3) * tile * 0.35, (chance(12) - 0.5) * tile * 0.35);
    await stamp(pen, chance(13) < 0.5 ? CLOUD : FAINT_CLOUD, at, tile * (chance(14) < 0.5 ? 0.7 : 1));
  }
}
