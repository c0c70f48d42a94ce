import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "@napi-rs/canvas";

// The canvas writes only full-colour PNGs. With a palette, a map is a third of the size and quicker to pack.

const PALETTE_SIZE = 256;
/** Colours are counted in bins of five bits a channel. */
const BINS = 1 << 15;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

/** The pixels whose colours fall in one bin. */
class Shade {
  count = 0;
  red = 0;
  green = 0;
  blue = 0;
  /** Its place in the palette, and its squared distance from the colour there. */
  index = 0;
  error = 3 * 256 ** 2;
}

/** A pixel is one word, with red in its lowest byte, as on every machine that the canvas is built for. */
const binOf = (pixel: number): number => ((pixel & 0xf8) << 7) | ((pixel & 0xf800) >> 6) | ((pixel & 0xf80000) >> 19);

/** Each used bin's mean colour. Most of a map is flat, so it counts runs of one colour. */
function census(pixels: Int32Array): (Shade | undefined)[] {
  const shades = new Array<Shade | undefined>(BINS).fill(undefined);
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    const pixel = pixels[start] ?? 0;
    while (end < pixels.length && pixels[end] === pixel) end++;
    const bin = binOf(pixel);
    const run = end - start;
    shades[bin] ??= new Shade();
    const shade = shades[bin];
    shade.count += run;
    shade.red += run * (pixel & 0xff);
    shade.green += run * ((pixel >> 8) & 0xff);
    shade.blue += run * ((pixel >> 16) & 0xff);
  }
  for (const shade of shades) {
    if (!shade) continue;
    for (const channel of ["red", "green", "blue"] as const) shade[channel] = (shade[channel] / shade.count + 0.5) | 0;
  }
  return shades;
}

/** Offers a colour to every shade, and returns the one that is then served worst, allowing for how common it is. */
function offer(shades: Shade[], { red, green, blue }: Shade, index: number): Shade | undefined {
  let worst: Shade | undefined;
  let harm = 0;
  for (const shade of shades) {
    const r = shade.red - red;
    const g = shade.green - green;
    const b = shade.blue - blue;
    const error = r * r + g * g + b * b;
    if (error < shade.error) {
      shade.error = error;
      shade.index = index;
    }
    if (shade.error * shade.count > harm) {
      harm = shade.error * shade.count;
      worst = shade;
    }
  }
  return worst;
}

function choosePalette(shades: Shade[]): Shade[] {
  const palette: Shade[] = [];
  for (let next = shades[0]; next && palette.length < PALETTE_SIZE; next = offer(shades, next, palette.length - 1))
    palette.push(next);
  return palette;
}

/** Each row starts with a 0, for no filter. */
function scanlines(pixels: Int32Array, indexOf: Uint8Array, width: number, height: number): Buffer {
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) rows[y * (width + 1) + 1 + x] = indexOf[binOf(pixels[y * width + x] ?? 0)] ?? 0;
  return rows;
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
  const palette = choosePalette(shades.filter((shade) => shade !== undefined));
  const rows = scanlines(pixels, new Uint8Array(shades.map((shade) => shade?.index ?? 0)), width, height);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, /* bits */ 8, /* indexed */ 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(palette.flatMap(({ red, green, blue }) => [red, green, blue]))),
    chunk("IDAT", deflateSync(rows, { level: 4 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
