import { escapeRegExp, memoize, minBy, upperFirst } from "es-toolkit";
import { Huddled } from "../../../mechanics/alliances/slice.js";
import { Spoke, Whispered } from "../../../mechanics/talk.js";
import type { Character } from "../character.js";
import type { Situation } from "../situation.js";
import { type Cue, PLAIN_LINES, type Remark, type Slots } from "./cues.js";

const PLACEHOLDER = /\{(\w+)\}/g;

/** Matches a template with its blanks filled in, as a whole line or as one of its two parts. */
const patternOf = memoize(
  (template: string) =>
    new RegExp(
      `(^|[.!?] )${template
        .split(/\{\w+\}/)
        .map(escapeRegExp)
        .join("[^.!?]+")}($|(?<=[.!?]) |\\. )`,
      "i",
    ),
);
export const cameFrom = (template: string, text: string): boolean => patternOf(template).test(text);

export const canFill = (template: string, slots: Slots): boolean =>
  [...template.matchAll(PLACEHOLDER)].every(([, key = ""]) => slots[key]);

/** Fits each value to its place: "my axe" for "my the axe", and a capital to open a sentence unless the line is all lower case. */
export function fill(template: string, slots: Slots): string {
  return template.replace(PLACEHOLDER, (_, key: string, at: number) => {
    const [value = "", before] = [slots[key], template.slice(0, at)];
    if (key === "other") return value;
    if (/\b(my|your|mere) $/i.test(before)) return value.replace(/^the /, "");
    return /\p{Lu}|\.$/u.test(template) && /(^|[.!?] )"?$/.test(before) ? upperFirst(value) : value;
  });
}

/** Turns remarks into one persona's words. */
export class Voice {
  /** What anyone has said lately, this persona included. */
  readonly #heard: { actor: string; text: string }[];

  constructor(
    private readonly s: Situation,
    private readonly who: Character,
  ) {
    this.#heard = [...s.lately(Spoke), ...s.lately(Whispered), ...s.lately(Huddled)];
  }

  /** Whether `text` is one of this persona's lines for a cue. */
  isLine(cue: Cue, text: string): boolean {
    return [...this.#own(cue), ...PLAIN_LINES[cue]].some((template) => cameFrom(template, text));
  }

  saidLately(cue: Cue): boolean {
    return this.#heard.some(({ actor, text }) => actor === this.s.me && this.isLine(cue, text));
  }

  /** A line not used before, nor just heard. When there is none, silence beats a repeat, unless someone is waiting. */
  word(remark: Remark, insist = false): string | undefined {
    const line = this.#line(remark, insist);
    const coda = line && remark.coda && this.#line(remark.coda, true, line);
    return coda ? `${line}${/[.!?]$/.test(line) ? "" : "."} ${coda}` : line;
  }

  #line({ cue, slots = {} }: Remark, insist: boolean, before = ""): string | undefined {
    const fillable = (template: string): boolean => canFill(template, slots) && !cameFrom(template, before);
    const lastUse = (template: string): number => this.s.said.findLastIndex((text) => cameFrom(template, text));
    const fresh = (template: string): boolean =>
      lastUse(template) < 0 && !this.#heard.some(({ text }) => cameFrom(template, text));
    const [own, plain] = [this.#own(cue).filter(fillable), PLAIN_LINES[cue].filter(fillable)];

    const pools = own.length === 0 ? [plain] : insist ? [own, plain] : [own];
    const pool = pools.map((lines) => lines.filter(fresh)).find(({ length }) => length > 0);
    if (pool) return fill(this.who.chance.pick(pool), slots);
    const oldest = insist ? minBy(pools.flat(), lastUse) : undefined;
    return oldest && fill(oldest, slots);
  }

  #own(cue: Cue): string[] {
    return this.who.persona.lines[cue] ?? [];
  }
}
