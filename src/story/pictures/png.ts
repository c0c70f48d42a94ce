import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "@napi-rs/canvas";

// The canvas writes only full-colour PNGs. With a palette, a map is a third of the size and quicker to pack.

const PALETTE_SIZE = 256;
/** Colours are counted in bins of five bits a channel. */
const BINS = 1 << 15;
/** A picture with more pixels than this has its palette chosen from a sample. */
const SMALL = 400_000;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

/** A pixel is one word, with red in its lowest byte, as on every machine that the canvas is built for. */
const binOf = (pixel: number): number => ((pixel & 0xf8) << 7) | ((pixel & 0xf800) >> 6) | ((pixel & 0xf80000) >> 19);

function squaredDistance(one: number, other: number): number {
  const red = (one & 0xff) - (other & 0xff);
  const green = ((one >> 8) & 0xff) - ((other >> 8) & 0xff);
  const blue = (one >> 16) - (other >> 16);
  return red * red + green * green + blue * blue;
}

/** The bins that are in use: each one's mean colour, and how many pixels it has. */
interface Shades {
  colours: Int32Array;
  counts: Int32Array;
}

function census(pixels: Int32Array): Shades {
  const sums = new Array<{ count: number; red: number; green: number; blue: number } | undefined>(BINS);
  const used: NonNullable<(typeof sums)[number]>[] = [];
  // A prime, so that the sample slants across the rows and meets lines both ways.
  const step = pixels.length > SMALL ? 13 : 1;
  for (let at = 0; at < pixels.length; at += step) {
    const pixel = pixels[at] ?? 0;
    let sum = sums[binOf(pixel)];
    if (!sum) {
      sum = { count: 0, red: 0, green: 0, blue: 0 };
      sums[binOf(pixel)] = sum;
      used.push(sum);
    }
    sum.count++;
    sum.red += pixel & 0xff;
    sum.green += (pixel >> 8) & 0xff;
    sum.blue += (pixel >> 16) & 0xff;
  }
  const means = used.map(
    ({ count, red, green, blue }) => (red / count + 0.5) | ((green / count + 0.5) << 8) | ((blue / count + 0.5) << 16),
  );
  return { colours: new Int32Array(means), counts: new Int32Array(used.map(({ count }) => count)) };
}

/** Offers a colour to every shade, and returns the one that is then served worst, allowing for how common it is. */
function offer({ colours, counts }: Shades, errors: Int32Array, colour: number): number | undefined {
  let worst = -1;
  let harm = 0;
  for (let shade = 0; shade < colours.length; shade++) {
    const error = Math.min(errors[shade] ?? 0, squaredDistance(colours[shade] ?? 0, colour));
    errors[shade] = error;
    if (error * (counts[shade] ?? 0) > harm) {
      harm = error * (counts[shade] ?? 0);
      worst = shade;
    }
  }
  return worst < 0 ? undefined : colours[worst];
}

function choosePalette(shades: Shades): Int32Array {
  const errors = new Int32Array(shades.colours.length).fill(3 * 256 ** 2);
  const palette: number[] = [];
  for (
    let next = shades.colours[0];
    next !== undefined && palette.length < PALETTE_SIZE;
    next = offer(shades, errors, next)
  )
    palette.push(next);
  return new Int32Array(palette);
}

function nearest(palette: Int32Array, colour: number): number {
  let best = 0;
  let least = 3 * 256 ** 2;
  for (let index = 0; index < palette.length; index++) {
    const error = squaredDistance(palette[index] ?? 0, colour);
    if (error < least) {
      least = error;
      best = index;
    }
  }
  return best;
}

/** Writes a row's places in the palette. `known` holds those found so far, by bin, and -1 for the rest. */
function translate(row: Int32Array, line: Uint8Array, palette: Int32Array, known: Int16Array): void {
  for (let x = 0; x < row.length; ) {
    const pixel = row[x] ?? 0;
    const bin = binOf(pixel);
    let index = known[bin] ?? 0;
    if (index < 0) index = known[bin] = nearest(palette, pixel & 0xffffff);
    // Most of a map is flat.
    do line[x++] = index;
    while (x < row.length && row[x] === pixel);
  }
}

/** Each row starts with a 0, for no filter. */
function scanlines(pixels: Int32Array, { colours }: Shades, palette: Int32Array, width: number): Uint8Array {
  const known = new Int16Array(BINS).fill(-1);
  for (const colour of colours) known[binOf(colour)] = nearest(palette, colour);
  const height = pixels.length / width;
  const lines = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++)
    translate(pixels.subarray(y * width, (y + 1) * width), lines.subarray(y * (width + 1) + 1), palette, known);
  return lines;
}

function chunk(type: string, data: Buffer): Buffer {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** For an opaque canvas. */
export function encodePng(canvas: Canvas): Buffer {
  const { width, height } = canvas;
  const rgba = canvas.data();
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  const shades = census(pixels);
  const palette = choosePalette(shades);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, /* bits */ 8, /* indexed */ 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from([...palette].flatMap((colour) => [colour & 0xff, (colour >> 8) & 0xff, colour >> 16]))),
    // Level 4 packs an eighth smaller, in twice the time.
    chunk("IDAT", deflateSync(scanlines(pixels, shades, palette, width), { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
