import { Speech } from "../engine/decision.js";
import { parseCharge, parseFact } from "./facts.js";
import { tidy } from "./forms.js";
import { parsePledge } from "./pledges.js";
import type { Vocabulary } from "./vocabulary.js";

const VOW = /\bi (promise|swear|vow)\b|\b(you have|give you) my word\b/i;
const INTENTION = /^i('ll| will| won't) /i;

/** A reminder for plain speech that sounds like a claim or a promise, since it counts as neither. */
export function unjudgedHint(speech: string, vocabulary: Vocabulary): string | undefined {
  const text = Speech.parse(speech);
  const { actions } = vocabulary.rules;
  const parts = [text, ...text.split(/(?<=[.!?,;:]) /)].map(tidy);
  if (actions.has("claim") && parts.some((part) => parseFact(part, vocabulary) ?? parseCharge(part, vocabulary)))
    return 'That is only talk. Only "/act claim ..." is judged and marks maps.';
  const promises = VOW.test(text) || parts.some((part) => INTENTION.test(part) && parsePledge(part, vocabulary));
  return actions.has("promise") && promises ? 'That is only talk. Only "/act promise ..." is judged.' : undefined;
}
