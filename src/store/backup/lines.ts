import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

/** The values in a file of gzipped JSON Lines. It throws at the end if gzip's checksum is wrong. */
export async function* linesIn(file: string): AsyncGenerator<unknown, void> {
  // readline would also break at U+2028, which JSON leaves bare in a string.
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let rest = "";
  for await (const chunk of text) {
    const lines = String(chunk).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
}
