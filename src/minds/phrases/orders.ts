import type { Intent } from "../../engine/decision.js";
import { BUILD } from "../../mechanics/orders/slice.js";
import type { Vocabulary } from "../vocabulary.js";
import { type Clause, unreadable } from "./clauses.js";

const FORMS = ["keep gathering wood", "keep building", "keep going to C3"];

/** The type of action that a word such as "gathering" or "chopping" names. */
function actionOf(word: string, vocabulary: Vocabulary): string | undefined {
  const stem = word.toLowerCase().replace(/ing$/, "");
  return [word, stem, `${stem}e`, stem.slice(0, -1)].map((verb) => vocabulary.actionType(verb)).find(Boolean);
}

/** Reads what a standing order is for: "gathering wood", "wood", "building" or "going to C3". */
export function orderIn(text: string, vocabulary: Vocabulary): Omit<Intent, "type"> | undefined {
  const words = text
    .replace(/[,;.!]+$/, "")
    .replace(/^(on|at) /i, "")
    .split(" ")
    .filter(Boolean);
  const action = actionOf(words[0] ?? "", vocabulary);
  const rest = (action ? words.slice(1) : words).join(" ");
  if (action === BUILD) return /^((the|my|our|a) )?(raft)?$/i.test(rest) ? { target: BUILD } : undefined;
  const item = vocabulary.knownItem(rest.replace(/^(more|some) /i, ""));
  if (item && action !== "go") return !action || action === "gather" ? { item } : undefined;
  if (action === "go")
    return rest || /^explor/i.test(text) ? { target: vocabulary.target(rest || "explore") } : undefined;
  // "Keep away from Bo" and "keep my promise" are no walks.
  return !action && words.length === 1 ? { target: vocabulary.target(rest) } : undefined;
}

export function readOrder(clause: Clause, vocabulary: Vocabulary): Intent {
  const order = orderIn(clause.words.join(" "), vocabulary);
  if (!order) throw unreadable(clause, FORMS);
  return { type: clause.type, ...order };
}
