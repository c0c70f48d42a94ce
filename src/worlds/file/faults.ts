import { sortBy, uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { clip, oneLine } from "../../common/text.js";
import type { Path } from "./tree.js";

const MOST_SHOWN = 10;
/** Wording and placing a fault is slow, and a file can have one on every line. */
export const MOST_FAULTS = 50;

/** Something wrong with a part of a world. The message gives the cause and the likely fix. */
export interface Fault {
  path: Path;
  message: string;
  /** Lines of YAML that mend it, shown below the message. */
  paste?: string[];
}

export interface Placed extends Fault {
  file: string;
  line?: number;
}

export function wordFault({ file, line, path, message, paste = [] }: Placed): string {
  const place = line === undefined ? file : `${file}, line ${line}`;
  return [oneLine([place, clip(path.join("."), 100), message].filter(Boolean).join(": ")), ...paste].join("\n");
}

/** Its message has a fault a line, in the order of the file. */
export class WorldError extends UserError {
  constructor(readonly faults: Placed[]) {
    const all = uniq(sortBy(faults, ["file", ({ line }) => line ?? 0]).map(wordFault));
    const more = all.length > MOST_SHOWN ? ["Mend these to see the rest."] : [];
    const lines = [...all.slice(0, MOST_SHOWN), ...more];
    super(
      lines.length > 1
        ? [`This world has ${more.length > 0 ? `more than ${MOST_SHOWN}` : all.length} faults.`, ...lines].join("\n")
        : lines[0],
    );
  }
}
