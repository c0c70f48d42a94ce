import { difference } from "es-toolkit";
import type { ActorId } from "../engine/state.js";
import { BEAST_ICONS } from "../mechanics/beasts/icon.js";
import { castOf, nameOf, type Stage } from "./stage.js";

// Symbols depend on the world and its cast alone, so each keeps its meaning from turn to turn.

/** Each kind of mark has the first symbol, unless a terrain has it. */
const KINDS: [symbol: string, icons: string[]][] = [
  ["#", ["📦"]],
  ["*", ["🚩"]],
  ["$", ["💎"]],
  ["+", ["🪧"]],
  [";", ["🍂"]],
  [":", ["🥀"]],
  ["&", BEAST_ICONS],
  ["/", ["🔥", "🚨"]],
  [">", ["⛵", "📍"]],
  ["<", ["🆘", "🤝"]],
  ["]", ["🛶"]],
  ["|", ["🏁"]],
];
const OTHER = "[";
const SPARES = [..."=(){}\\-'\""];

/** Gives the symbol for a mark's icon. `taken` are the terrain's. */
export function markSymbols(taken: string[]): (icon: string) => string {
  const spares = difference(SPARES, taken);
  const free = (symbol: string): string => (taken.includes(symbol) ? (spares.shift() ?? symbol) : symbol);
  const symbols = KINDS.map(([symbol]) => free(symbol));
  const other = free(OTHER);
  return (icon) => symbols[KINDS.findIndex(([, icons]) => icons.includes(icon))] ?? other;
}

/** A letter of each name that no terrain and nobody earlier has: the initial, its small form, or a later one. */
export function lettersOf(stage: Stage, taken: string[]): Map<ActorId, string> {
  const used = new Set(taken);
  return new Map(
    castOf(stage).map((actor) => {
      const letters = nameOf(stage, actor).normalize("NFD").match(/[a-z]/gi) ?? [];
      const letter = letters.flatMap((one) => [one.toUpperCase(), one.toLowerCase()]).find((one) => !used.has(one));
      if (letter) used.add(letter);
      return [actor, letter ?? "@"];
    }),
  );
}
