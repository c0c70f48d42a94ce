import { isPlainObject, omit } from "es-toolkit";
import { IDLE } from "../phrases.js";
import type { Vocabulary } from "../vocabulary.js";
import { typeNamed } from "./action.js";

/** A reply in the shape that was asked for. Its actions are yet to be read. */
export interface Written {
  thought: string;
  say: string;
  expect: string;
  actions: unknown[];
}

type Fields = Record<string, unknown>;

const SAY = /^(say|speak|talk|shout)$/i;
const SAY_PHRASE = /^(?:say|shout):? +["“]?(.*?)["”]?$/is;
const ASIDE = /^(?:to \S+ )?(?:secretly|privately|quietly|in (?:secret|private))\b|^to myself\b/i;
/** The prompt lists actions in this form, and some models answer in it: "give(Bo, 2 wood)". */
const CALL = /^(\w+)\((.*)\)$/;
const SPEECH = ["say", "speech", "dialogue"];
const WRAPPERS = ["decision", "response", "reply", "answer", "result", "output"];
const ARGUMENTS = ["args", "arguments", "params", "parameters"];

function withLowerKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withLowerKeys);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key.trim().toLowerCase(), withLowerKeys(part)]),
  );
}

const textIn = (fields: Fields, keys: string[]): string =>
  keys.map((key) => fields[key]).find((value): value is string => typeof value === "string" && value !== "") ?? "";

const isVerb = (word: string, vocabulary: Vocabulary): boolean =>
  typeNamed(word, vocabulary) !== undefined || SAY.test(word) || IDLE.test(word);

const startsWithVerb = (text: string, vocabulary: Vocabulary): boolean =>
  isVerb(text.trim().split(/[ :(]/)[0] ?? "", vocabulary);

/** An action as a phrase, or as one flat object with a type. */
function flattened(action: unknown, vocabulary: Vocabulary): unknown {
  if (typeof action === "string") {
    const text = SAY_PHRASE.exec(action)?.[1];
    if (text !== undefined) return ASIDE.test(text) ? undefined : { type: "say", text };
    return action.replace(CALL, (_, verb: string, rest: string) => `${verb} ${rest.replace(",", "")}`.trim());
  }
  if (!isPlainObject(action)) return action;
  const [key = "", ...others] = Object.keys(action);
  if (others.length === 0 && (vocabulary.rules.actions.has(key) || SAY.test(key))) {
    const value = action[key];
    if (isPlainObject(value))
      return Object.values(omit(value, ["secret"])).includes(false) ? undefined : { ...value, type: key };
    return typeof value === "string" && value ? flattened(`${key} ${value}`, vocabulary) : undefined;
  }
  if (isPlainObject(action.action) && !action.type) return flattened(action.action, vocabulary);
  const typeKey = ["type", "action", "action_type", "name"].find((one) => textIn(action, [one]));
  if (!typeKey) return undefined;
  const type = textIn(action, [typeKey]).trim();
  const nested = ARGUMENTS.map((one) => action[one]).find(isPlainObject);
  const fields = { ...omit(action, [typeKey, ...ARGUMENTS]), ...nested };
  // `{"action": "gather wood"}`. With fields beside it, the phrase alone might say less than was meant.
  const alone = Object.entries(fields).every(
    ([one, value]) => value == null || [...SPEECH, "thought", "expect"].includes(one),
  );
  const isPhrase = alone && !isVerb(type, vocabulary) && startsWithVerb(type, vocabulary);
  return isPhrase ? flattened(type, vocabulary) : { ...fields, type };
}

function isAction(action: unknown, vocabulary: Vocabulary): boolean {
  if (typeof action === "string") return startsWithVerb(action, vocabulary);
  return isPlainObject(action) && isVerb(textIn(action, ["type"]), vocabulary);
}

/** A `say` action joins the speech, unless it was meant for one pair of ears. */
function gathered(fields: Fields, listed: unknown[], vocabulary: Vocabulary): Written {
  const isSecret = (one: Fields): boolean => [one.secret, one.private].some((flag) => String(flag) === "true");
  const own = textIn(fields, SPEECH);
  // Beside an action's own fields, "secret" is about that action.
  const aside = own && isSecret(fields) && !textIn(fields, ["type", "action"]);
  const lines = aside ? [] : [own];
  const actions = [...listed, ...(aside ? [{ ...fields, type: "say" }] : [])].flatMap((action) => {
    if (!isPlainObject(action) || !SAY.test(textIn(action, ["type"]))) return [action];
    const text = textIn(action, ["text", "message", "content", ...SPEECH]);
    if (isSecret(action)) return vocabulary.rules.actions.has("whisper") ? [{ ...action, type: "whisper", text }] : [];
    if (!lines.includes(text)) lines.push(text);
    return [];
  });
  const thought = textIn(fields, ["thought", "thoughts", "reasoning"]);
  return { thought, say: lines.join(" ").trim(), expect: textIn(fields, ["expect"]), actions };
}

function shaped(value: unknown, vocabulary: Vocabulary): Written | undefined {
  const flat = (actions: unknown): unknown[] => [actions ?? []].flat().map((action) => flattened(action, vocabulary));
  if (Array.isArray(value)) {
    if (value.length === 1 && isPlainObject(value[0])) return shaped(value[0], vocabulary);
    const actions = flat(value);
    return actions.some((action) => isAction(action, vocabulary)) ? gathered({}, actions, vocabulary) : undefined;
  }
  if (!isPlainObject(value)) return undefined;
  if ("actions" in value) return gathered(value, flat(value.actions), vocabulary);
  if (typeof value.action === "object") return gathered(value, flat(value.action), vocabulary);
  const wrapped = WRAPPERS.map((key) => value[key]).find(isPlainObject);
  if (wrapped) return shaped(wrapped, vocabulary);
  const hasWords = [...SPEECH, "thought", "expect"].some((key) => key in value);
  const own = textIn(value, ["type", "action"]) ? flat(value) : [];
  return hasWords || own.some((action) => isAction(action, vocabulary)) ? gathered(value, own, vocabulary) : undefined;
}

/** The reply that a JSON value stands for, if it is one. */
export const asReply = (value: unknown, vocabulary: Vocabulary): Written | undefined =>
  shaped(withLowerKeys(value), vocabulary);
