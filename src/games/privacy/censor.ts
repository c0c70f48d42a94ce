import { clip, quote } from "../../common/text.js";
import { MAX_SPEECH_LENGTH } from "../../engine/decision.js";
import { Echoes } from "./echoes.js";
import { anyOf, wordsOf } from "./letters.js";
import type { Writing } from "./writings.js";

/** It is never blank, since the rules tell speech from silence. */
export const ERASED = "[erased]";
export const formerName = (actor: string): string => `Former player ${actor.replace(/\D/g, "")}`.trim();

/** A shown line that holds this many of a text's first words is quoting it. */
const OPENING_WORDS = 5;
const LEAST_OPENING_WORDS = 3;

const NEVER = Number.POSITIVE_INFINITY;

const spaced = (words: string[]): string => ` ${words.join(" ")} `;

/** Whether a line quotes any of the texts, even cut short. */
export function quoting(texts: Iterable<string>): (line: string) => boolean {
  const all = [...texts].map((text) => ({ text, opening: wordsOf(text).slice(0, OPENING_WORDS) }));
  return (line) => {
    const words = spaced(wordsOf(line));
    return all.some(({ text, opening }) =>
      opening.length < LEAST_OPENING_WORDS
        ? line === text || line.includes(quote(text))
        : words.includes(spaced(opening)),
    );
  };
}

/** Learns a member's names and words through the games of one season, and takes them out of any text. */
export class Censor {
  /** Every text that has been erased. */
  readonly gone = new Set<string>();
  /** The turn of this game from which a model could have read their words. */
  #readFrom = NEVER;
  #spoke = false;
  readonly #names = new Map<string, { pattern: RegExp; former: string }>();
  #hasLearnt = false;

  constructor(readonly echoes = new Echoes()) {
    for (const own of [ERASED, formerName("")]) this.echoes.hear(own);
  }

  /** One that knows as much between two games, and learns apart from then on. */
  copy(): Censor {
    const copy = new Censor(new Echoes(this.echoes));
    for (const text of this.gone) copy.gone.add(text);
    for (const [name, known] of this.#names) copy.#names.set(name, known);
    copy.#spoke = this.#spoke;
    copy.#hasLearnt = this.#hasLearnt;
    return copy;
  }

  get isBlank(): boolean {
    return !this.#hasLearnt;
  }

  /** Models bring memories of the last game to the next. The season passes over one that is cut short. */
  beginGame(isCutShort: boolean): void {
    this.#readFrom = this.#spoke ? 0 : NEVER;
    this.#spoke &&= isCutShort;
  }

  learnName(name: string, actor: string): void {
    if (name === formerName(actor)) return;
    // One who is called Will must not take every "will" with them.
    const pattern = anyOf([name], this.echoes.isEveryday(name) ? "g" : "gi");
    this.#names.set(name, { pattern, former: formerName(actor) });
    this.echoes.hearMember(name);
    this.#hasLearnt = true;
  }

  learnWords(text: string, turn: number): void {
    if (text === ERASED) return;
    this.echoes.hearMember(text);
    this.gone.add(text);
    this.#readFrom = Math.min(this.#readFrom, turn);
    this.#spoke = true;
    this.#hasLearnt = true;
  }

  /** From now on, these names mean someone else. */
  giveUpNames(isTaken: (name: string) => boolean): void {
    for (const name of [...this.#names.keys()].filter(isTaken)) {
      this.#names.delete(name);
      this.echoes.release(name);
    }
  }

  formerNameOf(name: string): string | undefined {
    return this.#names.get(name)?.former;
  }

  renamed(text: string): string {
    let result = text;
    for (const { pattern, former } of this.#names.values()) result = result.replace(pattern, former);
    return result;
  }

  /** What is left of a machine's line. */
  line(text: string): string {
    const renamed = this.renamed(text);
    return this.echoes.foundIn(renamed) ? ERASED : renamed;
  }

  /** Last words from an earlier game. */
  carried(text: string): string {
    return this.gone.has(text) ? ERASED : clip(this.renamed(text), MAX_SPEECH_LENGTH);
  }

  /** Another member's words are their own, and lose only the name. A model's thoughts paraphrase, so all later ones go. */
  writing({ text, kind, by, turn }: Writing): string {
    if (kind === "reference") return by === "model" || by === "member" ? this.line(text) : text;
    const restsOnThem = by === "member" || (by === "model" && kind === "thought" && turn >= this.#readFrom);
    const left = restsOnThem ? ERASED : by === "human" ? this.renamed(text) : this.line(text);
    if (left !== ERASED || text === ERASED) return left;
    this.gone.add(text);
    return ERASED;
  }
}
