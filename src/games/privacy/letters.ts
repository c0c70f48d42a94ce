import { escapeRegExp } from "es-toolkit";

/** Scripts in which a word can touch the next, or its own particles. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;
const SPACED = String.raw`[[\p{L}\p{N}\p{M}]--${UNSPACED}]`;

const RUN = new RegExp(`${SPACED}+|${UNSPACED}+`, "gv");
const STARTS_SPACED = new RegExp(`^${SPACED}`, "v");
const ENDS_SPACED = new RegExp(`${SPACED}$`, "v");
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

export const isSpaced = (word: string): boolean => STARTS_SPACED.test(word);

/** Text as it looks: with letters of one width, and no invisible characters. */
export function visible(text: string): string {
  return text
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, "")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();
}

/** The same for all ways of writing a word. Going through upper case joins ß with ss. */
export function fold(text: string): string {
  return visible(text).toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ").replaceAll("i\u0307", "i");
}

export function wordsOf(text: string): string[] {
  return (fold(text).match(RUN) ?? []).flatMap((run) =>
    isSpaced(run) ? run : Array.from(segmenter.segment(run), ({ segment }) => segment),
  );
}

/** Finds any of the phrases, but not inside a longer word of a script that has spaces. */
export function anyOf(phrases: string[], flags = ""): RegExp {
  const starts = `(?:(?<!${SPACED})|(?!${SPACED}))`;
  const choices = phrases.toSorted((a, b) => b.length - a.length).map(escapeRegExp);
  const open = choices.filter((phrase) => !ENDS_SPACED.test(phrase));
  const closed = choices.filter((phrase) => ENDS_SPACED.test(phrase));
  const either = (list: string[]): string => `(?:${list.join("|") || "(?!)"})`;
  return new RegExp(`${starts}(?:${either(open)}|${either(closed)}(?!${SPACED}))`, `v${flags}`);
}
