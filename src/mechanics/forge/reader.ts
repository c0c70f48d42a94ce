import { namerOf } from "../../engine/draft.js";
import type { Reader } from "../../engine/mechanic.js";
import type { Rules } from "../../engine/rules.js";
import { seen, type View } from "../../engine/view.js";

/** Lets a policy or a planner read a view with the functions that make a member's menu. */
export function readerOf(rules: Rules, view: View): Reader {
  return {
    me: view.me,
    turn: view.turn,
    name: namerOf(view.names),
    limits: rules.limits,
    seen: (slice) => seen(view, slice),
    settings: (slice) => rules.settings(slice),
    has: (slice) => rules.has(slice),
  };
}
