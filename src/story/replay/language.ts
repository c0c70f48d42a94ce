import { range } from "es-toolkit";
import { sameWord } from "../../common/text.js";
import { ENGLISH } from "../../worlds/language.js";

const LETTERS = range(26).map((index) => String.fromCharCode(97 + index));
const nameIn = (locale: string, code: string): string =>
  new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? "";

/** A language's code, from its name in English or in itself. Empty if unknown, and undefined for the page's own. */
export function languageTag(name: string): string | undefined {
  if (name === ENGLISH) return undefined;
  const codes = Intl.DisplayNames.supportedLocalesOf(LETTERS.flatMap((first) => LETTERS.map((last) => first + last)));
  const english = new Intl.DisplayNames("en", { type: "language" });
  // "Brazilian Portuguese" is Portuguese.
  const words = [name, ...name.split(" ")];
  const isIt = (known: string): boolean => words.some((word) => sameWord(word, known));
  return codes.find((code) => isIt(english.of(code) ?? "")) ?? codes.find((code) => isIt(nameIn(code, code))) ?? "";
}
