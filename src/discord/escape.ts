import { oneLine } from "../common/text.js";

const ZERO_WIDTH_SPACE = "\u200b";

/** One line of text that stays text: no markup, mention, timestamp, link or invite. */
export function plain(text: string): string {
  return oneLine(text)
    .replace(/[\\*_~`|<>[\]]/g, "\\$&")
    .replace(/^[#+-]/, "\\$&")
    .replace(/^(\d+)\./, "$1\\.")
    .replace(/@/g, `@${ZERO_WIDTH_SPACE}`)
    .replace(/:\/\//g, `:${ZERO_WIDTH_SPACE}//`)
    .replace(/(discord(?:app)?)\./gi, `$1${ZERO_WIDTH_SPACE}.`);
}

export const NO_PINGS = { parse: [] };
