import { crc32, deflateSync } from "node:zlib";
import type { Canvas } from "@napi-rs/canvas";

// The canvas writes only full-colour PNGs. With a palette, a map is a third of the size and quicker to pack.

const PALETTE_SIZE = 256;
/** Colours are counted in bins of five bits a channel. */
const BINS = 1 << 15;
/** A picture with more pixels than this has its palette chosen from a sample. */
const SMALL = 400_000;
/** More than the squared distance between any two colours. */
const FARTHEST = 3 * 256 ** 2;
const NEAR_ENOUGH = 20 ** 2;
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
  const step = pixels.length > SMALL ? 23 : 1;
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

interface Palette {
  colours: number[];
  /** Each bin's place in it, or -1 until that is known. */
  places: Int16Array;
}

/** Adds a colour, and returns the shade that is then served worst, allowing for how common it is. */
function offer(palette: Palette, { colours, counts }: Shades, errors: Int32Array, colour: number): number | undefined {
  const place = palette.colours.push(colour) - 1;
  let worst = -1;
  let harm = 0;
  for (let index = 0; index < colours.length; index++) {
    const shade = colours[index] ?? 0;
    const offered = squaredDistance(shade, colour);
    let error = errors[index] ?? 0;
    if (offered < error) {
      error = offered;
      errors[index] = error;
      palette.places[binOf(shade)] = place;
    }
    if (error * (counts[index] ?? 0) > harm) {
      harm = error * (counts[index] ?? 0);
      worst = index;
    }
  }
  return worst < 0 ? undefined : colours[worst];
}

function choosePalette(shades: Shades): Palette {
  const palette: Palette = { colours: [], places: new Int16Array(BINS).fill(-1) };
  const errors = new Int32Array(shades.colours.length).fill(FARTHEST);
  let next = shades.colours[0];
  while (next !== undefined && palette.colours.length < PALETTE_SIZE) next = offer(palette, shades, errors, next);
  return palette;
}

/** Finds a place for a colour that the sample missed. */
function settle({ colours, places }: Palette, pixel: number): number {
  // Such a colour is rare, so the place of one in the next bin will do.
  const bin = binOf(pixel);
  const nearby = Math.max(places[bin ^ 1] ?? -1, places[bin ^ 32] ?? -1, places[bin ^ 1024] ?? -1);
  if (nearby >= 0 && squaredDistance(colours[nearby] ?? 0, pixel & 0xffffff) < NEAR_ENOUGH) {
    places[bin] = nearby;
    return nearby;
  }
  let nearest = 0;
  let least = FARTHEST;
  for (let place = 0; place < colours.length; place++) {
    const error = squaredDistance(colours[place] ?? 0, pixel & 0xffffff);
    if (error < least) {
      least = error;
      nearest = place;
    }
  }
  places[bin] = nearest;
  return nearest;
}

function placeOf(palette: Palette, pixel: number): number {
  const place = palette.places[binOf(pixel)] ?? -1;
  return place < 0 ? settle(palette, pixel) : place;
}

/** Most of a map is flat, so it takes four pixels at a time, and looks up none if they are like the one before. */
function translate(row: Int32Array, palette: Palette, line: Int32Array): void {
  let last = row[0] ?? 0;
  let flat = Math.imul(placeOf(palette, last), 0x01010101);
  for (let x = 0; x < row.length; x += 4) {
    const a = row[x] ?? last;
    const b = row[x + 1] ?? last;
    const c = row[x + 2] ?? last;
    const d = row[x + 3] ?? last;
    if (a === last && b === last && c === last && d === last) line[x >> 2] = flat;
    else {
      const place = placeOf(palette, d);
      line[x >> 2] = placeOf(palette, a) | (placeOf(palette, b) << 8) | (placeOf(palette, c) << 16) | (place << 24);
      last = d;
      flat = Math.imul(place, 0x01010101);
    }
  }
}

/** Each row starts with a 0, for no filter. */
function scanlines(pixels: Int32Array, palette: Palette, width: number, height: number): Uint8Array {
  const lines = new Uint8Array((width + 1) * height);
  const line = new Int32Array(Math.ceil(width / 4));
  const bytes = new Uint8Array(line.buffer, 0, width);
  for (let y = 0; y < height; y++) {
    translate(pixels.subarray(y * width, (y + 1) * width), palette, line);
    lines.set(bytes, y * (width + 1) + 1);
  }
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
  const palette = choosePalette(census(pixels));
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, /* bits */ 8, /* indexed */ 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk(
      "PLTE",
      Buffer.from(palette.colours.flatMap((colour) => [colour & 0xff, (colour >> 8) & 0xff, colour >> 16])),
    ),
    // Level 4 packs an eighth smaller, in twice the time.
    chunk("IDAT", deflateSync(scanlines(pixels, palette, width, height), { level: 1 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
