import type { Chart } from "../chart-data.js";
import { avatarSvg, EMBLEM } from "./avatar.js";

export interface Picture {
  png: Buffer;
  /** At most 1,024 characters. */
  alt: string;
  /** Lines to show as text beside it, for what its fonts cannot draw. */
  key: string[];
}

export async function drawChart(chart: Chart): Promise<Picture> {
  const { createCanvas } = await import("@napi-rs/canvas");
  const alt = chart.legend.map(({ label }) => label).join(", ");
  return { png: await createCanvas(8, 8).encode("png"), alt: alt.slice(0, 1024), key: [] };
}

/** With no name, it is the picture that characters share when they have none of their own. */
export async function drawAvatar(name?: string): Promise<Buffer> {
  const { createCanvas, loadImage } = await import("@napi-rs/canvas");
  const svg = (name === undefined ? EMBLEM : avatarSvg(name)).replace("<svg ", '<svg width="128" height="128" ');
  const canvas = createCanvas(128, 128);
  canvas.getContext("2d").drawImage(await loadImage(Buffer.from(svg)), 0, 0);
  return canvas.encode("png");
}
