import { omit } from "es-toolkit";
import { understand } from "../../engine/acting.js";
import type { Decision, Intent } from "../../engine/decision.js";
import type { Rules } from "../../engine/rules.js";

/** The fields of an action or a power that hold free text. */
export const FREE_FIELDS = ["text", "name"];

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";

export const textsOfIntent = (intent: Intent): string[] => FREE_FIELDS.map((field) => intent[field]).filter(isText);

export function textsOf({ thought, say, expect, actions }: Decision): string[] {
  return [...[thought, say, expect].filter(isText), ...actions.flatMap(textsOfIntent)];
}

/** An action that is nothing without its words, such as a whisper, goes with them. Any other goes on. */
export function withoutWords(
  rules: Rules,
  decision: Decision,
  isUnwanted: (text: string) => boolean = () => true,
): Decision {
  const drops = (value: unknown): boolean => isText(value) && isUnwanted(value);
  const kept = (text: string): string => (drops(text) ? "" : text);
  const actions = decision.actions.flatMap((intent) => {
    const dropped = FREE_FIELDS.filter((field) => drops(intent[field]));
    if (dropped.length === 0) return intent;
    const bare = { ...omit(intent, dropped), type: intent.type };
    return typeof understand(rules, bare) === "string" ? [] : bare;
  });
  return { thought: kept(decision.thought), say: kept(decision.say), expect: kept(decision.expect), actions };
}
