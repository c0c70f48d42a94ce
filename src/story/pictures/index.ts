import { createCanvas } from "@napi-rs/canvas";
import type { Chart } from "../chart-data.js";

export interface Picture {
  png: Buffer;
  /** At most 1,024 characters. */
  alt: string;
  /** Lines to show as text beside it, for what its fonts cannot draw. */
  key: string[];
}

export async function drawChart(chart: Chart): Promise<Picture> {
  const alt = chart.legend.map(({ label }) => label).join(", ");
  return { png: await createCanvas(8, 8).encode("png"), alt: alt.slice(0, 1024), key: [] };
}

/** With no name, it is the picture that characters share when they have none of their own. */
export function drawAvatar(_name?: string): Promise<Buffer> {
  return createCanvas(8, 8).encode("png");
}
