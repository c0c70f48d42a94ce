import { dropWhile, uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { type Intent, MAX_ACTIONS } from "../../engine/decision.js";
import { ALLIES } from "../../mechanics/alliances/slice.js";
import { bareCharge, FACT_FORMS, parseCharge, parseFact, parseWrong } from "../facts.js";
import { unjudgedHint } from "../hints.js";
import { EVERYBODY, type Vocabulary } from "../vocabulary.js";
import { type Clause, unreadable, withoutSecrecy } from "./clauses.js";
import { nameAt, unquote, wordsOf } from "./people.js";

const PUBLIC = 'Everyone would hear that. To tell just one castaway, write it like "claim to Bo that Ilya stole".';
const NO_PARTICULARS = "A charge names only the kind of deed, so what was taken or who was wronged is left out.";
const CHARGES = ["theft", "sabotage", "lying", "breaking a promise", "betrayal"];

/** Takes "to Bo" or "from Ilya" off the start. */
function takeParty(words: string[], preposition: string, lookup: (name: string) => string | undefined) {
  const found = words[0]?.toLowerCase() === preposition ? nameAt(words, 1, lookup) : undefined;
  if (found) words.splice(0, found.length + 1);
  return found?.id;
}

/** Takes "to Bo" off the end, unless it is whom someone lied to. */
function takeLastListener(words: string[], vocabulary: Vocabulary): string | undefined {
  const at = words.findLastIndex((word) => /^to$/i.test(word));
  if (at < 1 || /^(lied?|lying)$/i.test(words[at - 1] ?? "")) return undefined;
  const listener = vocabulary.listener(words.slice(at + 1).join(" "));
  if (listener) words.splice(at);
  return listener;
}

export function readClaim(clause: Clause, vocabulary: Vocabulary): Intent {
  const { type, fields } = clause;
  const { text, secret } = withoutSecrecy(clause);
  const words = wordsOf(text);
  const teller = (): string | undefined =>
    fields.includes("via") ? takeParty(words, "from", (name) => vocabulary.teller(name)) : undefined;
  const early = teller();
  const listener = takeParty(words, "to", (name) => vocabulary.listener(name)) ?? takeLastListener(words, vocabulary);
  const via = early ?? teller();
  const target = listener === EVERYBODY ? undefined : listener;

  const stated = words.join(" ");
  const exact = parseFact(stated, vocabulary);
  // In "gossip Vesper stole from Ilya", Ilya may be the teller.
  const unclear = fields.includes("via") && !via && / from /i.test(stated);
  const fact = exact ?? (unclear ? undefined : parseCharge(stated, vocabulary));
  if (!exact) clause.notes.push(NO_PARTICULARS);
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
  // A later name is the victim's: "of lying to Bo".
  const accused = nameAt(words, 0, (name) => vocabulary.person(name));
  const charge = words
    .slice(accused?.length)
    .join(" ")
    .replace(/^(of|for) /i, "");
  const deed = parseWrong(bareCharge(charge, vocabulary) ?? charge);
  if (!parseWrong(charge)) clause.notes.push(NO_PARTICULARS);
  if (secret) throw new UserError(PUBLIC);
  if (accused && deed) return { type, target: accused.id, deed };
  const forms = CHARGES.map((charge) => `${type} Bo of ${charge}`);
  throw unreadable(clause, forms, accused ? "" : "Name the accused first.");
}

/** A whisper to one's allies is a huddle. */
export function asHuddle(intent: Intent, { rules }: Vocabulary): Intent {
  const { type, target, text } = intent;
  return type === "whisper" && target === ALLIES && rules.actions.has("huddle") ? { type: "huddle", text } : intent;
}

/** Takes "Bo", "Bo and Ilya" or "Bo, Ilya and Vesper" off the start. The last word is always the message. */
function takeListeners(clause: Clause, words: string[], vocabulary: Vocabulary): string[] {
  const next = () => nameAt(words.slice(0, Math.max(1, words.length - 1)), 0, (name) => vocabulary.listener(name));
  const unclear = (): UserError =>
    unreadable(
      clause,
      [`${clause.type} Bo and Ilya hello`, `${clause.type} Bo: Ilya is lying`],
      "Say who is to hear it.",
    );
  const listeners: string[] = [];
  let joined = false;
  for (let found = next(); found; found = next()) {
    if (listeners.length === MAX_ACTIONS)
      throw new UserError(`A ${clause.type} can name at most ${MAX_ACTIONS} listeners. To reach everyone, use /say.`);
    listeners.push(found.id);
    const last = words.splice(0, found.length).at(-1) ?? "";
    if (!last.endsWith(":") && /^(and|&)$/i.test(words[0] ?? "")) {
      words.shift();
      joined = true;
      if (!next()) throw unclear();
    } else if (joined || !last.endsWith(",")) break;
  }
  // "Bo, Ilya is lying" may be for one listener or for two.
  if (listeners.length > 1 && !joined) throw unclear();
  return listeners.length > 0 ? uniq(listeners) : [vocabulary.target(words.shift() ?? "")];
}

/** Free text, after whoever is to hear it. */
export function readMessage(clause: Clause, vocabulary: Vocabulary): Intent[] {
  const { type, fields } = clause;
  if (type === "ask") return [readQuestion(clause, vocabulary)];
  const addressed = fields.includes("target");
  const words = dropWhile(clause.words, (word) => addressed && /^(to|secretly)$/i.test(word));
  const listeners = addressed ? takeListeners(clause, words, vocabulary) : undefined;
  const text = unquote(words.join(" "));
  const hint = unjudgedHint(text, vocabulary);
  if (hint) clause.notes.push(hint);
  return listeners?.map((target) => asHuddle({ type, target, text }, vocabulary)) ?? [{ type, text }];
}

function readQuestion({ type, words }: Clause, vocabulary: Vocabulary): Intent {
  if (nameAt(words, 0, (name) => vocabulary.listener(name)))
    throw new UserError('Questions go to the host, in public: "ask the host ...". To ask a castaway, whisper or /say.');
  return { type, text: unquote(words.join(" ").replace(/^(the )?host\b[,:]? ?/i, "")) };
}
