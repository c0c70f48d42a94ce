import { countBy } from "es-toolkit";
import { CONE_SPRITES } from "../art/isles.js";
import { styleOf } from "../looks.js";
import { noise } from "../noise.js";
import { type Country, type Kind, where } from "./layer.js";

const FEW = 4;

export interface Standing<Own> {
  kind: Own;
  /** Where its middle is, which need not be whole. */
  column: number;
  row: number;
  /** In tiles. */
  width: number;
  /** From 0 to 1, to pick one of its pictures. */
  variant: number;
  /** A bridge lies across its river, whichever way that runs. */
  turned: boolean;
}

/** What stands on each seen tile, in the order to draw it: the large last. */
export function standingOn<Own extends Kind & { sprites: string[] }>(
  country: Omit<Country, "terrain"> & { terrain: Own[] },
): Standing<Own>[] {
  const { look, size, tiles, terrain } = country;
  const counts = countBy([...tiles], String);
  const water = where(country, (kind) => kind?.surface === "water");
  const lava = terrain.find(({ surface }) => surface === "lava");
  const cone = (kind: Own, [column, row]: [number, number]): Standing<Own> => {
    const width = Math.max(2, size * 0.32);
    return {
      kind: { ...kind, sprites: CONE_SPRITES },
      column,
      row: row - width * 0.1,
      width,
      variant: 0,
      turned: false,
    };
  };
  return [...tiles]
    .flatMap((tile, index): Standing<Own> | [] => {
      const kind = terrain.find(({ symbol }) => symbol === tile);
      const [column, row] = [index % size, Math.floor(index / size)];
      // An icon on every tile of the open ground would drown the rest.
      const sprinkled = kind?.plain && kind.sprites.length === 0;
      if (!kind || (sprinkled && noise(column, row, 3) > 0.16)) return [];
      // The smaller the tiles, the more a landmark needs to stand out.
      const stature = (counts[tile] ?? 0) <= FEW ? 1 + ((kind.stature ?? 1) - 1) * Math.max(1, size / 14) : 1;
      const turned = kind.surface === "bridge" && !water(column, row - 1) && !water(column, row + 1);
      // Woods in straight rows would look planted.
      const wild = !kind.surface && !styleOf(look).built && (counts[tile] ?? 0) > FEW;
      const [dx = 0, dy = 0] = wild ? [1, 2].map((axis) => 0.16 * (noise(column, row, axis) - 0.5)) : [];
      // A tall thing keeps its foot on its tile.
      const lift = (stature - 1) / 4;
      return {
        kind,
        column: column + dx,
        row: row + dy - lift,
        width: sprinkled ? 0.55 : stature,
        variant: noise(column, row),
        turned,
      };
    })
    .concat(lava && country.summit ? cone(lava, country.summit) : [])
    .sort((a, b) => a.width - b.width);
}
