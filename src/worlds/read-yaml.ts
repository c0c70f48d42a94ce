import { readFileSync, statSync } from "node:fs";
import { attempt } from "es-toolkit";
import { WorldError } from "./file/faults.js";
import { LIMITS, tooLarge } from "./file/limits.js";
import { parseSource, type Source } from "./file/source.js";
import { decode } from "./file/text.js";

/** Parsing a world's voices takes far longer than reading them, and holds up everything else. */
const parsed = new Map<string, { bytes: Buffer; source: Source }>();

/** `file` is what messages call it. */
export function readSource(path: string, file = path): Source {
  const refusal = (message: string): WorldError => new WorldError([{ file, path: [], message }]);
  if (statSync(path).size > LIMITS.bytes) throw refusal(tooLarge(LIMITS.bytes));
  const [, bytes] = attempt(() => readFileSync(path));
  if (!bytes) throw refusal("this file cannot be read. Check its permissions.");
  const known = parsed.get(path);
  const source = known?.bytes.equals(bytes) ? known.source : parseSource(file, decode(file, bytes));
  parsed.set(path, { bytes, source });
  return { ...source, file };
}

export const readYaml = (path: string): unknown => structuredClone(readSource(path).content);
