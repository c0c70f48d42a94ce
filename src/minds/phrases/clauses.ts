import { UserError } from "../../common/errors.js";
import { echo, oneLine, oneOf } from "../../common/text.js";
import type { Field } from "../../engine/decision.js";
import type { Rules } from "../../engine/rules.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import { LONGEST_PLAN, limitPassed } from "../limits.js";
import type { Vocabulary } from "../vocabulary.js";
import { exampleText } from "./example.js";
import { notAnAction } from "./unknown-verb.js";

export const IDLE = /^(wait|pass|rest|done|ready|none|nothing)\W*$/i;
const JOINER = /^(and|then|[,;])$/i;
const SECRETLY = /^(secretly|secret|privately)$/i;
const ANSWERS = new Map(Object.entries({ yes: "accept", no: "decline" }));
const WORD = /["“][^"”]*["”][,;.]*|[^\s,;]+[,;]*|[,;]/g;
/** A clause with one of these goes on past a comma or an "and", until the next verb. */
const LONG_FIELDS: Field[] = ["give", "aboard", "stake", "fact", "deed"];

export function fieldsOf(rules: Rules, type: string): Field[] {
  return Object.keys(rules.actions.get(type)?.action.args.shape ?? {}) as Field[];
}

export function isRequired(rules: Rules, type: string, field: Field): boolean {
  return rules.actions.get(type)?.action.args.shape[field]?.safeParse(undefined).success === false;
}

/** Whether the words ask for no work. A world may have an action called "rest". */
export const isIdle = (text: string, vocabulary: Vocabulary): boolean =>
  IDLE.test(text) && !vocabulary.actionType(text.replace(/\W+$/, ""));

/** One step of a plan: its action, and the words after the verb. */
export interface Clause {
  type: string;
  /** As it was typed: "swap" asks for more than "offer" does. */
  verb: string;
  fields: Field[];
  words: string[];
  secret: boolean;
  /** What the player must be told of how it was read. */
  notes: string[];
  /** Shown in place of a reader's own forms, which speak of the island. */
  example?: string;
}

export function unreadable({ verb, words, example }: Clause, forms: string[], hint = ""): UserError {
  const examples = oneOf((example ? [example] : forms).map((form) => `"${form}"`));
  return new UserError(`${echo([verb, ...words].join(" "))} cannot be read. Write it like ${examples}. ${hint}`.trim());
}

const planTooLong = (): UserError =>
  new UserError(`That is too long. A plan can have at most ${LONGEST_PLAN} characters before a whisper. Shorten it.`);

function checkLength({ verb, words }: Clause): void {
  const step = [verb, ...words].join(" ");
  const limit = limitPassed(step.replace(/[,;]$/, ""));
  if (limit) throw new UserError(`${echo(step)} is too long. One step can have at most ${limit}. Shorten it.`);
}

const isNaming = ({ fields, words }: Clause): boolean =>
  fields.includes("name") && words.some((word) => /^(as|called|named)$/i.test(word)) && !/[,;]$/.test(words.join(""));

export function splitClauses(text: string, vocabulary: Vocabulary): Clause[] {
  const line = oneLine(text);
  const clauses: Clause[] = [];
  let joiners: string[] = [];
  let secret = false;
  let atBreak = true;
  const start = (type: string, verb: string, words: string[]): Clause => {
    const { rules } = vocabulary;
    const example = rules.has(Rafts) ? undefined : exampleText(rules, type);
    const clause = { type, verb, fields: fieldsOf(rules, type), words, secret, notes: [], example };
    clauses.push(clause);
    secret = false;
    return clause;
  };

  for (const { 0: word, index } of line.slice(0, LONGEST_PLAN + 1).matchAll(WORD)) {
    if (index + word.length > LONGEST_PLAN) throw planTooLong();
    const current = clauses.at(-1);
    const bare = word.replace(/[,;.!:]+$/, "");
    if (JOINER.test(word) || (atBreak && (isIdle(word, vocabulary) || /^i$/i.test(word)))) {
      joiners.push(word);
      atBreak = true;
      continue;
    }
    const staking = /^stake$/i.test(bare) && current?.fields.includes("promise");
    const goesOn = current && (isNaming(current) || current.fields.some((field) => LONG_FIELDS.includes(field)));
    // The "no" of "a seat and no harm" answers nothing.
    const verb = (!goesOn && ANSWERS.get(bare.toLowerCase())) || bare;
    const type = atBreak && !staking ? vocabulary.actionType(verb) : undefined;
    if (atBreak && SECRETLY.test(bare)) secret = true;
    else if (type) {
      const clause = start(type, bare, /^explore$/i.test(bare) ? [bare] : []);
      if (clause.fields.includes("text")) {
        // Free text runs to the end: a whisper may well contain "and go".
        clause.words = line.slice(index + word.length).match(/\S+/g) ?? [];
        break;
      }
    } else if (!current) throw notAnAction(bare, vocabulary);
    else if (!atBreak || goesOn) {
      current.words.push(...joiners, word);
    } else if (/^target(,name)?$/.test(current.fields.join()) && vocabulary.person(bare))
      start(current.type, current.verb, [word]);
    else throw notAnAction(bare, vocabulary);
    joiners = [];
    atBreak = (atBreak && SECRETLY.test(bare)) || /[,;.]$/.test(word);
  }
  const last = clauses.at(-1);
  if (!last) throw notAnAction(text, vocabulary);
  if (line.length > LONGEST_PLAN && !last.fields.includes("text")) throw planTooLong();
  // "Seats Bo and I".
  if (last.fields.includes("aboard")) last.words.push(...joiners.filter((word) => /^i$/i.test(word)));
  for (const clause of clauses) if (!clause.fields.includes("text")) checkLength(clause);
  // "Give Bo 1 wood, secretly".
  last.secret ||= secret;
  return clauses;
}

/** The clause's words as one text, less any that ask for secrecy. */
export function withoutSecrecy({ words, secret }: Clause): { text: string; secret: boolean } {
  const spoken = words.join(" ");
  const text = spoken.replace(/(?:^| )(?:secretly|privately|in secret|in private|secret)\b/i, "");
  return { text: text.trim().replace(/[,;.! ]+$/, ""), secret: secret || text !== spoken };
}
