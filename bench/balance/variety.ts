import { escapeRegExp } from "es-toolkit";
import type { GameEvent } from "../../src/engine/events.js";
import { pluralOf } from "../../src/mechanics/items.js";
import { Spoke, Whispered } from "../../src/mechanics/talk.js";

const ISLAND_ITEMS = ["wood", "vine", "food", "water", "axe", "knife", "hammer", "pearl"];

const anyOf = (words: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}])(?:${words.map(escapeRegExp).join("|")})(?![\\p{L}\\p{N}])`, "giu");

/** A line without its names, tiles, numbers and items. A list of goods of any length is one blank. */
export function masked(text: string, names: string[], items = ISLAND_ITEMS): string {
  return text
    .replace(anyOf(names), "_")
    .replace(anyOf([...items, ...items.map(pluralOf)]), "_")
    .toLowerCase()
    .replace(/\b[a-z]?\d+\b( turns?\b)?/g, "_")
    .replace(/(?:\bthe )?_(?:(?:,| and|, and)? (?:the )?_)*/g, "_");
}

/** The share of a game's speech and whispers, the whole cast's together, that differ once masked. */
export function variety(events: GameEvent[], names: string[], items = ISLAND_ITEMS): number {
  const lines = events.filter((event) => Spoke.is(event) || Whispered.is(event));
  return lines.length === 0 ? 1 : new Set(lines.map(({ text }) => masked(text, names, items))).size / lines.length;
}
