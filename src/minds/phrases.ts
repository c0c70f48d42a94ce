import { dropWhile } from "es-toolkit";
import { UserError } from "../common/errors.js";
import { allOf, echo, oneLine, oneOf, quote } from "../common/text.js";
import { Bundle, type Field, type Intent } from "../engine/decision.js";
import type { Namer } from "../engine/events.js";
import type { Rules } from "../engine/rules.js";
import { isEmpty, listItems } from "../mechanics/items.js";
import { isFiller, type Vocabulary } from "./vocabulary.js";

const SECRETLY = /\b(secretly|in secret|secret)\b/i;
const LONGEST_NAME_IN_WORDS = 4;

export function fieldsOf(rules: Rules, type: string): Field[] {
  return Object.keys(rules.actions.get(type)?.action.args.shape ?? {}) as Field[];
}

interface Clause {
  type: string;
  words: string[];
}

const JOINER = /^(and|then|i|[,;])$/i;
export const IDLE = /^(wait|pass|rest|done|ready|none|nothing)\W*$/i;

/** Reads a player's "go to the forest, then cut wood". */
export function parsePlan(text: string, vocabulary: Vocabulary): Intent[] {
  return splitClauses(text, vocabulary).map(({ type, words }) => readClause(type, words, vocabulary));
}

function splitClauses(text: string, vocabulary: Vocabulary): Clause[] {
  const notAnAction = (word: string): UserError => {
    const actions = oneOf([...vocabulary.rules.actions.keys(), "wait"]);
    return new UserError(
      `${echo(word)} is not an action. Start each step with ${actions}. /help actions has examples.`,
    );
  };
  const clauses: Clause[] = [];
  const adverbs: string[] = [];
  let atBreak = true;
  for (const word of oneLine(text.replace(/([,;])(?=\p{L})/gu, "$1 ")).split(" ")) {
    const current = clauses.at(-1);
    const fields = fieldsOf(vocabulary.rules, current?.type ?? "");
    const bare = word.replace(/[,;.!]+$/, "");
    const type = vocabulary.actionType(bare);
    // Free text runs to the end: a whisper may well contain "and go".
    if (fields.includes("text")) current?.words.push(word);
    else if (JOINER.test(word) || (atBreak && IDLE.test(word))) {
      atBreak = true;
      continue;
    } else if (atBreak && SECRETLY.test(word)) {
      adverbs.push(bare);
      continue;
    } else if (atBreak && type)
      clauses.push({ type, words: [...adverbs.splice(0), ...(/^explore$/i.test(bare) ? [bare] : [])] });
    else if (current && (!atBreak || fields.includes("give") || fields.includes("aboard"))) current.words.push(word);
    else if (current && fields.join() === "target" && vocabulary.person(bare))
      clauses.push({ type: current.type, words: [bare] });
    else throw notAnAction(bare);
    atBreak = /[,;.]$/.test(word);
  }
  if (clauses.length === 0) throw notAnAction(text);
  return clauses;
}

/** Takes the first name out of `words`. */
function takePerson(words: string[], vocabulary: Vocabulary): string | undefined {
  for (let start = 0; start < words.length; start++) {
    for (let length = Math.min(LONGEST_NAME_IN_WORDS, words.length - start); length > 0; length--) {
      const person = vocabulary.person(words.slice(start, start + length).join(" "));
      if (!person) continue;
      words.splice(start, length);
      return person;
    }
  }
  return undefined;
}

function readClause(type: string, spoken: string[], vocabulary: Vocabulary): Intent {
  const fields = fieldsOf(vocabulary.rules, type);
  const intent: Intent = { type };
  if (fields.includes("text")) {
    const head = dropWhile(spoken, (word) => /^(to|secretly)$/i.test(word));
    const length =
      [4, 3, 2].find((count) => count < head.length && vocabulary.person(head.slice(0, count).join(" "))) ?? 1;
    return {
      type,
      target: vocabulary.target(head.slice(0, length).join(" ")),
      text: head
        .slice(length)
        .join(" ")
        .replace(/^"(.*)"$/, "$1"),
    };
  }
  const phrase = spoken.join(" ").replace(/[,;.!]+$/, "");
  if (fields.includes("secret") && SECRETLY.test(phrase)) intent.secret = true;
  const words = phrase.replace(SECRETLY, "").split(" ").filter(Boolean);
  const meaningful = (): string[] => words.filter((word) => !isFiller(word));

  if (fields.includes("aboard")) {
    const aboard: string[] = [];
    for (let person = takePerson(words, vocabulary); person; person = takePerson(words, vocabulary))
      aboard.push(person);
    const rest = meaningful().filter((word) => word.toLowerCase() !== "raft");
    return {
      type,
      aboard: [...aboard, ...rest.map((word) => (/^(alone|me|myself)$/i.test(word) ? (vocabulary.me ?? word) : word))],
    };
  }
  if (fields.includes("target")) {
    const ref = words.findIndex((word) => /^#\d+/.test(word));
    const stranger = (): string | undefined => {
      const rest = meaningful().filter((word) => !/^(it|offer|deal|invitation|invite|alliance)$/i.test(word));
      if (fields.length === 1) return rest.length > 0 ? vocabulary.target(words.join(" ")) : undefined;
      // An unknown name is passed on, so that the engine can say who is here.
      const index = words.findIndex((word) => rest.includes(word) && /^\p{L}+$/u.test(word) && !vocabulary.means(word));
      return index < 0 ? undefined : words.splice(index, 1)[0];
    };
    const number = ref < 0 ? undefined : /#\d+/.exec(words.splice(ref, 1).join(""))?.[0];
    const person = takePerson(words, vocabulary);
    intent.target = number ?? person ?? stranger();
  }
  if (fields.includes("item") && meaningful().length > 0) intent.item = vocabulary.item(meaningful().join(" "));
  if (fields.includes("give")) {
    const [give = "", want] = words.join(" ").split(/(?:^| )for /i);
    const given = vocabulary.bundle(give.replace(/\braft\b/i, "")) ?? give;
    if (typeof given === "string" || !isEmpty(given)) intent.give = given;
    if (want !== undefined) intent.want = vocabulary.bundle(want) ?? want;
  }
  return intent;
}

/** An action in the words that `parsePlan` reads. */
export function phraseOf(intent: Intent, name: Namer): string {
  const items = (value: unknown): string => listItems(Bundle.safeParse(value).data ?? {});
  const wants = items(intent.want) !== "nothing";
  const target = typeof intent.target === "string" ? name(intent.target) : "";
  const aboard = Array.isArray(intent.aboard) ? intent.aboard.map((id) => name(String(id))) : [];
  return [
    intent.secret === true && "secretly",
    intent.type,
    intent.item && target ? `${intent.item} from ${target}` : intent.item || target,
    (intent.give || wants) && items(intent.give),
    wants && `for ${items(intent.want)}`,
    aboard.length > 0 && `with ${allOf(aboard)}`,
    typeof intent.text === "string" && quote(intent.text),
  ]
    .filter(Boolean)
    .join(" ");
}
