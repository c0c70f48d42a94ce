import { groupBy, orderBy } from "es-toolkit";
import type { GameEvent } from "../engine/events.js";
import { estimateTokens } from "../models/tokens.js";
import { isNews } from "./memory/recall.js";
import { WEIGHTY, weigh } from "./memory/salience.js";
import { tell } from "./memory/telling.js";
import type { Perception } from "./mind.js";

/** Tokens for events: `news` for those not yet acted on, and `all` for those and older ones together. */
export interface Room {
  news: number;
  all: number;
}

/** Events in words, by turn. When they do not all fit, news goes before history, and weight before order. */
export function recollect(perception: Perception, events: GameEvent[], room: Room): string[] {
  const entries = events.map((event) => {
    const weight = weigh(event, perception);
    const pressing = isNews(event, perception) || weight >= WEIGHTY;
    return { event, line: tell(event, perception), pressing, weight };
  });
  const kept = new Set<(typeof entries)[number]>();
  let used = 0;
  for (const entry of orderBy(entries.toReversed(), ["pressing", "weight"], ["desc", "desc"])) {
    const tokens = estimateTokens(entry.line);
    if (used + tokens > (entry.pressing ? room.news : room.all)) continue;
    used += tokens;
    kept.add(entry);
  }
  const byTurn = groupBy(
    entries.filter((entry) => kept.has(entry)),
    ({ event }) => event.turn,
  );
  return Object.entries(byTurn).flatMap(([turn, told]) => [
    `Turn ${turn}${Number(turn) === perception.view.turn ? " (now)" : ""}:`,
    ...told.map(({ line }) => line),
  ]);
}
