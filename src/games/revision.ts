import { isEqual } from "es-toolkit";
import type { Intent } from "../engine/decision.js";
import type { Rules } from "../engine/rules.js";
import { IDLE } from "../minds/phrases.js";

/** What an intent says, as opposed to how: saying something else is no change of mind. */
const substanceOf = ({ type, fact, deed, promise, text }: Intent): unknown[] => [
  fact,
  deed,
  text,
  type === "promise" && promise,
];

function replaces(rules: Rules, next: Intent, old: Intent): boolean {
  const [kind, oldKind] = [next, old].map(({ type }) => rules.actions.get(type)?.action.kind);
  if (kind === "work") return oldKind === "work";
  // A voter has one vote, and it answers no offer.
  if (next.type === "expel" || old.type === "expel") return next.type === old.type;
  if (next.target !== old.target) return false;
  if (kind === "answer") return oldKind === "answer";
  return next.type === old.type && isEqual(substanceOf(next), substanceOf(old));
}

/** New work replaces old work, and a new deal or answer the last to that target. Words and promises add up. */
export function revise(rules: Rules, plan: Intent[], added: Intent[]): Intent[] {
  return [...plan.filter((old) => !added.some((next) => replaces(rules, next, old))), ...added];
}

/** Whether the last step typed is "wait", which says that the player has finished. */
export const endsInWait = (text: string): boolean => IDLE.test(text.split(/\s*(?:,|\band\b|\bthen\b)\s*/).at(-1) ?? "");
