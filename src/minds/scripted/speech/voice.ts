import { escapeRegExp, memoize, upperFirst } from "es-toolkit";
import { Spoke, Whispered } from "../../../mechanics/talk.js";
import type { Character } from "../character.js";
import type { Situation } from "../situation.js";
import { type Cue, PLAIN_LINES, type Remark, type Slots } from "./cues.js";

const PLACEHOLDER = /\{(\w+)\}/g;

/** Matches a template with its blanks filled in. */
const patternOf = memoize(
  (template: string) =>
    new RegExp(
      `^${template
        .split(/\{\w+\}/)
        .map(escapeRegExp)
        .join(".+")}$`,
      "i",
    ),
);
const cameFrom = (template: string, text: string): boolean => patternOf(template).test(text);

/** Fits each value to its place: "my axe" for "my the axe", and a capital to open a sentence if the line uses any. */
function fill(template: string, slots: Slots): string {
  return template.replace(PLACEHOLDER, (_, key: string, at: number) => {
    const [value = "", before] = [slots[key], template.slice(0, at)];
    if (key === "other") return value;
    if (/\b(my|your|mere) $/i.test(before)) return value.replace(/^the /, "");
    return /\p{Lu}/u.test(template) && /(^|[.!?] )$/.test(before) ? upperFirst(value) : value;
  });
}

/** Turns remarks into one persona's words. */
export class Voice {
  readonly #said: { text: string; turn: number }[];

  constructor(
    s: Situation,
    private readonly who: Character,
  ) {
    this.#said = [...s.lately(Spoke), ...s.lately(Whispered)].filter(({ actor }) => actor === s.me);
  }

  /** Whether `text` is one of this persona's lines for a cue. */
  isLine(cue: Cue, text: string): boolean {
    return [...this.#own(cue), ...PLAIN_LINES[cue]].some((template) => cameFrom(template, text));
  }

  saidLately(cue: Cue): boolean {
    return this.#said.some(({ text }) => this.isLine(cue, text));
  }

  /** A line not used lately. When there is none, silence is better than a repeat, unless someone is waiting. */
  word({ cue, slots = {} }: Remark, insist = false): string | undefined {
    const fillable = (template: string): boolean =>
      [...template.matchAll(PLACEHOLDER)].every(([, key = ""]) => slots[key]);
    const fresh = (template: string): boolean => !this.#said.some(({ text }) => cameFrom(template, text));
    const [own, plain] = [this.#own(cue).filter(fillable), PLAIN_LINES[cue].filter(fillable)];
    const usual = own.length > 0 ? own : plain;
    const pools = [usual.filter(fresh), ...(insist ? [plain.filter(fresh), usual] : [])];
    const pool = pools.find(({ length }) => length > 0);
    return pool && fill(this.who.chance.pick(pool), slots);
  }

  #own(cue: Cue): string[] {
    return this.who.persona.lines[cue] ?? [];
  }
}
