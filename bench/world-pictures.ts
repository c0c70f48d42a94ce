import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { Command } from "commander";
import { spectatorChart } from "../src/story/chart.js";
import { drawChart } from "../src/story/pictures/index.js";
import { encodePng } from "../src/story/pictures/png.js";
import { loadWorld, worldNames } from "../src/worlds/load.js";
import { stagesIn } from "../test/support/world-stages.js";
import { count } from "./count.js";

const command = new Command("world-pictures")
  .description("Draws a scripted game of each world, as WORLD.png.")
  .argument("[worlds...]", "names or files; by default, all that are bundled")
  .option("--turn <n>", "the turn to draw", count, 9)
  .option("--width <pixels>", "of each picture", count, 540)
  .option("--out <folder>", "where they go", "docs/pictures")
  .parse();
const { turn, width, out } = command.opts<{ turn: number; width: number; out: string }>();

for (const name of command.args.length > 0 ? command.args : worldNames()) {
  const file = loadWorld(name);
  const stage = stagesIn(file, turn).at(-1);
  const chart = stage && spectatorChart(stage);
  if (!chart) throw new Error(`${name} has no map to draw. Its mechanics need "land".`);
  const full = await loadImage((await drawChart(chart)).png);
  const small = createCanvas(width, Math.round((full.height * width) / full.width));
  const pen = small.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(full, 0, 0, small.width, small.height);
  const path = join(out, `${file.id}.png`);
  writeFileSync(path, encodePng(small));
  console.log(path);
}
