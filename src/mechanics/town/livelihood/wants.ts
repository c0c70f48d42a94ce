import { sumBy } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import type { Reader } from "../../../engine/mechanic.js";
import { recipeOf } from "../../crafting.js";
import { amountOf } from "../../items.js";
import { Land } from "../../land/slice.js";
import { Survival } from "../../survival.js";
import { isToBeHad } from "../fetching.js";
import { Stores } from "../stores/slice.js";
import { Techniques, techniqueFor } from "../techniques.js";
import { isFrozen, Livelihood } from "./slice.js";

export type Knower = Pick<Reader, "limits" | "settings" | "has" | "seen">;

export interface Want {
  item: string;
  /** How full the reader last saw their store of it: 1 is the reserve. One meal is as good as another. */
  fill: number;
  /** A technique that the reader would have to learn first. */
  unlearnt: string | undefined;
}

/** The work that the reader could take up now, the most needed first. */
export function wantsOf(reader: Knower): Want[] {
  const [{ goods = {}, heads = 1 } = {}] = reader.seen(Stores).stores;
  const { reserve } = reader.settings(Livelihood);
  const { meals } = reader.settings(Survival);
  const fillOf = (items: string[]): number =>
    sumBy(items, (item) => amountOf(goods, item)) / (heads * sumBy(items, (item) => reserve[item] ?? 0));
  const isOpen = (item: string): boolean =>
    !isFrozen(reader, reader.seen(Livelihood).cold, item) &&
    (recipeOf(reader, item) !== undefined || isToBeHad(reader, reader.seen(Land), item));

  return sortedEntries(reserve)
    .filter(([item]) => isOpen(item))
    .map(([item]) => {
      const [technique] = techniqueFor(reader, item) ?? [];
      const unlearnt = technique && !reader.seen(Techniques).includes(technique) ? technique : undefined;
      return { item, fill: fillOf(meals[item] ? Object.keys(meals) : [item]), unlearnt };
    })
    .sort((a, b) => a.fill - b.fill);
}
