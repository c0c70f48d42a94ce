import { type Canvas, createCanvas, Path2D } from "@napi-rs/canvas";
import { range } from "es-toolkit";
import { tileAt } from "../../engine/grid.js";
import type { Scenery } from "../chart-data.js";
import { type Pen, stamp, stroke } from "./brush.js";
import { drawCountry } from "./country.js";
import { centreAt, type Grid, gridOf, RULER, SEA_HEIGHT, Space, WIDTH } from "./geometry.js";
import { wintry } from "./ground/winter.js";
import { drawIsland } from "./island.js";
import { legendFor, PANEL } from "./legend.js";
import { canWrite, write } from "./lettering.js";
import { styleOf } from "./looks.js";
import { COMPASS, SUN, THUNDERCLOUD } from "./mark-art.js";
import { noise } from "./noise.js";
import { drawPieces, GOLD } from "./pieces.js";
import { settingOf } from "./scenery.js";
import { INK } from "./svg.js";
import { illustrate } from "./terrain-art.js";

const BANNER_HEIGHT = 52;

function drawCoordinates(pen: Pen, grid: Grid): void {
  pen.fillStyle = PANEL;
  pen.fillRect(0, 0, WIDTH, RULER);
  pen.fillRect(0, 0, RULER, SEA_HEIGHT);
  const height = Math.min(30, Math.floor(grid.tile * 0.85));
  for (const index of range(grid.size)) {
    const { x, y } = centreAt(grid, index, index);
    write(pen, tileAt(index, 0).charAt(0), { x, y: RULER / 2 }, height, "#fff");
    write(pen, String(index + 1), { x: RULER / 2, y }, height, "#fff");
  }
}

function drawRain(pen: Pen): void {
  pen.fillStyle = "#1a235038";
  pen.fillRect(0, 0, WIDTH, SEA_HEIGHT);
  const drops = range(144).map(
    (drop) =>
      `M${Math.round(((drop % 12) + noise(drop, 1)) * 77)} ${Math.round((Math.floor(drop / 12) + noise(drop, 2)) * 75)}l-13 32`,
  );
  stroke(pen, new Path2D(drops.join("")), "#e6f3ff90", 2.5);
}

async function drawSky(pen: Pen, scenery: Scenery): Promise<void> {
  const [{ stormDue, stormStruck }, { look, rain }] = [scenery, settingOf(scenery)];
  // Only the sea has room for ornaments.
  const roomy = styleOf(look).coast !== undefined;
  if (roomy) await stamp(pen, COMPASS, { x: WIDTH - 42, y: SEA_HEIGHT - 42 }, 68);
  if (rain) return drawRain(pen);
  if (!stormStruck && stormDue === undefined)
    return roomy && look !== "volcano" ? stamp(pen, SUN, { x: WIDTH - 48, y: RULER + 46 }, 80) : undefined;
  if (stormStruck) drawRain(pen);
  if (!roomy) return;
  await stamp(pen, THUNDERCLOUD, { x: WIDTH - 62, y: RULER + 52 }, 120);
  await stamp(pen, THUNDERCLOUD, { x: RULER + 52, y: RULER + 46 }, 100);
}

/** The words under the map, with their colour and their background. */
function bannerOf(scenery: Scenery): [text: string, ink: string, ground: string] | undefined {
  const { stormDue, stormStruck, sealed, escaped } = scenery;
  const { over, people, winter, rain } = settingOf(scenery);
  if (escaped !== undefined) return [`The end · ${escaped || "nobody"} sailed away`, "#fff", "#1d7a55"];
  if (over) return ["The end", "#fff", "#1d7a55"];
  const warning = stormDue === undefined ? undefined : `Storm warning for turn ${stormDue}`;
  if (stormStruck) return [`A storm has just struck${warning ? ` · ${warning}` : ""}`, "#fff", "#c2353f"];
  if (warning) return [warning, INK, GOLD];
  const secret = canWrite(people) ? `Where the ${people} are is secret` : "Positions are secret";
  const season = winter ? "Winter" : rain && "Rain";
  if (season) return [sealed ? `${season} · ${secret}` : season, INK, "#cfe6f7"];
  return sealed ? [secret, "#dbe8f2", "#24425e"] : undefined;
}

export async function drawMap(scenery: Scenery): Promise<{ canvas: Canvas; key: string[] }> {
  const [{ look, winter }, grid] = [settingOf(scenery), gridOf(scenery)];
  const terrain = illustrate(scenery.terrain, look).map((kind) => (winter ? wintry(kind) : kind));
  const legend = legendFor(scenery, terrain);
  const banner = bannerOf(scenery);
  const canvas = createCanvas(WIDTH, SEA_HEIGHT + legend.height + (banner ? BANNER_HEIGHT : 0));
  const pen = canvas.getContext("2d");

  await (look === "island" ? drawIsland(pen, scenery, terrain) : drawCountry(pen, grid, scenery, terrain));
  await drawSky(pen, scenery);
  drawCoordinates(pen, grid);
  const key = await drawPieces(pen, scenery, new Space());
  if (banner) {
    const [text, ink, ground] = banner;
    pen.fillStyle = ground;
    pen.fillRect(0, SEA_HEIGHT, WIDTH, BANNER_HEIGHT);
    write(pen, text, { x: WIDTH / 2, y: SEA_HEIGHT + BANNER_HEIGHT / 2 }, 32, ink);
    pen.translate(0, BANNER_HEIGHT);
  }
  await legend.draw(pen);
  return { canvas, key: [...key, ...legend.key] };
}
