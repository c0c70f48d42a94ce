import type { Rules } from "../engine/rules.js";

/** For what every agent of a game needs on every turn, and is the same each time. */
export function perRules<Value>(make: (rules: Rules) => Value): (rules: Rules) => Value {
  const made = new WeakMap<Rules, Value>();
  return (rules) => {
    if (!made.has(rules)) made.set(rules, make(rules));
    return made.get(rules) as Value;
  };
}
