import { allOf } from "../common/text.js";
import type { Branching } from "./stage.js";

export const FORK_MARK = "🔀";

export const NOT_COUNTED = "A fork counts toward no table, prediction or season.";

export const FREE_PAST = "The estimate is for a whole game, and the turns before the fork cost nothing.";

export function forkLine({ parent, turn, changes }: Branching): string {
  const changed = changes.length > 0 ? `in which ${allOf(changes)}` : "with nothing changed";
  return `${FORK_MARK} This is a fork of game ${parent} from turn ${turn}, ${changed}.`;
}
