import { type Image, loadImage, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import type { Box, Point } from "./geometry.js";

export type Pen = SKRSContext2D;

const IMAGE_BYTES_KEPT = 12 * 2 ** 20;
const images = new LRUCache<string, Image>({
  maxSize: IMAGE_BYTES_KEPT,
  sizeCalculation: ({ width, height }, svg) => 4 * width * height + 2 * svg.length,
});

/** Draws a square SVG around a point. Whole pixels keep it sharp, and the PNG small. */
export async function stamp(pen: Pen, svg: string, centre: Point, size: number): Promise<void> {
  const side = Math.max(1, Math.round(size));
  const sized = svg.replace("<svg ", `<svg width="${side}" height="${side}" `);
  const image = images.get(sized) ?? (await loadImage(Buffer.from(sized)));
  images.set(sized, image);
  pen.drawImage(image, Math.round(centre.x - side / 2), Math.round(centre.y - side / 2));
}

export function fill(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  if (dashes.length > 0) pen.setLineDash(dashes);
  pen.stroke(path);
  if (dashes.length > 0) pen.setLineDash([]);
}

export function disc({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function rounded({ x, y, width, height }: Box, radius: number = height / 2): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

export const line = (from: Point, to: Point): Path2D => new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);

/** A closed curve that rounds off every corner of a polygon. */
export function smooth(points: Point[]): Path2D {
  const path = new Path2D();
  for (let index = 0; index <= points.length; index++) {
    const [corner, next] = [points[index % points.length], points[(index + 1) % points.length]];
    if (!corner || !next) break;
    const [x, y] = [(corner.x + next.x) / 2, (corner.y + next.y) / 2];
    if (index === 0) path.moveTo(x, y);
    else path.quadraticCurveTo(corner.x, corner.y, x, y);
  }
  path.closePath();
  return path;
}
