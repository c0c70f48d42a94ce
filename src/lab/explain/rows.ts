import { oneLine } from "../../common/text.js";
import type { GameEvent } from "../../engine/events.js";
import type { Explainer } from "../../games/causes/explainer.js";
import type { Link } from "../../games/causes/links.js";
import { type Branch, flatten } from "../../games/causes/tree.js";
import type { Decider } from "./choices.js";

/** One event, for a program. */
export interface Row {
  event: number;
  turn: number;
  type: string;
  actor?: string;
  text: string;
  thought?: string;
  decidedBy?: string;
  /** That of its line in the tree. */
  depth?: number;
  causes: Link[];
}

export function rowOf(explainer: Explainer, decider: Decider, event: GameEvent): Row {
  const { id, turn, type, actor } = event;
  const text = oneLine(explainer.tell([event]));
  const decided = decider(event);
  return {
    event: id,
    turn,
    type,
    actor,
    text,
    thought: decided?.unasked ? undefined : explainer.thoughtBehind(event)?.text,
    decidedBy: decided?.by,
    causes: explainer.links.of(id),
  };
}

/** The tree's events with nothing folded, the root first. */
export const rowsOf = (explainer: Explainer, decider: Decider, tree: Branch): Row[] =>
  flatten(tree).flatMap(({ events, depth }) => events.map((event) => ({ ...rowOf(explainer, decider, event), depth })));
