import { MAX_ACTIONS } from "../../engine/decision.js";
import { fieldsOf } from "../phrases.js";
import type { Vocabulary } from "../vocabulary.js";

const BREAK = /([,;]\s*|\s(?:and|then)\s)/i;
const PRICE = / ?· ?(\d+ AP|until done)/i;

/** The words of `describeWork` that are no action's own. */
const SAYINGS: [RegExp, string][] = [
  [/^(?:start|stock) (?:(?:an?|the|my|our) )?(?:raft|it)\b(?: with\b)?/i, "deposit"],
  [/^help build\b/i, "build"],
  [/^(?:look|search) for\b/i, "go"],
  [/^pick up what lies there\b/i, "take"],
];

export const withoutPrice = (label: string): string => label.replace(PRICE, "");

function reword(step: string): string {
  const plain = SAYINGS.reduce((text, [saying, verb]) => text.replace(saying, verb), withoutPrice(step));
  const [, once, times] = /^(.+) ×([1-9]\d?)$/.exec(plain) ?? [];
  return once
    ? Array(Math.min(Number(times), MAX_ACTIONS))
        .fill(once)
        .join(", ")
    : plain;
}

/** Puts a player's text that borrows from the menu into the words that `readPlan` reads. */
export function fromMenuWords(text: string, vocabulary: Vocabulary): string {
  const parts = text.split(BREAK);
  const isMessage = (step: string): boolean => {
    const verb = step.replace(/^((then|and|i|secretly|privately) )+/i, "").split(/[\s:]/)[0] ?? "";
    return fieldsOf(vocabulary.rules, vocabulary.actionType(verb) ?? "").includes("text");
  };
  // A message runs to the end, and is kept as it was typed.
  const message = parts.findIndex(isMessage);
  return parts
    .map((part, index) => {
      if (message >= 0 && index >= message) return part;
      const [joiner = ""] = /^((then|and) )*/i.exec(part) ?? [];
      return joiner + reword(part.slice(joiner.length));
    })
    .join("");
}
