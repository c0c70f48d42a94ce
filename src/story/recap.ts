import { partition, sumBy } from "es-toolkit";
import { allOf, counted } from "../common/text.js";
import { sceneFor } from "../engine/draft.js";
import type { GameEvent } from "../engine/events.js";
import { Moved } from "../mechanics/land/go.js";
import { Met } from "../mechanics/land/sight.js";
import { Promises } from "../mechanics/promises/slice.js";
import { Spoke, Whispered } from "../mechanics/talk.js";
import { spectatorChart } from "./chart.js";
import type { Told } from "./editing.js";
import { type Card, card, type Section } from "./post.js";
import { castOf, iconOf, nameOf, type Stage } from "./stage.js";
import { lineFor, predicate, prominenceOf } from "./telling.js";

/** With the standings and Discord's escapes, this still fits one embed. */
const MAX_LENGTH = 2800;
const MAX_NOTES = 7;
const MAX_PROMISES = 2;

/** One line for each castaway's day. Of several walks in a row, only the last and those that found something are told. */
function chores(stage: Stage, events: GameEvent[]): string[] {
  const ledTo = ({ id }: GameEvent): boolean => events.some(({ causes }) => causes.includes(id));
  return castOf(stage).flatMap((actor) => {
    const own = events.filter((event) => event.actor === actor && prominenceOf(stage, event) === "routine");
    const [meetings, work] = partition(own, Met.is);
    const deeds = work
      .filter((event, index) => event.type !== Moved.type || work[index + 1]?.type !== Moved.type || ledTo(event))
      .map((event) => predicate(stage, event));
    const met = meetings.filter(Met.is).map(({ other }) => nameOf(stage, other));
    if (met.length > 0) deeds.push(`meets ${allOf(met)}`);
    return deeds.length > 0 ? `${iconOf(stage, actor)} ${nameOf(stage, actor)} ${allOf(deeds)}.` : [];
  });
}

/** Leaves out the lightest lines until the rest fit. */
function shorten(lines: { text: string; weight: number }[]): string[] {
  const kept = new Set(lines);
  for (const line of lines.toReversed().sort((a, b) => a.weight - b.weight)) {
    if (sumBy([...kept], ({ text }) => text.length + 1) > MAX_LENGTH) kept.delete(line);
  }
  const cut = lines.length - kept.size;
  return [...[...kept].map(({ text }) => text), ...(cut > 0 ? [`… and ${counted(cut, "more line")}.`] : [])];
}

export function recap(stage: Stage, turn: number, events: Told[]): Card {
  const weightOf = (event: Told): number => (Spoke.is(event) || Whispered.is(event) ? 0 : 2);
  const lines = shorten([
    ...chores(stage, events).map((text) => ({ text, weight: 1 })),
    ...events
      .filter((event) => prominenceOf(stage, event) !== "routine")
      .map((event) => ({ text: lineFor(stage, event), weight: weightOf(event) })),
  ]);
  const idle = stage.open ? "Nobody does any work." : "The day's work is done out of your sight.";
  return card("recap", {
    title: `Turn ${turn}`,
    lines: lines.length > 0 ? lines : [idle],
    chart: spectatorChart(stage),
  });
}

export function standings({ rules, state, open }: Stage): Section[] {
  const parts = rules.mechanics.map((mechanic) => {
    const notes = mechanic.overview?.(sceneFor(rules, state, mechanic), open)?.notes ?? [];
    const many = mechanic.id === Promises.id && notes.length > MAX_PROMISES;
    return many ? [`🤞 ${notes.length} promises are open; /status lists them`] : notes;
  });
  const total = parts.flat().length;
  // The longest list gives way, from just before its end, which is where a deadline stands.
  while (parts.flat().length > MAX_NOTES) parts.toSorted((a, b) => b.length - a.length)[0]?.splice(-2, 1);
  const lines = [...parts.flat(), ...(total > MAX_NOTES ? [`… and ${total - MAX_NOTES} more in /status`] : [])];
  return lines.length > 0 && !state.result ? [{ title: "How things stand", lines }] : [];
}
