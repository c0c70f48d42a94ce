import { isPlainObject } from "es-toolkit";
import { z } from "zod";
import { UserError } from "../../common/errors.js";
import { allOf, echo } from "../../common/text.js";
import { understand } from "../../engine/acting.js";
import { Decision, Intent, MAX_ACTIONS } from "../../engine/decision.js";
import type { Rules } from "../../engine/rules.js";
import type { ActorId, GameState } from "../../engine/state.js";
import { fieldsOf, isIdle, parsePlan } from "../../minds/phrases.js";
import { Vocabulary } from "../../minds/vocabulary.js";
import { forPrograms } from "./advice.js";
import { checked } from "./checked.js";

const Words = z.string().nullish();
const Written = z.strictObject({ thought: Words, say: Words, expect: Words, actions: z.unknown().optional() });
const Entry = z.union([z.string(), Intent], 'An action is a phrase such as "go forest", or an object with a "type"');

function requireSense(rules: Rules, intent: Intent): void {
  const act = understand(rules, intent);
  if (typeof act === "string") throw new UserError(rules.actions.has(intent.type) ? `${intent.type}: ${act}` : act);
}

function intentsIn(entry: string | Intent, vocabulary: Vocabulary): Intent[] {
  if (typeof entry === "string") return !entry.trim() || isIdle(entry, vocabulary) ? [] : parsePlan(entry, vocabulary);
  // Python's None comes as null.
  const given = Object.entries(entry).filter(([, value]) => value != null);
  const intent = { ...Object.fromEntries(given), type: entry.type };
  requireSense(vocabulary.rules, intent);
  // The engine drops what it does not know, so a misspelt "secret" would be played in the open.
  const known: string[] = ["type", ...fieldsOf(vocabulary.rules, intent.type)];
  const stray = Object.keys(intent).find((key) => !known.includes(key));
  if (stray) throw new UserError(`${intent.type} has no ${echo(stray)}, only ${allOf(known)}.`);
  return [intent];
}

function read(move: unknown, vocabulary: Vocabulary): Decision {
  const isWhole = isPlainObject(move) && !("type" in move);
  const { actions, thought, say, expect } = checked(Written, isWhole ? move : { actions: move });
  const entries: unknown[] = [actions ?? []].flat();
  const tooMany = new UserError(`A decision can have at most ${MAX_ACTIONS} actions.`);
  if (entries.length > MAX_ACTIONS) throw tooMany;
  const intents = entries.flatMap((entry) => intentsIn(checked(Entry, entry), vocabulary));
  if (intents.length > MAX_ACTIONS) throw tooMany;
  for (const intent of intents) requireSense(vocabulary.rules, intent);
  return Decision.parse({ thought: thought ?? "", say: say ?? "", expect: expect ?? "", actions: intents });
}

/** Throws for what is no move at all. One that the rules forbid is played, and refused as a model's would be. */
export function readMove(rules: Rules, { names, turn }: GameState, actor: ActorId, move: unknown): Decision {
  try {
    return read(move, new Vocabulary(rules, names, actor, turn));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${actor}: ${forPrograms(error.message)}`) : error;
  }
}
