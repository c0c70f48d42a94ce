import { isEmpty } from "../mechanics/items.js";
import { Pledge } from "../mechanics/promises/pledge.js";
import { type Form, readForms, TILE, tidy, whole } from "./forms.js";
import { limitPassed } from "./limits.js";
import { numberIn, type Vocabulary } from "./vocabulary.js";

export const PLEDGE_FORMS = [
  "3 wood by turn 12",
  "deposit 4 vine",
  "build 6",
  "be at D4 on turn 12",
  "a seat",
  "no harm until turn 12",
];

const THEM = "(?: (?:you|him|her|them|me))?";
const RAFT = "(?:(?:the|my|our|your|his|her|their) )?raft";
const NEVER = "(?:(?:that )?(?:i )?won't|(?:not|never)(?: to)?)";
const HARM = `(?:(?:harm|rob|steal from)${THEM}|steal|sabotage(?:${THEM}| (?:your|his|her|their) raft))`;

function goods(kind: string, text: string | undefined, vocabulary: Vocabulary): object | undefined {
  const items = vocabulary.knownBundle(text ?? "");
  return items && !isEmpty(items) ? { kind, items } : undefined;
}

const FORMS: Form<object, Vocabulary>[] = [
  [whole(`(?:(?:give|save)${THEM} )?(?:an? |one |1 |the )?seat(?: (?:on|in) ${RAFT})?`), () => ({ kind: "seat" })],
  [whole(`(?:do${THEM} )?no harm|peace|${NEVER} ${HARM}(?: or ${HARM})?`), () => ({ kind: "peace" })],
  [whole(`(?:be|meet${THEM}) at ${TILE}`), ({ at }) => ({ kind: "meet", at })],
  [whole(String.raw`(?:build (?<work>\S+)(?: work)?)`), ({ work = "" }) => ({ kind: "build", work: numberIn(work) })],
  [whole(String.raw`(?:do )?(?<work>\S+) work`), ({ work = "" }) => ({ kind: "build", work: numberIn(work) })],
  [whole("deposit (?<items>.+)"), ({ items }, vocabulary) => goods("deposit", items, vocabulary)],
  [whole(`(?:(?:give|send|pay)${THEM} )?(?<items>.+)`), ({ items }, vocabulary) => goods("give", items, vocabulary)],
];

const LASTING = /^(until|till|through|for) /i;
/** "Within the next 3 turns". */
const LONGEST_DEADLINE_IN_WORDS = 5;

/** Cuts the deadline off the end. */
function splitDeadline(text: string, vocabulary: Vocabulary): { what: string; when?: string; due?: number } {
  for (const { index } of [...text.matchAll(/ /g)].slice(-LONGEST_DEADLINE_IN_WORDS)) {
    const when = text.slice(index + 1);
    const due = vocabulary.when(when);
    if (due !== undefined) return { what: tidy(text.slice(0, index)), when, due };
  }
  return { what: text };
}

/** Peace lasts until its deadline, and the rest is done by it: "3 wood for 3 turns" is some other promise. */
function fits({ kind }: Pledge, when: string): boolean {
  if (kind === "peace") return LASTING.test(when) || /^(by |today|tonight|this turn)/i.test(when);
  // A meeting is judged on that one night.
  if (kind === "meet" && /^(by|within) /i.test(when)) return false;
  return kind === "seat" || !LASTING.test(when);
}

/** The pledge that the whole text states, or undefined. No word is passed over, since it may be a condition. */
export function parsePledge(text: string, vocabulary: Vocabulary): Pledge | undefined {
  if (limitPassed(text)) return undefined;
  const { what, when, due } = splitDeadline(tidy(text).replace(/^(to|(that )?i(?:'ll| will)) /i, ""), vocabulary);
  const pledge = Pledge.safeParse(readForms(FORMS, what, vocabulary)).data;
  if (!pledge || when === undefined) return pledge;
  return fits(pledge, when) ? { ...pledge, due } : undefined;
}
