import { sum } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { Bundle } from "../engine/decision.js";

export const amountOf = (bundle: Bundle, item: string): number =>
  Object.hasOwn(bundle, item) ? (bundle[item] ?? 0) : 0;
export const sizeOf = (bundle: Bundle): number => sum(Object.values(bundle));
export const isEmpty = (bundle: Bundle): boolean => sizeOf(bundle) === 0;

function mapAmounts(items: string[], amount: (item: string) => number): Bundle {
  const bundle: Bundle = {};
  for (const item of items) {
    const count = amount(item);
    if (count > 0) bundle[item] = count;
  }
  return bundle;
}

// Each result lists its items in a fixed order, because a database may reorder the keys of a stored state.
export function plus(a: Bundle, b: Bundle): Bundle {
  return mapAmounts(itemsIn({ ...a, ...b }), (item) => amountOf(a, item) + amountOf(b, item));
}

/** What is left of `a` without `b`; never below nothing. */
export function minus(a: Bundle, b: Bundle): Bundle {
  return mapAmounts(itemsIn(a), (item) => amountOf(a, item) - amountOf(b, item));
}

export function overlap(a: Bundle, b: Bundle): Bundle {
  return mapAmounts(itemsIn(a), (item) => Math.min(amountOf(a, item), amountOf(b, item)));
}

export function only(bundle: Bundle, items: string[]): Bundle {
  return mapAmounts(itemsIn(bundle), (item) => (items.includes(item) ? amountOf(bundle, item) : 0));
}

export function itemsIn(bundle: Bundle): string[] {
  const items = Object.keys(bundle);
  // Most bundles are in order already, and checking costs far less than sorting.
  return items.every((item, index) => index === 0 || (items[index - 1] as string) < item) ? items : items.sort();
}

const UNCOUNTABLE = new Set([
  "wood",
  "vine",
  "food",
  "water",
  "grain",
  "fish",
  "ore",
  "clay",
  "flint",
  "coal",
  "flour",
  "iron",
  "sand",
  "salt",
  "wool",
  "gold",
  "wax",
]);
const IRREGULAR: Record<string, string> = { knife: "knives", loaf: "loaves", leaf: "leaves" };

export function pluralOf(item: string): string {
  if (UNCOUNTABLE.has(item)) return item;
  if (Object.hasOwn(IRREGULAR, item)) return `${IRREGULAR[item]}`;
  return /(s|x|ch|sh)$/.test(item) ? `${item}es` : `${item.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}

export function listItems(bundle: Bundle): string {
  const parts = itemsIn(bundle).map((item) => `${bundle[item]} ${bundle[item] === 1 ? item : pluralOf(item)}`);
  return parts.length > 0 ? allOf(parts) : "nothing";
}
