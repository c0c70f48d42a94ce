import type { Bundle } from "../../engine/decision.js";
import type { Setup } from "../../engine/mechanic.js";
import { Crafting, craftTag, type Recipe, recipeOf } from "../crafting.js";
import { Gathering, gatherTag } from "../gathering.js";
import { amountOf, itemsIn, minus, plus } from "../items.js";
import { allRoles, mayDo } from "./roles.js";

export const times = (bundle: Bundle, factor: number): Bundle =>
  plus(Object.fromEntries(itemsIn(bundle).map((item) => [item, amountOf(bundle, item) * factor])), {});

/** The terrain on which someone with these roles can gather the item. */
export function sourceFor(setup: Setup, roles: string[], item: string): string | undefined {
  const source = setup.has(Gathering) && Object.hasOwn(setup.settings(Gathering), item);
  return source && mayDo(setup, roles, gatherTag(item)) ? setup.settings(Gathering)[item]?.from : undefined;
}

export function recipeFor(setup: Setup, roles: string[], item: string): Recipe | undefined {
  return setup.has(Crafting) && mayDo(setup, roles, craftTag(item)) ? recipeOf(setup, item) : undefined;
}

export const canMake = (setup: Setup, roles: string[], item: string): boolean =>
  Boolean(sourceFor(setup, roles, item) ?? recipeFor(setup, roles, item));

export const everyRole = (setup: Setup): string[] => allRoles(setup).map(({ name }) => name);

export interface Shortfall {
  /** What must come from someone else. */
  outside: Bundle;
  /** What they can gather themselves. */
  raw: Bundle;
  /** The items that they would have to craft. */
  crafted: string[];
  /** How many times each would be crafted. */
  batches: Bundle;
  /** What is left of the stock. */
  stock: Bundle;
}

/** What someone with these roles and this stock lacks to have the `wanted` items. */
export function shortfall(setup: Setup, roles: string[], wanted: Bundle, stock: Bundle): Shortfall {
  const short: Shortfall = { outside: {}, raw: {}, crafted: [], batches: {}, stock };
  const tools = new Set<string>();
  const need = (item: string, count: number, within: string[]): void => {
    const lack = count - amountOf(short.stock, item);
    short.stock = minus(short.stock, { [item]: count });
    if (lack <= 0) return;
    const recipe = within.includes(item) ? undefined : recipeFor(setup, roles, item);
    if (sourceFor(setup, roles, item)) short.raw = plus(short.raw, { [item]: lack });
    else if (!recipe) short.outside = plus(short.outside, { [item]: lack });
    else {
      const { needs, makes, tool } = recipe;
      short.crafted.push(item);
      const batches = Math.ceil(lack / makes);
      short.batches = plus(short.batches, { [item]: batches });
      if (tool && !tools.has(tool)) {
        tools.add(tool);
        need(tool, 1, [...within, item]);
      }
      for (const input of itemsIn(needs)) need(input, amountOf(needs, input) * batches, [...within, item]);
      short.stock = plus(short.stock, { [item]: batches * makes - lack });
    }
  };
  for (const item of itemsIn(wanted)) need(item, amountOf(wanted, item), []);
  return short;
}
