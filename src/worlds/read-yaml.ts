import { readFileSync, statSync } from "node:fs";
import { parse } from "yaml";
import { UserError } from "../common/errors.js";

const MAX_BYTES = 512 * 1024;

/** Parsing a world's voices takes far longer than reading them, and holds up everything else. */
const parsed = new Map<string, { text: string; content: unknown }>();

/** Its errors do not name the file: the caller does. */
export function readYaml(path: string): unknown {
  if (statSync(path).size > MAX_BYTES) throw new UserError(`this file can have at most ${MAX_BYTES / 1024} KB.`);
  const text = readFileSync(path, "utf8");
  if (/[\0\ufffd]/.test(text)) throw new UserError("this is not UTF-8 text. Save it as UTF-8.");
  if (parsed.get(path)?.text !== text) parsed.set(path, { text, content: parse(text, { logLevel: "error" }) });
  return structuredClone(parsed.get(path)?.content);
}
