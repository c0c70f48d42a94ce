import { minBy } from "es-toolkit";
import { z } from "zod";
import { counted } from "../../common/text.js";
import { allTiles, columnOf, distance, rowOf, type Tile, tileAt } from "../../engine/grid.js";
import type { Step } from "../../engine/mechanic.js";
import { isWall, Land, landmarksOn, terrainOn } from "../land/slice.js";

/** Enough for a hunt, and few enough for a day or two. */
const IDEAL_SPOTS = 4;
const HEADINGS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

/** `spots` are all the tiles that fit it. */
export const Clue = z.object({
  from: z.string(),
  landmark: z.string(),
  steps: z.int(),
  heading: z.string(),
  spots: z.array(z.string()),
});
export type Clue = z.infer<typeof Clue>;

export const tellClue = ({ steps, heading, landmark, from }: Clue): string =>
  `${counted(steps, "step")} from the ${landmark} at ${from}, towards the ${heading}`;

/** It rests on landmarks and the grid alone, so it gives away nothing else about the land. */
export function clueTo(step: Step, at: Tile): Clue {
  const { size } = step.settings(Land);
  const { tiles } = step.state(Land);
  const landmarks = landmarksOn(step, tiles).filter(
    (tile) => tile !== at && !isWall(step, terrainOn(step, tiles, tile)),
  );
  const corners = ["A1", tileAt(size - 1, size - 1)].filter((tile) => tile !== at);
  const clues = (landmarks.length > 0 ? landmarks : corners).flatMap((from) =>
    Object.entries(HEADINGS).map(([heading, [east, south]]) => {
      const steps = distance(from, at);
      const along = (tile: Tile): number =>
        (columnOf(tile) - columnOf(from)) * east + (rowOf(tile) - rowOf(from)) * south;
      const spots = allTiles(size).filter((tile) => distance(from, tile) === steps && 2 * along(tile) >= steps);
      const landmark = landmarks.includes(from) ? (terrainOn(step, tiles, from) ?? "") : "corner";
      return { from, landmark, steps, heading, spots };
    }),
  );
  const fitting = step.chance.shuffle(clues.filter(({ spots }) => spots.includes(at)));
  // Any that is near the ideal will do, or the choice of landmark would be a second clue.
  const clue = minBy(fitting, ({ spots }) => Math.max(1, Math.abs(spots.length - IDEAL_SPOTS)));
  if (!clue) throw new Error(`No clue leads to ${at}.`);
  return clue;
}
