import type { GameEvent, Prominence } from "../engine/events.js";
import { edit, iconFor, type Told, withMark } from "./editing.js";
import { type Card, card } from "./post.js";
import { prune } from "./pruning.js";
import { nameOf, type Stage, shown, tell } from "./stage.js";

export const prominenceOf = (stage: Stage, event: GameEvent): Prominence | undefined =>
  stage.rules.kindOf(event)?.prominence;

/** What a public post may tell of one step. Secrets are taken out first, so that no mark can give one away. */
export const script = (stage: Stage, events: GameEvent[]): Told[] => prune(stage, edit(shown(stage, events)));

/** A sentence about someone, without their name in front. */
export function predicate(stage: Stage, event: GameEvent): string {
  const sentence = tell(stage, event);
  const subject = `${nameOf(stage, event.actor ?? "")} `;
  return (sentence.startsWith(subject) ? sentence.slice(subject.length) : sentence).replace(/\.$/, "");
}

export function lineFor(stage: Stage, event: Told, words = tell(stage, event)): string {
  return withMark(`${iconFor(event, stage.rules.kindOf(event)?.icon)} ${words}`, event);
}

export function headline(stage: Stage, events: Told[]): Card[] {
  const lines = events
    .filter((event) => prominenceOf(stage, event) !== "routine")
    .map((event) => lineFor(stage, event));
  return lines.length > 0 ? [card("headline", { lines })] : [];
}
