import { attempt } from "es-toolkit";
import { Bundle, type Field, type Intent } from "../engine/decision.js";
import type { Rules } from "../engine/rules.js";
import { listItems } from "../mechanics/items.js";
import { exampleText } from "./phrases/example.js";
import { fieldsOf, parsePlan } from "./phrases.js";
import { wireName } from "./reply-schema.js";
import { Vocabulary } from "./vocabulary.js";

/** An action's `example`, read as a player's words would be. */
export function exampleOf(rules: Rules, type: string): Intent | undefined {
  const example = exampleText(rules, type);
  const people = example.replace(/".*"/, "").match(/\p{Lu}\p{Ll}+/gu) ?? [];
  const names = Object.fromEntries(people.map((name) => [name, name]));
  return attempt(() => parsePlan(example, new Vocabulary(rules, names)))[1]?.[0];
}

/** An intent as a model writes it. Facts, pledges and crews have forms of their own, which this does not give. */
export function onWire(rules: Rules, intent: Intent): Intent {
  const fields = fieldsOf(rules, intent.type);
  const written = (field: Field): unknown => {
    const goods = Bundle.safeParse(intent[field]).data;
    return goods ? listItems(goods) : intent[field];
  };
  const given = fields.filter((field) => intent[field] !== undefined);
  return { type: intent.type, ...Object.fromEntries(given.map((field) => [wireName(field, fields), written(field)])) };
}
