import { allTiles } from "../../engine/grid.js";
import { seen } from "../../engine/view.js";
import { Land, terrainOn } from "../../mechanics/land/slice.js";
import type { Knowledge, KnownMap } from "../../models/tool.js";
import type { Perception } from "../mind.js";

function knownMap({ rules, view }: Perception): KnownMap | null {
  if (!rules.has(Land)) return null;
  const { size, stride, terrain } = rules.settings(Land);
  const { at, map } = seen(view, Land);
  const tiles = allTiles(size).map((tile) => [tile, terrainOn(rules, map, tile)]);
  return {
    at,
    size,
    stride,
    tiles: Object.fromEntries(tiles.filter(([, kind]) => kind)),
    walls: Object.keys(terrain).filter((kind) => terrain[kind]?.blocks),
  };
}

/** A copy, so that whoever is given it can change nothing that a prompt or a script is made from. */
export function knowledgeOf(perception: Perception): Knowledge {
  return { view: structuredClone(perception.view), map: knownMap(perception) };
}
