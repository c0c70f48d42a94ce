import type { Rules } from "../../engine/rules.js";
import { Crafting } from "../../mechanics/crafting.js";
import { Gathering } from "../../mechanics/gathering.js";
import { Land } from "../../mechanics/land/slice.js";
import { allItems, Packs } from "../../mechanics/packs/slice.js";

/** An action's example, with the world's own goods and places for any of the island's that it lacks. */
export function exampleText(rules: Rules, type: string): string {
  const example = rules.actions.get(type)?.action.example ?? type;
  const items = rules.has(Packs) ? allItems(rules) : [];
  const terrain = rules.has(Land) ? rules.settings(Land).terrain : {};
  const [first, second] = rules.has(Gathering) ? Object.keys(rules.settings(Gathering)) : items;
  const place = Object.keys(terrain).find((id) => !terrain[id]?.blocks && terrain[id]?.place !== "rest");
  const standIns: Record<string, string | undefined> = {
    wood: first,
    vine: second,
    food: first,
    water: first,
    axe: rules.has(Crafting) ? Object.keys(rules.settings(Crafting))[0] : undefined,
    forest: place,
    beach: place,
  };
  return example.replace(/\b(wood|vine|food|water|axe|forest|beach)\b/g, (word) =>
    items.includes(word) || word in terrain ? word : (standIns[word] ?? word),
  );
}
