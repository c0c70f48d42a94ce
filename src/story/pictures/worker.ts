import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Scenery } from "../chart-data.js";
import { avatarSvg, EMBLEM } from "./avatar.js";
import { stamp } from "./brush.js";
import { drawMap } from "./map.js";
import { encodePng } from "./png.js";

export type Job = { scenery: Scenery } | { avatar: string | null };
export type Order = { id: number; job: Job; urgent: boolean };
export type Answer = { id: number; png: Uint8Array; key: string[] } | { id: number; error: string };

const AVATAR_SIZE = 128;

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
    const png = encodePng(canvas);
    // This frees its megabytes now, which the garbage collector would be slow to.
    canvas.width = 1;
    return { id, png, key };
  } catch (error) {
    return { id, error: String(error) };
  }
}

const waiting: Order[] = [];

async function answerNext(): Promise<void> {
  // Orders that have come meanwhile are heard first.
  await setImmediate();
  const [order] = waiting.splice(
    Math.max(
      0,
      waiting.findIndex(({ urgent }) => urgent),
    ),
    1,
  );
  if (order) parentPort?.postMessage(await answer(order));
}

// One at a time, so that a rush of maps does not hold a canvas each.
let queue = Promise.resolve();
parentPort?.on("message", (order: Order) => {
  waiting.push(order);
  queue = queue.then(answerNext);
});
