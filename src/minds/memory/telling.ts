import { clip } from "../../common/text.js";
import { namerOf } from "../../engine/draft.js";
import type { GameEvent } from "../../engine/events.js";
import type { Witness } from "./salience.js";

/** Shortens a line, and closes any quotation that the cut leaves open. */
export function shorten(line: string, limit: number): string {
  if (line.length <= limit) return line;
  const cut = clip(line, limit - 1);
  return cut.split('"').length % 2 === 0 ? `${cut}"` : cut;
}

export const tell = (event: GameEvent, { rules, view }: Witness): string => rules.tell(event, namerOf(view.names));
