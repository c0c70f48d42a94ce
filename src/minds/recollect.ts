import { groupBy, sortBy, sumBy } from "es-toolkit";
import type { GameEvent } from "../engine/events.js";
import { Huddled } from "../mechanics/alliances/slice.js";
import { Whispered } from "../mechanics/talk.js";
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

const LEAST_TOKENS = 20;
/** In a crowd, the start of every line is worth more than the whole of a few. */
const OVERHEARD_LENGTHS = [Number.POSITIVE_INFINITY, 160, 110];

/** Even a line that would take all the room is heard in part. */
function within(line: string, tokens: number): string {
  const share = tokens / estimateTokens(line);
  return share >= 1 || tokens < LEAST_TOKENS ? line : shorten(line, Math.floor(line.length * share * 0.9));
}

function kindOf(event: GameEvent, perception: Perception, confidence: GameEvent | undefined): keyof Room {
  if (event === confidence || weigh(event, perception) >= WEIGHTY) return "pressing";
  if (!isNews(event, perception)) return "older";
  return concerns(event, perception) ? "pressing" : "news";
}

/** Events in words, by turn, as many as there is room for. */
export function recollect(perception: Perception, events: GameEvent[], room: Room): string[] {
  // Plans are mostly made in private, and hold for longer than a turn.
  const confidence = events.findLast((event) => Whispered.is(event) || Huddled.is(event));
  const whole = events.map((event) => ({
    event,
    kind: kindOf(event, perception, confidence),
    line: tell(event, perception),
  }));
  const versions = OVERHEARD_LENGTHS.map((length) =>
    whole.map((entry) => ({
      ...entry,
      line: within(entry.kind === "pressing" ? entry.line : shorten(entry.line, length), room.pressing),
    })),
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
