import { parentPort } from "node:worker_threads";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Scenery } from "../chart-data.js";
import { avatarSvg, EMBLEM } from "./avatar.js";
import { stamp } from "./brush.js";
import { drawMap } from "./map.js";

export type Job = { scenery: Scenery } | { avatar: string | null };
export type Order = { id: number; job: Job };
export type Answer = { id: number; png: Uint8Array; key: string[] } | { id: number; error: string };

const AVATAR_SIZE = 128;
/** Flat colours pack smaller, and much faster, with no row filter. */
const PNG = { filters: 0x08, compressionLevel: 4 };

async function draw(job: Job): Promise<{ canvas: Canvas; key: string[] }> {
  if ("scenery" in job) return drawMap(job.scenery);
  const canvas = createCanvas(AVATAR_SIZE, AVATAR_SIZE);
  const centre = { x: AVATAR_SIZE / 2, y: AVATAR_SIZE / 2 };
  await stamp(canvas.getContext("2d"), job.avatar === null ? EMBLEM : avatarSvg(job.avatar), centre, AVATAR_SIZE);
  return { canvas, key: [] };
}

async function answer({ id, job }: Order): Promise<Answer> {
  try {
    const { canvas, key } = await draw(job);
    return { id, png: canvas.toBuffer("image/png", PNG), key };
  } catch (error) {
    return { id, error: String(error) };
  }
}

// One at a time, so that a rush of maps does not hold a canvas each.
let queue = Promise.resolve();
parentPort?.on("message", (order: Order) => {
  queue = queue.then(async () => parentPort?.postMessage(await answer(order)));
});
