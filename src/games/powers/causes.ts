import { uniq } from "es-toolkit";
import { type GameEvent, PowerUsed, Refused } from "../../engine/events.js";
import { Addressed, FireLit } from "../../mechanics/campfire/slice.js";
import { Thought } from "../../mechanics/talk.js";
import { nameOf, type Stage, tell } from "../../story/stage.js";
import { lineFor, prominenceOf } from "../../story/telling.js";

const MOST_CAUSES = 8;
const MOST_EFFECTS = 4;
const POWER_NAMES: Record<string, string> = { supplies: "drop", remake: "reshape" };

/** What a host might ask about, newest first. */
export function notable(stage: Stage, events: GameEvent[]): GameEvent[] {
  return events
    .filter((event) => ["headline", "news", "deal"].includes(prominenceOf(stage, event) ?? ""))
    .filter(({ type }) => type !== Addressed.type && type !== FireLit.type)
    .reverse();
}

export function sentence(stage: Stage, event: GameEvent): string {
  if (PowerUsed.is(event)) {
    const { type, bluff } = event.power as { type: string; bluff?: boolean };
    return `⚡ The host's power is used: ${POWER_NAMES[type] ?? type}${bluff ? ", as a bluff" : ""}.`;
  }
  // These speak to their actor.
  const words = tell(stage, event);
  const isToActor = event.actor && (Refused.is(event) || /^Your? /.test(words));
  return lineFor(stage, event, isToActor ? `To ${nameOf(stage, event.actor ?? "")}: ${words}` : words).trim();
}

/** The nearest causes, and theirs in turn, oldest first. `more` says that the trail goes back further. */
export function causesOf(event: GameEvent, events: GameEvent[]): { causes: GameEvent[]; more: boolean } {
  const byId = new Map(events.map((each) => [each.id, each]));
  const found = new Set(event.causes);
  // A Set also iterates over what is added meanwhile.
  for (const id of found) for (const cause of byId.get(id)?.causes ?? []) found.add(cause);
  const nearest = [...found].slice(0, MOST_CAUSES).sort((a, b) => a - b);
  return { causes: nearest.flatMap((id) => byId.get(id) ?? []), more: found.size > MOST_CAUSES };
}

export const effectsOf = (stage: Stage, event: GameEvent, events: GameEvent[]): GameEvent[] =>
  events
    .filter((each) => each.causes.includes(event.id) && prominenceOf(stage, each) !== "unspoken")
    .slice(0, MOST_EFFECTS);

/** What those who acted had thought that turn, before it happened: as they planned, and as they last spoke. */
export function thoughtsBehind(event: GameEvent, events: GameEvent[]): GameEvent[] {
  const actors = [event.actor, event.winners, event.by].flat();
  const before = events.filter(Thought.is).filter(({ turn, id, text }) => turn === event.turn && id < event.id && text);
  return uniq(actors).flatMap((actor) => {
    const own = before.filter((thought) => thought.actor === actor);
    return uniq([...own.slice(0, 1), ...own.slice(-1)]);
  });
}
