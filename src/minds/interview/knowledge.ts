import { orderBy, sortBy } from "es-toolkit";
import { namerOf } from "../../engine/draft.js";
import { type GameEvent, isPublic } from "../../engine/events.js";
import type { Rules } from "../../engine/rules.js";
import type { GameState } from "../../engine/state.js";
import { overviewOf } from "../../engine/view.js";
import { Spoke, Thought } from "../../mechanics/talk.js";
import type { Persona } from "../../worlds/world.js";
import { beyondTheMap, factsOf } from "../brevity.js";
import { describePersona } from "../identity.js";
import { memorable } from "../memory/consolidate.js";
import { MEMORY_LENGTH, type Memory } from "../memory/recalled.js";
import { mentions } from "../memory/salience.js";
import { shorten, tell } from "../memory/telling.js";
import type { Perception } from "../mind.js";
import { describeTraits } from "../personality.js";
import { recollect, roomFor } from "../recollect.js";

const MEMORIES = 5;
const EVENT_TOKENS = 300;
const PUBLIC_NEWS = 8;
const OWN_NEWS = 6;
const LINES_HEARD = 5;
const NOTES = 12;

/** All that an interviewee is told. */
export interface Knowledge {
  /** Whether it holds secrets. */
  secret: boolean;
  self: string;
  /** Oldest first. */
  past: string[];
  present: string[];
}

/** For an open game. Memories of whoever the question names come first. */
export function ownKnowledge(
  persona: Persona,
  perception: Perception,
  memories: Memory[],
  question: string,
): Knowledge {
  const { view, recent } = perception;
  const isAskedAbout = ({ about }: Memory): boolean => about.some((id) => mentions(question, view.names[id] ?? id));
  const visible = memories.filter(({ visibleFrom }) => visibleFrom <= view.turn);
  const telling = orderBy(visible, [isAskedAbout, "weight", "turn"], ["desc", "desc", "desc"]).slice(0, MEMORIES);
  const thought = recent.filter(Thought.is).findLast(({ text }) => text);
  return {
    secret: true,
    self: `${describePersona(persona)}\n${describeTraits(persona, view)}`.trim(),
    past: [
      ...sortBy(telling, ["turn"]).map(({ text }) => shorten(text, MEMORY_LENGTH)),
      ...recollect(perception, memorable(recent, perception), roomFor(EVENT_TOKENS)),
      ...(thought ? [shorten(tell(thought, perception), MEMORY_LENGTH)] : []),
    ],
    present: [`It is turn ${view.turn}.`, ...factsOf(perception, beyondTheMap(perception))],
  };
}

/**
 * For a sealed game: what a spectator could read anyway, so that no question can draw out a secret. It takes no view,
 * and leaves out the persona's tendencies, which say how it means to play.
 */
export function publicKnowledge(persona: Persona, rules: Rules, state: GameState, events: GameEvent[]): Knowledge {
  const known = events.filter(isPublic);
  const news = known.filter((event) => ["headline", "news"].includes(rules.kindOf(event)?.prominence ?? ""));
  const told = (event: GameEvent): string => rules.tell(event, namerOf(state.names));
  const chosen = new Set([
    ...news.slice(-PUBLIC_NEWS),
    ...news.filter((event) => mentions(told(event), persona.name)).slice(-OWN_NEWS),
    ...known.filter(Spoke.is).slice(-LINES_HEARD),
  ]);
  const notes = overviewOf(rules, state, false).flatMap((overview) => overview.notes ?? []);
  return {
    secret: false,
    self: describePersona({ ...persona, tendencies: [] }),
    past: sortBy([...chosen], ["id"]).map((event) => `Turn ${event.turn}: ${shorten(told(event), MEMORY_LENGTH)}`),
    present: [`It is turn ${state.turn}.`, ...notes.slice(0, NOTES)],
  };
}
