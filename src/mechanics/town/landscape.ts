import { clamp, minBy } from "es-toolkit";
import { z } from "zod";
import { allTiles, distance, type Tile, tileAt } from "../../engine/grid.js";
import { defineMechanic, type Slice, type Step } from "../../engine/mechanic.js";
import { absentTerrain, Land, terrainOn, Word } from "../land/slice.js";

const Settings = z.strictObject({
  /** This terrain is laid in one winding line from north to south. */
  river: Word,
  /** Each of these is drawn together into so many patches. */
  patches: z.record(Word, z.int().min(1)).default({}),
});

const Landscape: Slice<z.infer<typeof Settings>, null> = { id: "landscape", settings: Settings, state: z.null() };

/** It keeps to one side of the middle, where the town stands. */
function riverbed(step: Step): Tile[] {
  const { size } = step.settings(Land);
  const middle = Math.floor(size / 2);
  const side = step.chance.pick([-1, 1]);
  const column = (offset: number): number => clamp(middle + side * offset, 0, size - 1);
  const bed: Tile[] = [];
  let offset = step.chance.between(2, 3);
  for (let row = 0; row < size; row++) {
    bed.push(tileAt(column(offset), row));
    offset = clamp(offset + step.chance.pick([-1, 0, 0, 1]), 2, 4);
    bed.push(tileAt(column(offset), row));
  }
  return bed;
}

function layOut(step: Step): string {
  const { size, terrain } = step.settings(Land);
  const { river, patches } = step.settings(Landscape);
  const tiles = allTiles(size);
  const scattered = (id: string): Tile[] =>
    tiles.filter((tile) => terrainOn(step, step.state(Land).tiles, tile) === id);
  const ids = Object.keys(terrain).sort();
  const rest = ids.find((id) => terrain[id]?.place === "rest") ?? "";
  const laid = new Map<Tile, string>();

  for (const id of ids.filter((id) => id !== river && id !== rest && !patches[id]))
    for (const tile of scattered(id)) laid.set(tile, id);
  for (const tile of riverbed(step)) if (!laid.has(tile)) laid.set(tile, river);
  for (const id of ids.filter((id) => patches[id])) {
    const own = step.chance.shuffle(scattered(id));
    const hearts = own.slice(0, patches[id]);
    let free = step.chance.shuffle(tiles.filter((tile) => !laid.has(tile)));
    for (const index of own.keys()) {
      const next = minBy(free, (tile) => distance(tile, hearts[index % hearts.length] ?? tile));
      if (next) laid.set(next, id);
      free = free.filter((tile) => tile !== next);
    }
  }
  return tiles.map((tile) => terrain[laid.get(tile) ?? rest]?.symbol).join("");
}

export const landscape = defineMechanic({
  ...Landscape,
  requires: [Land.id],
  events: [],

  checkSettings(setup) {
    const { river, patches } = setup.settings(Landscape);
    const { terrain } = setup.settings(Land);
    const wall = Object.keys(patches).find((id) => terrain[id]?.blocks) ?? (terrain[river]?.blocks && river);
    return wall
      ? `${wall} blocks the way, and could cut the map in two. Name terrain that can be walked on.`
      : absentTerrain(setup, [river, ...Object.keys(patches)]);
  },

  setup(step) {
    // A map drawn by hand stays as it was drawn.
    if (!step.settings(Land).map) step.state(Land).tiles = layOut(step);
    return null;
  },
});
