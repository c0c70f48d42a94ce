import { escapeRegExp } from "es-toolkit";
import { type Fact, tellFact } from "../mechanics/claims/fact.js";

// These read free text, and only to choose what is shown. No rule depends on them.

/** Whether `text` has the word, or its plural. */
export const hasWord = (text: string, word: string): boolean =>
  new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(word)}s?(?![\\p{L}\\p{N}])`, "iu").test(text);

/** The word that a sentence about this fact can hardly do without. */
export function keywordOf(fact: Fact): string {
  if ("at" in fact) return fact.at;
  if ("item" in fact) return fact.item;
  return fact.about === "deed" ? tellFact(fact, () => "").trim() : fact.about;
}
