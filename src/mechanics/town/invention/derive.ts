import { minBy, sumBy } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import { echo, oneOf } from "../../../common/text.js";
import type { Bundle } from "../../../engine/decision.js";
import type { Obstacle, Setup } from "../../../engine/mechanic.js";
import { Gathering } from "../../gathering.js";
import { amountOf, itemsIn, sizeOf } from "../../items.js";
import { Invention } from "./slice.js";

const USES_PER_TOUGHNESS = 3;

export interface Effect {
  /** 0 when it does not work. */
  power: number;
  lasts: number;
  /** The wanted property that it has least of. */
  lacks: string;
}

/** What these materials come to for a use. Nothing but their properties counts. */
export function effectOf(setup: Setup, use: string, pieces: Bundle): Effect {
  const { materials, uses, perPower, mostPower, lasts, toughness } = setup.settings(Invention);
  const strength = (property: string): number =>
    sumBy(itemsIn(pieces), (item) => amountOf(pieces, item) * amountOf(materials[item] ?? {}, property));
  const lacks = minBy(uses[use]?.wants ?? [], strength) ?? "";
  return {
    power: Math.min(mostPower, Math.floor(strength(lacks) / perPower)),
    lasts: lasts + Math.min(lasts, USES_PER_TOUGHNESS * strength(toughness)),
    lacks,
  };
}

/** A use is also found by its good, or by where that comes from, as in "invent fish". */
export function useNamed(setup: Setup, word: string): string | undefined {
  return sortedEntries(setup.settings(Invention).uses).find(([id, { helps }]) =>
    [id, helps, setup.settings(Gathering)[helps]?.from].includes(word),
  )?.[0];
}

export function unknownUse(setup: Setup, word: string): Obstacle {
  const uses = Object.keys(setup.settings(Invention).uses).sort();
  return useNamed(setup, word) ? undefined : `Nothing can be made for ${echo(word)}. Say it is for ${oneOf(uses)}.`;
}

export function badPieces(setup: Setup, pieces: Bundle): Obstacle {
  const { materials, mostPieces } = setup.settings(Invention);
  const odd = itemsIn(pieces).find((item) => !Object.hasOwn(materials, item));
  if (odd) return `You cannot build with ${echo(odd)}. Use ${oneOf(Object.keys(materials).sort())}.`;
  return itemsIn(pieces).length < 2 || sizeOf(pieces) > mostPieces
    ? `Combine at least two materials, and at most ${mostPieces} pieces in all.`
    : undefined;
}
