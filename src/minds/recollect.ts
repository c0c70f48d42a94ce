import { groupBy, sortBy, sumBy } from "es-toolkit";
import type { GameEvent } from "../engine/events.js";
import { estimateTokens } from "../models/tokens.js";
import { isNews } from "./memory/recall.js";
import { concerns, WEIGHTY, weigh } from "./memory/salience.js";
import { shorten, tell } from "./memory/telling.js";
import type { Perception } from "./mind.js";

/** How many tokens the events may have taken, up to and including those of each kind. */
export interface Room {
  /** What is weighty, and news that concerns the agent. */
  pressing: number;
  /** Whatever else the agent has yet to act on. */
  news: number;
  older: number;
}
export const roomFor = (tokens: number): Room => ({ pressing: tokens, news: tokens, older: tokens });
const KINDS = ["pressing", "news", "older"] as const;

/** In a crowd, the start of every line is worth more than the whole of a few. */
const OVERHEARD_LENGTHS = [Number.POSITIVE_INFINITY, 160, 110];

function kindOf(event: GameEvent, perception: Perception): keyof Room {
  if (weigh(event, perception) >= WEIGHTY) return "pressing";
  if (!isNews(event, perception)) return "older";
  return concerns(event, perception) ? "pressing" : "news";
}

/** Events in words, by turn, as many as there is room for. */
export function recollect(perception: Perception, events: GameEvent[], room: Room): string[] {
  const whole = events.map((event) => ({ event, kind: kindOf(event, perception), line: tell(event, perception) }));
  const versions = OVERHEARD_LENGTHS.map((length) =>
    whole.map((entry) => (entry.kind === "pressing" ? entry : { ...entry, line: shorten(entry.line, length) })),
  );
  const newsFits = (version: typeof whole): boolean =>
    sumBy(version, ({ kind, line }) => (kind === "older" ? 0 : estimateTokens(line))) <= room.news;
  const entries = versions.find(newsFits) ?? versions.at(-1) ?? [];

  let used = 0;
  const ranked = sortBy(entries.toReversed(), [
    ({ kind }) => KINDS.indexOf(kind),
    ({ event }) => -weigh(event, perception),
  ]);
  const kept = ranked.filter(({ kind, line }) => {
    const fits = used + estimateTokens(line) <= room[kind];
    if (fits) used += estimateTokens(line);
    return fits;
  });
  const byTurn = groupBy(
    entries.filter((entry) => kept.includes(entry)),
    ({ event }) => event.turn,
  );
  return Object.entries(byTurn).flatMap(([turn, told]) => [
    `Turn ${turn}${Number(turn) === perception.view.turn ? " (now)" : ""}:`,
    ...told.map(({ line }) => line),
  ]);
}
