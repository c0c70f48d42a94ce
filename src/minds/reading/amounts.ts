import { isPlainObject } from "es-toolkit";
import type { Field, Intent } from "../../engine/decision.js";

const AMOUNTS = ["amount", "quantity", "count", "qty"];
const GOODS: Field[] = ["give", "want", "stake"];

const written = (value: unknown): string | undefined =>
  typeof value === "number" || (typeof value === "string" && !/^(null|none)?$/i.test(value))
    ? String(value).normalize("NFKC").trim()
    : undefined;

const firstOf = (source: Record<string, unknown>, keys: string[]): string | undefined =>
  keys.map((key) => written(source[key])).find(Boolean);

/** Amounts that disagree come out as "3 2 wood", which is refused. */
function counted(goods: string, amount: string | undefined): string {
  return amount === undefined || goods.startsWith(`${amount} `) ? goods : `${amount} ${goods}`;
}

/** Words for `{"item": "wood", "amount": 2}`, or for a list of goods. */
function inWords(goods: unknown): string | undefined {
  if (Array.isArray(goods)) {
    const parts = goods.map(inWords);
    return parts.every(Boolean) ? parts.join(", ") : undefined;
  }
  if (!isPlainObject(goods)) return written(goods);
  const item = firstOf(goods, ["item", "resource", "good"]);
  return item && counted(item, firstOf(goods, AMOUNTS));
}

/** For an action that has an amount. A model may put it with the item: "2 wood". */
function withOwnAmount(action: Intent): Intent {
  const [, count, item] = /^(\d+) (\p{L}.*)/u.exec(written(action.item) ?? "") ?? [];
  const given = firstOf(action, [...AMOUNTS, "price", "fee", "bid"]);
  // Two that disagree are passed on to be refused.
  const amount = count && given && count !== given ? `${count} or ${given}` : (given ?? count);
  return { ...action, amount, ...(item && { item }) };
}

/** Joins goods to an amount that was given in a field of its own. */
export function withAmounts(action: Intent, fields: Field[]): Intent {
  if (fields.includes("amount")) return withOwnAmount(action);
  const sides = GOODS.filter((field) => fields.includes(field));
  const joined = { ...action };
  const item = firstOf(action, ["item", "resource", "good"]);
  // Beside an item, a lone number under some other name is its amount: to give just one would be a guess.
  const numbers = Object.keys(action).filter(
    (key) => typeof action[key] === "number" && ![...fields, ...GOODS].some((field) => key.startsWith(field)),
  );
  const shared = firstOf(action, [...AMOUNTS, ...(item && numbers.length === 1 ? numbers : [])]);
  // In an offer the item may be what is wanted, and a deposit with no amount is of all that the raft needs.
  const itemIsGiven = sides.length === 1 && (shared !== undefined || fields.includes("target"));
  for (const field of sides) {
    const given = inWords(action[field]);
    const own = written(action[`${field}_amount`] ?? action[`${field}_quantity`]);
    if (field === "give" && item && (action.give == null ? itemIsGiven : /^\d+$/.test(given ?? "")))
      joined.give = counted(counted(item, given), own ?? shared);
    else if (given === undefined) continue;
    else if (own ?? sides.length === 1) joined[field] = counted(given, own ?? shared);
    // One amount for two sides of a deal could belong to either, so the deal is passed on to be refused.
    else joined[field] = shared && shared !== "1" && !/\d/.test(given) ? [given, shared] : given;
  }
  return joined;
}
