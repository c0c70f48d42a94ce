import { isEmpty } from "../mechanics/items.js";
import { Pledge } from "../mechanics/promises/pledge.js";
import { type Form, readForms, TILE, tidy, whole } from "./forms.js";
import { numberIn, type Vocabulary } from "./vocabulary.js";

export const PLEDGE_FORMS = [
  "3 wood by turn 12",
  "deposit 4 vine by turn 12",
  "build 6 by turn 12",
  "be at D4 on turn 12",
  "a seat by turn 12",
  "no harm until turn 12",
];

const THEM = "(?: (?:you|him|her|them|me))?";
const RAFT = "(?:(?:the|my|our|your|his|her|their) )?raft";

function goods(kind: string, text: string | undefined, vocabulary: Vocabulary): object | undefined {
  const items = vocabulary.knownBundle(text ?? "");
  return items && !isEmpty(items) ? { kind, items } : undefined;
}

const FORMS: Form<object, Vocabulary>[] = [
  [whole(`(?:(?:give|save)${THEM} )?(?:an? |one |1 |the )?seat(?: (?:on|in) ${RAFT})?`), () => ({ kind: "seat" })],
  [whole(`(?:do${THEM} )?no harm|peace|not to harm${THEM}`), () => ({ kind: "peace" })],
  [whole(`(?:be|meet${THEM}) at ${TILE}`), ({ at }) => ({ kind: "meet", at })],
  [whole(String.raw`(?:build (?<work>\S+)(?: work)?)`), ({ work = "" }) => ({ kind: "build", work: numberIn(work) })],
  [whole(String.raw`(?:do )?(?<work>\S+) work`), ({ work = "" }) => ({ kind: "build", work: numberIn(work) })],
  [whole("deposit (?<items>.+)"), ({ items }, vocabulary) => goods("deposit", items, vocabulary)],
  [whole(`(?:(?:give|send|pay)${THEM} )?(?<items>.+)`), ({ items }, vocabulary) => goods("give", items, vocabulary)],
];

/** Cuts the deadline off the end. */
export function splitDeadline(text: string, vocabulary: Vocabulary): [rest: string, due: number | undefined] {
  for (const { index } of text.matchAll(/ /g)) {
    const due = vocabulary.when(text.slice(index));
    if (due !== undefined) return [tidy(text.slice(0, index)), due];
  }
  return [text, undefined];
}

/** The pledge that the whole text states, or undefined. No word is passed over, since it may be a condition. */
export function parsePledge(text: string, vocabulary: Vocabulary): Pledge | undefined {
  const [what, due] = splitDeadline(tidy(text).replace(/^(to|(that )?i(?:'ll| will)) /i, ""), vocabulary);
  const pledge = readForms(FORMS, what, vocabulary);
  return Pledge.safeParse({ ...pledge, ...(due !== undefined && { due }) }).data;
}
