import { type Fact, tellFact } from "../mechanics/claims/fact.js";

// These read free text, and only to choose what is shown. No rule depends on them.

const GAPS = /[^\p{L}\p{N}]+/gu;
const spaced = (text: string): string => text.toLowerCase().replace(GAPS, " ").trim();

/** Whether `text` has the word, or its plural. */
export function hasWord(text: string, word: string): boolean {
  const [all, one] = [` ${spaced(text)} `, spaced(word)];
  return one !== "" && (all.includes(` ${one} `) || all.includes(` ${one}s `));
}

/** The word that a sentence about this fact can hardly do without. */
export function keywordOf(fact: Fact): string {
  if ("at" in fact) return fact.at;
  if ("item" in fact) return fact.item;
  return fact.about === "deed" ? tellFact(fact, () => "").trim() : fact.about;
}
