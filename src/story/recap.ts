import { partition, sumBy } from "es-toolkit";
import { allOf, counted, quote } from "../common/text.js";
import type { GameEvent } from "../engine/events.js";
import { Huddled } from "../mechanics/alliances/slice.js";
import { FoundCache } from "../mechanics/cache.js";
import { Spoke, Whispered } from "../mechanics/talk.js";
import { spectatorChart } from "./chart.js";
import { dayOf } from "./chores.js";
import { JOIN, MY_TURN } from "./controls.js";
import type { Told } from "./editing.js";
import { type Card, card } from "./post.js";
import { sharedFind } from "./pruning.js";
import { reported, type Utterance } from "./speeches.js";
import { castOf, iconOf, nameOf, type Stage } from "./stage.js";
import { lineFor, predicate, prominenceOf } from "./telling.js";

/** With the standings and Discord's escapes, this still fits one embed. */
const MAX_LENGTH = 2800;

interface Line {
  text: string;
  weight: number;
}

/** One line for each castaway's day. */
function chores(stage: Stage, events: GameEvent[]): string[] {
  return castOf(stage).flatMap((actor) => {
    const own = events.filter((event) => event.actor === actor && prominenceOf(stage, event) === "routine");
    const deeds = dayOf(own, events, {
      predicate: (event) => predicate(stage, event),
      name: (id) => nameOf(stage, id),
    });
    return deeds.length > 0 ? `${iconOf(stage, actor)} ${nameOf(stage, actor)} ${allOf(deeds)}.` : [];
  });
}

/** Leaves out the lightest lines until the rest fit. */
function shorten(lines: Line[]): string[] {
  const kept = new Set(lines);
  for (const line of lines.toReversed().sort((a, b) => a.weight - b.weight)) {
    if (sumBy([...kept], ({ text }) => text.length + 1) > MAX_LENGTH) kept.delete(line);
  }
  const cut = lines.length - kept.size;
  return [...[...kept].map(({ text }) => text), ...(cut > 0 ? [`… and ${counted(cut, "more line")}.`] : [])];
}

function news(stage: Stage, events: Told[]): Line[] {
  const find = sharedFind(stage, events);
  return events.flatMap((event) => {
    if (prominenceOf(stage, event) === "routine") return [];
    if (find && FoundCache.is(event))
      return event === events.find(FoundCache.is) ? { text: lineFor(stage, event, find), weight: 2 } : [];
    return { text: lineFor(stage, event), weight: 2 };
  });
}

/** A secret deal and the whisper that went with it are one line. */
function secretTalk(stage: Stage, events: Told[]): Line[] {
  const left = new Set(events);
  return events.flatMap((event) => {
    if (!left.delete(event)) return [];
    if (prominenceOf(stage, event) !== "deal") return { text: lineFor(stage, event), weight: event.mark ? 2 : 0 };
    const whisper = [...left]
      .filter(Whispered.is)
      .find((one) => one.actor === event.actor && [event.to, event.from].includes(one.to) && !("mark" in one));
    if (!whisper) return { text: lineFor(stage, event), weight: 2 };
    left.delete(whisper);
    return { text: `${lineFor(stage, event).replace(/\.$/, "")} and whispers: ${quote(whisper.text)}`, weight: 2 };
  });
}

/** In the order of the day: the talk that got no post, the whispers, the work, and what came of it. */
export function recap(stage: Stage, turn: number, events: Told[], talk: Utterance[]): Card {
  const [secrets, rest] = partition(
    events,
    (event) => Whispered.is(event) || Huddled.is(event) || prominenceOf(stage, event) === "deal",
  );
  const lines = shorten([
    ...talk.map((one) => ({ text: reported(stage, one), weight: one.events.every(Spoke.is) ? 0 : 1 })),
    ...secretTalk(stage, secrets),
    ...chores(stage, rest).map((text) => ({ text, weight: 1 })),
    ...news(stage, rest),
  ]);
  const idle = stage.open ? "Nobody does any work." : "The day's work is done out of your sight.";
  return card("recap", {
    title: `Turn ${turn}`,
    lines: lines.length > 0 ? lines : [idle],
    chart: spectatorChart(stage),
    controls: [[JOIN, MY_TURN]],
  });
}
