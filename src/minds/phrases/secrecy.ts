import { UserError } from "../../common/errors.js";
import { allOf } from "../../common/text.js";
import type { Intent } from "../../engine/decision.js";
import type { Rules } from "../../engine/rules.js";
import { type Clause, fieldsOf, withoutSecrecy } from "./clauses.js";

/** These are hidden as far as they can be, without being asked. */
const HIDDEN = ["whisper", "huddle", "steal", "sabotage"];
/** These are as secret as the offer that they answer. */
export const REPLIES = ["accept", "decline", "counter"];

export function canBeSecret(rules: Rules, { type, target }: Intent): boolean {
  const fields = fieldsOf(rules, type);
  return HIDDEN.includes(type) || fields.includes("secret") || (fields.includes("fact") && target !== undefined);
}

/** In a message or a name, "secret" is only a word, unless "secretly" stands at the edge of it. */
function asksSecrecy(clause: Clause, { name, text }: Intent): boolean {
  if (name === undefined && text === undefined) return withoutSecrecy(clause).secret;
  const typed = clause.words.join(" ");
  const around = name === undefined ? typed : typed.replace(/ (as|called|named|to|into) .*/i, "");
  const edge = /^(secretly|privately)\b| (secretly|privately|in secret|in private)[,;.!]*$/i;
  return clause.secret || edge.test(typed) || edge.test(around);
}

/** Refuses a step that was meant to be hidden and would not be. */
export function checkSecrecy(clause: Clause, intent: Intent, rules: Rules): void {
  if (!asksSecrecy(clause, intent) || canBeSecret(rules, intent)) return;
  const able = [...rules.actions.keys()].filter((type) => fieldsOf(rules, type).includes("secret"));
  const why = REPLIES.includes(intent.type)
    ? "An answer is secret only if the offer was."
    : `That works with ${allOf([...able, "a claim to one listener"])}.`;
  throw new UserError(`"${intent.type}" cannot be made secret. ${why} Leave out "secretly" to do it anyway.`);
}
