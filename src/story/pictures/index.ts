import type { Chart } from "../chart-data.js";
import { describe } from "./alt-text.js";
import { sceneryOf } from "./scenery.js";
import { paint } from "./studio.js";

export interface Picture {
  png: Buffer;
  /** At most 1,024 characters. */
  alt: string;
  /** Lines to show as text beside it: the names that it could not draw, and what its marks stand for. */
  key: string[];
}

/** One that is `urgent` is drawn ahead of those that are not. */
export async function drawChart(chart: Chart, urgent = false): Promise<Picture> {
  const scenery = sceneryOf(chart);
  return { ...(await paint({ scenery }, urgent)), alt: describe(scenery) };
}

/** With no name, it is the picture that characters share when they have none of their own. */
export async function drawAvatar(name?: string): Promise<Buffer> {
  return (await paint({ avatar: name ?? null })).png;
}
