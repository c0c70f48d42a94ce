import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, UserError } from "../../common/errors.js";
import { localTime } from "../../common/text.js";
import type { TraceFiles } from "../../games/privacy/options.js";
import { jsonLines, OPENINGS, readableText } from "./formats.js";
import type { TracedCall } from "./recorder.js";

/** A name under the data folder that no other running game has. */
export function defaultTraceFile(dataFolder: string): string {
  return join(dataFolder, "traces", `${localTime(new Date()).replace(/\W/g, "-")}-${process.pid}.txt`);
}

function mayReplace(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return true;
  if (!found.isFile()) return false;
  const start = Buffer.alloc(200);
  const file = openSync(path, "r");
  readSync(file, start);
  closeSync(file);
  return found.size === 0 || OPENINGS.some((opening) => start.toString().startsWith(opening));
}

/** A file that has taken a trace's place is someone else's, and is left alone. */
const isTrace = (path: string): boolean => existsSync(path) && mayReplace(path);

export const traceFiles: TraceFiles = {
  linesOf: (path) => (isTrace(path) ? readFileSync(path, "utf8").split("\n") : []),
  remove: (path) => void (isTrace(path) && rmSync(path)),
};

function claim(path: string): void {
  try {
    if (!mayReplace(path)) throw new UserError(`${path} exists and is not a trace. Give --trace-file another name.`);
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, "");
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `The trace cannot be written to ${path} (${messageOf(error)}). Give --trace-file a path that you can write to.`,
    );
  }
}

/** Throws now if the file cannot be used. An earlier trace in it is kept until there is a call to write. */
export function openTraceFile(
  path: string,
  redact: (text: string) => string,
  warn: (message: string) => void,
): (call: TracedCall) => void {
  claim(path);
  const newFormat = /\.jsonl$/i.test(path) ? jsonLines : readableText;
  let format = newFormat();
  let stage: "new" | "begun" | "broken" = "new";
  return (call) => {
    if (stage === "broken") return;
    const clean = JSON.parse(
      JSON.stringify(call, (_key, value) => (typeof value === "string" ? redact(value) : value)),
    );
    try {
      // An erasure removes the file, and the trace then begins again.
      if (stage === "new" || !existsSync(path)) {
        format = newFormat();
        writeFileSync(path, format.heading);
      }
      appendFileSync(path, format.entry(clean));
      stage = "begun";
    } catch (error) {
      stage = "broken";
      warn(`The trace cannot be written (${messageOf(error)}). The game goes on without it.`);
    }
  };
}
