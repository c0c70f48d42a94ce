const NEWLINE = 10;

/** Yields each line's bytes, or null for one over the limit, which is never held in memory. Readline has no limit. */
export async function* linesOf(input: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Buffer | null> {
  let parts: Buffer[] = [];
  let length = 0;
  const add = (part: Buffer): void => {
    length += part.length;
    if (length <= limit) parts.push(part);
  };
  const take = (): Buffer | null => {
    const line = length > limit ? null : Buffer.concat(parts);
    [parts, length] = [[], 0];
    return line;
  };
  for await (let chunk of input) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      add(chunk.subarray(0, end));
      yield take();
      chunk = chunk.subarray(end + 1);
    }
    add(chunk);
  }
  if (length > 0) yield take();
}
