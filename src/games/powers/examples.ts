import type { Rules } from "../../engine/rules.js";
import { listItems } from "../../mechanics/items.js";
import { changeableTerrain } from "../../mechanics/land/reshape.js";
import { Land } from "../../mechanics/land/slice.js";
import { Packs } from "../../mechanics/packs/slice.js";
import { Trade } from "../../mechanics/trade/slice.js";

// What a host could type, with the things that this world has.

const terrainOf = (rules: Rules) => (rules.has(Land) ? rules.settings(Land).terrain : {});
const hasWreck = (rules: Rules): boolean => "wreck" in terrainOf(rules) && "beach" in terrainOf(rules);

export function goalExamples(rules: Rules): string[] {
  if (hasWreck(rules))
    return [
      "reach the north beach",
      "hold 4 wood",
      "bring 3 food to the wreck",
      "make a trade for 2 pearls in 3 turns",
    ];
  const [good] = rules.has(Packs) ? rules.settings(Packs).goods : [];
  return [
    "reach C4",
    ...(good ? [`hold ${listItems({ [good]: 4 })}`, `bring ${listItems({ [good]: 3 })} to C4`] : []),
    ...(rules.has(Trade) ? ["make a trade in 3 turns"] : []),
  ];
}

export function wishExamples(rules: Rules): string[] {
  if (hasWreck(rules))
    return [
      "put a spring north of the wreck",
      "turn C4 and C5 into forest",
      "burn the jungle",
      "a wall of rock between the wreck and the east beach",
    ];
  const kinds = rules.has(Land) ? changeableTerrain(rules) : [];
  const [first, second = first] = kinds.filter((id) => terrainOf(rules)[id]?.place !== "rest");
  return first ? [`turn C4 and C5 into ${first}`, `clear the ${second}`] : [];
}
