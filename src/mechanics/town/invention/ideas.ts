import { maxBy } from "es-toolkit";
import { quote } from "../../../common/text.js";
import { Chance } from "../../../engine/chance.js";
import type { Bundle } from "../../../engine/decision.js";
import type { Choice, Reader, Setup } from "../../../engine/mechanic.js";
import { amountOf, itemsIn, plus, sizeOf } from "../../items.js";
import { Livelihood } from "../livelihood/slice.js";
import { Invention, type InventionView } from "./slice.js";

/** Pieces worth a try: `each` for every property that past tries were short of, and a guess for the rest. */
export function guessPieces(setup: Setup, hints: string[], each: number, chance: Chance): Bundle {
  const { materials, mostPieces } = setup.settings(Invention);
  const all = Object.keys(materials).sort();
  let pieces: Bundle = {};
  for (const property of hints) {
    const best = maxBy(chance.shuffle(all), (item) => amountOf(materials[item] ?? {}, property));
    if (best) pieces = plus(pieces, { [best]: Math.min(each, mostPieces - sizeOf(pieces)) });
  }
  for (const item of chance.shuffle(all.filter((other) => !pieces[other])))
    if (itemsIn(pieces).length < 2) pieces = plus(pieces, { [item]: 1 });
  // One material may have been the best for every property, and have left no room for a second.
  const [bulkiest = ""] = itemsIn(pieces).toSorted((a, b) => amountOf(pieces, b) - amountOf(pieces, a));
  return plus(pieces, { [bulkiest]: Math.min(0, mostPieces - sizeOf(pieces)) });
}

/** For the work that the reader is at: the device that they know, or else a try at one. */
export function ideas({ designs, hints, project }: InventionView, reader: Reader): Choice[] {
  const job = reader.has(Livelihood) ? reader.seen(Livelihood).order?.item : undefined;
  const [use] = Object.entries(reader.settings(Invention).uses).find(([, { helps }]) => helps === job) ?? [];
  if (!use || project) return [];
  const known = designs.find((design) => design.use === use);
  if (known)
    return known.left > 0
      ? []
      : [{ intent: { type: "rig", target: use }, why: `the ${quote(known.name)} yields more` }];
  const give = guessPieces(reader, hints[use] ?? [], 1, Chance.from("idea", reader.me, reader.turn));
  return [{ intent: { type: "invent", target: use, give }, why: "it may yield more, or fail" }];
}
