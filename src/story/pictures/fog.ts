import { range } from "es-toolkit";
import { disc, fill, type Pen, stamp } from "./brush.js";
import { around, shifted } from "./geometry.js";
import { cloudSprite } from "./mark-art.js";
import { noise } from "./noise.js";
import { joinsOf, type Plot } from "./plots.js";

const MIST = "#dce9f2";
export const CLOUD: string = cloudSprite("#fff", "#bfd3e4");
const FAINT_CLOUD = cloudSprite("#eff6fb", "#ccdeeb");

/** One bank of cloud over all that is unseen, with the coast showing round it. */
export async function drawFog(pen: Pen, plots: Plot[], tile: number): Promise<void> {
  const unseen = plots.filter(({ kind }) => !kind);
  const puffs = unseen.flatMap((plot) => {
    const chance = (salt: number): number => noise(plot.column, plot.row, salt);
    const drift = tile * (chance(8) * 0.3 - 0.17);
    const centre = shifted(plot, plot.seaward.x * drift, plot.seaward.y * drift);
    const joins = joinsOf(plot, plots);
    return [
      { at: centre, radius: tile * 0.38 },
      ...range(4).map((puff) => ({
        at: around(centre, tile * 0.26, (puff / 4 + chance(9)) * 2 * Math.PI),
        radius: tile * (0.2 + 0.12 * chance(puff)),
      })),
      ...joins.map((at, index) => ({ at, radius: tile * (0.33 + 0.12 * chance(6 + index)) })),
      ...(joins.length === 2 ? [{ at: shifted(plot, tile * 0.43, tile * 0.43), radius: tile * 0.33 }] : []),
    ];
  });
  for (const [colour, drop] of Object.entries({ "#a3bdd0": 0.06, "#fff": -0.035, [MIST]: 0 }))
    for (const { at, radius } of puffs) fill(pen, disc(shifted(at, 0, drop * tile), radius), colour);
  for (const plot of unseen) {
    const chance = (salt: number): number => noise(plot.column, plot.row, salt);
    if (chance(10) < 0.2) continue;
    const at = shifted(plot, (chance(11) - 0.5 - plot.seaward.x / 3) * tile * 0.35, (chance(12) - 0.5) * tile * 0.35);
    await stamp(pen, chance(13) < 0.5 ? CLOUD : FAINT_CLOUD, at, tile * (chance(14) < 0.5 ? 0.7 : 1));
  }
}
