import { oneLine } from "../../common/text.js";
import { disc, fill, line, type Pen, rounded, stroke } from "./brush.js";
import { type Box, between, centreOf, type Grid, type Space, shifted } from "./geometry.js";
import type { Thing } from "./layout.js";
import { canWrite, widthOf, write } from "./lettering.js";
import { PLACE_NAME } from "./mark-art.js";

const TEXT_SIZE = 25;
const HEIGHT = 32;
const LONGEST = 270;
const REACH = 130;
const WOOD = "#5a3a22";

export const isPlaceName = ({ icon }: Thing): boolean => icon === PLACE_NAME;

export type Signpost = Box & { thing: Thing; text: string };

/** Names on the map itself, for the places that have room for one nearby. */
export function raiseSignposts(space: Space, grid: Grid, things: Thing[]): Signpost[] {
  return things.flatMap((thing) => {
    const text = oneLine(thing.label);
    if (!canWrite(text)) return [];
    const [foot, width] = [centreOf(grid, thing.at), widthOf(text, TEXT_SIZE) + 18];
    const wish = { ...shifted(foot, 0, -grid.tile / 2 - HEIGHT / 2), width, height: HEIGHT };
    const box = width <= LONGEST && space.near(wish, (place) => between(place, foot) <= REACH);
    return box ? { ...space.take(box), thing, text } : [];
  });
}

export function drawSignposts(pen: Pen, grid: Grid, signs: Signpost[]): void {
  for (const sign of signs) {
    const foot = centreOf(grid, sign.thing.at);
    stroke(pen, line(sign, foot), WOOD, 4);
    fill(pen, disc(foot, 5), WOOD);
  }
  for (const sign of signs) {
    fill(pen, rounded(sign, 5), "#fbe9c0");
    stroke(pen, rounded(sign, 5), WOOD, 2.5);
    write(pen, sign.text, sign, TEXT_SIZE, WOOD);
  }
}
