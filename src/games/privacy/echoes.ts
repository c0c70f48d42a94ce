import { windowed } from "es-toolkit";
import { isSpaced, wordsOf } from "./letters.js";

const LONGEST_PHRASE = 4;

const phrases = (words: string[], length: number): string[] => windowed(words, length).map((run) => run.join(" "));

/** Prompts cut long lines short, so a model may know only the beginning of a word. */
function beginningsOf(word: string): string[] {
  const shortest = isSpaced(word) ? 3 : 2;
  return Array.from({ length: word.length - shortest + 1 }, (_, at) => word.slice(0, shortest + at));
}

function everyPhrase(text: string): string[] {
  const words = wordsOf(text);
  return Array.from({ length: LONGEST_PHRASE }, (_, at) => phrases(words, at + 1)).flat();
}

/** Tells when a line repeats a member: it has a word or a phrase that they were the first to use. */
export class Echoes {
  readonly #heard: Set<string>;
  readonly #everyday: Set<string>;
  readonly #theirs: Set<string>;

  /** It starts out knowing what `like` knows. */
  constructor(like?: Echoes) {
    this.#heard = new Set(like ? like.#heard : []);
    this.#everyday = new Set(like ? like.#everyday : []);
    this.#theirs = new Set(like ? like.#theirs : []);
  }

  /** Notes text that is not the member's. Both kinds must be noted in the order in which they were written. */
  hear(text: string): void {
    if (this.#heard.has(text)) return;
    this.#heard.add(text);
    for (const phrase of everyPhrase(text)) if (!this.#theirs.has(phrase)) this.#everyday.add(phrase);
  }

  hearMember(text: string): void {
    const words = wordsOf(text);
    const telling = [
      ...words.filter((word) => !this.#everyday.has(word)).flatMap(beginningsOf),
      // A rare Chinese word is split into its characters.
      ...windowed(words, 2).flatMap((pair) =>
        pair.every((word) => word.length <= 2 && !isSpaced(word)) ? pair.join(" ") : [],
      ),
      ...(words.length > 1 ? phrases(words, Math.min(words.length, LONGEST_PHRASE)) : []),
    ];
    for (const phrase of telling) if (!this.#everyday.has(phrase)) this.#theirs.add(phrase);
  }

  /** The words of this text are no longer the member's alone. */
  release(text: string): void {
    for (const phrase of [...everyPhrase(text), ...wordsOf(text).flatMap(beginningsOf)]) this.#theirs.delete(phrase);
  }

  isEveryday(text: string): boolean {
    return wordsOf(text).every((word) => this.#everyday.has(word));
  }

  foundIn(text: string): boolean {
    return this.#theirs.size > 0 && everyPhrase(text).some((phrase) => this.#theirs.has(phrase));
  }
}
