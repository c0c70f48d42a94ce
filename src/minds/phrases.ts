import { uniq } from "es-toolkit";
import type { Field, Intent } from "../engine/decision.js";
import { KEEP } from "../mechanics/orders/slice.js";
import { readChore, readCrew, readInvitation, readNothing } from "./phrases/chores.js";
import { type Clause, splitClauses } from "./phrases/clauses.js";
import { readEscrow, readOffer, readPromise } from "./phrases/deals.js";
import { readGeneral } from "./phrases/general.js";
import { readOrder } from "./phrases/orders.js";
import { checkSecrecy } from "./phrases/secrecy.js";
import { readAccusation, readClaim, readMessage } from "./phrases/statements.js";
import type { Vocabulary } from "./vocabulary.js";

export { fieldsOf, IDLE, isIdle } from "./phrases/clauses.js";
export { phraseOf } from "./phrases/write.js";

/** Reads a player's "go to the forest, then cut wood". */
export function parsePlan(text: string, vocabulary: Vocabulary): Intent[] {
  return readPlan(text, vocabulary).actions;
}

/** The actions, and a note on each that does more or less than its words say. */
export function readPlan(text: string, vocabulary: Vocabulary): { actions: Intent[]; notes: string[] } {
  const clauses = splitClauses(text, vocabulary);
  const actions = clauses.flatMap((clause) => {
    const intents = [readerFor(clause)(clause, vocabulary)].flat();
    for (const intent of intents) checkSecrecy(clause, intent, vocabulary.rules);
    return intents;
  });
  return { actions, notes: uniq(clauses.flatMap(({ notes }) => notes)) };
}

/** Sets of fields that have a grammar of their own, which knows more ways of putting things than the general one. */
const IDIOMS = ["", "target", "item", "give", "give target", "text", "target text"];
const WORDED: Field[] = ["fact", "deed", "want", "promise", "stake", "aboard"];

/** Whether an action is read by the general grammar. */
export function isGeneral(type: string, fields: Field[]): boolean {
  if ([KEEP, "steal", "invite"].includes(type) || fields.some((field) => WORDED.includes(field))) return false;
  const telling = fields.filter((field) => field !== "secret");
  return !IDIOMS.includes(telling.sort().join(" "));
}

/** An action's fields decide its grammar, so a new action needs no reader of its own. */
function readerFor({ type, fields }: Clause): (clause: Clause, vocabulary: Vocabulary) => Intent | Intent[] {
  if (type === KEEP) return readOrder;
  if (isGeneral(type, fields)) return readGeneral;
  if (fields.length === 0) return readNothing;
  if (fields.includes("text")) return readMessage;
  if (fields.includes("fact")) return readClaim;
  if (fields.includes("deed")) return readAccusation;
  if (fields.includes("want")) return readOffer;
  if (fields.includes("promise")) return readPromise;
  if (fields.includes("stake")) return readEscrow;
  if (fields.includes("name")) return readInvitation;
  return fields.includes("aboard") ? readCrew : readChore;
}
