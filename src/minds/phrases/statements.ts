import { dropWhile } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import type { Intent } from "../../engine/decision.js";
import { ALLIES } from "../../mechanics/alliances/slice.js";
import { FACT_FORMS, parseFact, parseWrong } from "../facts.js";
import { EVERYBODY, type Vocabulary } from "../vocabulary.js";
import { type Clause, unreadable, withoutSecrecy } from "./clauses.js";
import { nameAt, takeName, unquote, wordsOf } from "./people.js";

const PUBLIC = 'Everyone would hear that. To tell just one castaway, write it like "claim to Bo that Ilya stole".';
const CHARGES = ["theft", "sabotage", "lying", "breaking a promise", "betrayal"];

/** Takes "to Bo" or "from Ilya" off the start. At the end, as in "I never lied to Bo", it would be part of the fact. */
function takeParty(words: string[], preposition: string, lookup: (name: string) => string | undefined) {
  const found = words[0]?.toLowerCase() === preposition ? nameAt(words, 1, lookup) : undefined;
  if (found) words.splice(0, found.length + 1);
  return found?.id;
}

export function readClaim(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type, fields } = clause;
  const { text, secret } = withoutSecrecy(clause);
  const words = wordsOf(text);
  const teller = (): string | undefined =>
    fields.includes("via") ? takeParty(words, "from", (name) => vocabulary.teller(name)) : undefined;
  const early = teller();
  const listener = takeParty(words, "to", (name) => vocabulary.listener(name));
  const via = early ?? teller();
  const target = listener === EVERYBODY ? undefined : listener;

  const fact = parseFact(words.join(" "), vocabulary);
  if (!fact) {
    const forms = FACT_FORMS.map((form) => `${type} ${form}`);
    const parties = `"to Bo" or "to allies"${fields.includes("via") ? ', and "from Ilya",' : ""}`;
    throw unreadable(clause, forms, `You can put ${parties} before the fact. For anything else, use /say.`);
  }
  if (secret && !target) throw new UserError(PUBLIC);
  return { type, fact, ...(target && { target }), ...(via && { via }) };
}

export function readAccusation(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type } = clause;
  const { text, secret } = withoutSecrecy(clause);
  const words = wordsOf(text);
  const target = takeName(words, (name) => vocabulary.person(name));
  const deed = parseWrong(words.join(" ").replace(/^(of|for) /i, ""));
  if (secret) throw new UserError(PUBLIC);
  if (target && deed) return { type, target, deed };
  const forms = CHARGES.map((charge) => `${type} Bo of ${charge}`);
  throw unreadable(clause, forms);
}

/** A whisper to one's allies is a huddle. */
export function asHuddle(intent: Intent, { rules }: Vocabulary): Intent {
  const { type, target, text } = intent;
  return type === "whisper" && target === ALLIES && rules.actions.has("huddle") ? { type: "huddle", text } : intent;
}

/** Free text, after whoever is to hear it. */
export function readMessage({ type, fields, words }: Clause, vocabulary: Vocabulary): Intent {
  if (fields.includes("target")) {
    const head = dropWhile(words, (word) => /^(to|secretly)$/i.test(word));
    const found = nameAt(head.slice(0, Math.max(1, head.length - 1)), 0, (name) => vocabulary.listener(name));
    const target = found?.id ?? vocabulary.target(head[0] ?? "");
    return asHuddle({ type, target, text: unquote(head.slice(found?.length ?? 1).join(" ")) }, vocabulary);
  }
  if (type !== "ask") return { type, text: unquote(words.join(" ")) };
  if (nameAt(words, 0, (name) => vocabulary.listener(name)))
    throw new UserError('Questions go to the host, in public: "ask the host ...". To ask a castaway, whisper or /say.');
  return { type, text: unquote(words.join(" ").replace(/^(the )?host\b[,:]? ?/i, "")) };
}
