import type { Field } from "../engine/decision.js";
import type { Rules } from "../engine/rules.js";
import { kindsAllowed } from "../engine/turn.js";
import type { View } from "../engine/view.js";
import { fieldsOf } from "./phrases.js";

const TEXT = { type: "string" };

function strictObject(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** One flat action shape with nullable fields: a tenth the size of a union, and legal in every strict mode. */
export function replySchema(rules: Rules, phase: View["phase"]): Record<string, unknown> {
  const types = [...rules.actions.values()].flatMap(({ action }) =>
    kindsAllowed(phase).includes(action.kind) ? action.type : [],
  );
  const wireType = (field: Field): object => ({ type: [field === "secret" ? "boolean" : "string", "null"] });
  const fields = types.flatMap((type) => fieldsOf(rules, type)).map((field) => [field, wireType(field)]);
  const action = strictObject({ type: { type: "string", enum: types }, ...Object.fromEntries(fields) });
  return strictObject({ thought: TEXT, say: TEXT, actions: { type: "array", items: action }, expect: TEXT });
}
