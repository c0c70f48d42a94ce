import { uniq } from "es-toolkit";
import { z } from "zod";
import { UserError } from "../../common/errors.js";
import { echo, oneOf, sameWord } from "../../common/text.js";
import { parseTile, Search, type Tile, tileAt } from "../../engine/grid.js";
import { seen, type View } from "../../engine/view.js";
import { isBarren, Land } from "../../mechanics/land/slice.js";
import type { KnownMap } from "../../models/tool.js";
import { defineTool } from "./toolbox.js";

const Place = z.string().trim().min(1).max(40);

/** The tiles that a word may mean, the best kind first: as with "go", land that yields comes before barren land. */
function tilesMeant(place: string, view: View, { size, tiles, walls }: KnownMap): Tile[][] {
  const land = seen(view, Land);
  const person = Object.entries(land.sightings).find(([actor]) => sameWord(view.names[actor] ?? "", place));
  const named = Object.entries(land.places).find(([name]) => sameWord(name, place));
  const exact = person?.[1].at ?? parseTile(size, place) ?? named?.[1];
  if (exact) return [[exact]];
  const alike = Object.keys(tiles).filter((tile) => sameWord(tiles[tile] ?? "", place));
  if (alike.length > 0) return [alike.filter((tile) => !isBarren(land, tile)), alike];
  const kinds = uniq([...Object.values(tiles), ...Object.keys(land.places)]).filter((kind) => !walls.includes(kind));
  throw new UserError(
    `You know no place called ${echo(place)}. Name a tile (A1 to ${tileAt(size - 1, size - 1)}), ${oneOf(["someone you have seen", ...kinds.sort()])}.`,
  );
}

function wayTo(place: string, start: Tile, view: View, map: KnownMap): Tile[] {
  const search = new Search(map.size, start, (tile) => !map.walls.includes(map.tiles[tile] ?? ""));
  const way = tilesMeant(place, view, map)
    .map((goals) => search.toNearest((tile) => goals.includes(tile)))
    .find(Boolean);
  if (!way) throw new UserError(`You know no way to ${echo(place)}: it is blocked, or cut off.`);
  return way;
}

export const route = defineTool({
  name: "route",
  description:
    "The shortest way that you know to a tile, a terrain or a person, and the AP that it takes at the usual pace. Unseen tiles are taken to be open.",
  args: z.strictObject({ to: Place, from: Place.optional() }),
  run({ to, from }, { view, map }) {
    if (!map) throw new UserError("This world has no map.");
    const start = (from && wayTo(from, map.at, view, map).at(-1)) || map.at;
    const path = wayTo(to, start, view, map);
    return {
      from: start,
      to: path.at(-1) ?? start,
      path,
      actionPoints: Math.ceil(path.length / map.stride),
      unseen: path.filter((tile) => !map.tiles[tile]).length,
    };
  },
});
