import { Path2D } from "@napi-rs/canvas";
import type { Scenery } from "../chart-data.js";
import { fill, type Pen, stamp, stroke } from "./brush.js";
import { centreAt, type Grid, SEA_HEIGHT, WIDTH } from "./geometry.js";
import { airOf, groundOf } from "./ground/index.js";
import { type Country, cellsOf, type Layer, where } from "./ground/layer.js";
import { UNIT } from "./ground/outline.js";
import { standingOn } from "./ground/standing.js";
import { drawTerrain } from "./island.js";
import { type Fog, styleOf } from "./looks.js";
import { cloudSprite } from "./mark-art.js";
import { noise } from "./noise.js";
import { settingOf } from "./scenery.js";
import type { Terrain } from "./terrain-art.js";

export const wispOf = ({ light, shade }: Fog): string => cloudSprite(light, `${shade}80`);

function drawLayers(pen: Pen, grid: Grid, layers: Layer[]): void {
  pen.save();
  pen.translate(grid.start, grid.start);
  pen.scale(grid.tile / UNIT, grid.tile / UNIT);
  for (const layer of layers) {
    const path = new Path2D(layer.path);
    if (layer.fill) fill(pen, path, layer.fill);
    if (layer.stroke && layer.width) stroke(pen, path, layer.stroke, layer.width, layer.dashes);
  }
  pen.restore();
}

/** The land, under any look but the island's. */
export async function drawCountry(pen: Pen, grid: Grid, scenery: Scenery, terrain: Terrain[]): Promise<void> {
  const { look, winter, summit } = settingOf(scenery);
  const country = { look, winter, summit, terrain, size: grid.size, tiles: scenery.ground.join("") } satisfies Country;
  const { backdrop, fog } = styleOf(look);
  pen.fillStyle = backdrop;
  pen.fillRect(0, 0, WIDTH, SEA_HEIGHT);
  drawLayers(pen, grid, groundOf(country));
  const unseen = where(country, (kind) => !kind);
  for (const [x, y] of cellsOf(grid.size, unseen))
    if (noise(x, y, 5) < 0.3) await stamp(pen, wispOf(fog), centreAt(grid, x, y), grid.tile * 0.9);
  for (const { kind, column, row, width, variant, turned } of standingOn(country)) {
    const at = centreAt(grid, column, row);
    pen.save();
    if (turned) pen.transform(0, 1, 1, 0, Math.round(at.x - at.y), Math.round(at.y - at.x));
    await drawTerrain(pen, { ...kind, plain: false }, at, grid.tile * width, variant);
    pen.restore();
  }
  drawLayers(pen, grid, airOf(country));
}
