import { difference, orderBy, uniq } from "es-toolkit";
import type { GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import { Spoke, Thought } from "../../mechanics/talk.js";
import type { Perception } from "../mind.js";
import { rulesText } from "../rules-text.js";
import { MEMORY_LENGTH, type Memory } from "./recalled.js";
import { concerns, doersOf, isMemorable, mentions, WEIGHTY } from "./salience.js";
import { shorten, tell } from "./telling.js";

export const MEMORIES_RECALLED = 5;
/** Small talk matches any cue a little, and would otherwise fill every place. */
const SLIGHT_MEMORIES_RECALLED = 1;
/** A character keeps no more than this, so that a long game costs no more a turn than a short one. */
export const MEMORIES_KEPT = 150;
const HALF_LIFE_TURNS = 8;
/** Below this, a memory is not worth its tokens. */
const LEAST_SCORE = 0.22;
const CUE_LENGTH = 800;

/** What is in front of an agent now. */
export interface Cue {
  text: string;
  /** Those who are dealing with the agent, speaking to it, or named in what is said to it. */
  people: ActorId[];
  /** Words that are on everyone's lips all game, and so bring nothing to mind. */
  commonplace?: string;
}

/** Or else each of a crowd's many events would search them all. */
const lastThoughts = new WeakMap<GameEvent[], number | undefined>();

/** Whether the agent has yet to act on an event. A standing order may have left it unasked for some turns. */
export function isNews(event: GameEvent, { view, recent }: Perception): boolean {
  if (view.phase !== "plan") return event.turn === view.turn;
  if (!lastThoughts.has(recent)) lastThoughts.set(recent, recent.findLast(Thought.is)?.turn);
  return event.turn >= Math.min(view.turn - 1, lastThoughts.get(recent) ?? view.turn);
}

export function cueOf(perception: Perception): Cue {
  const { view, recent } = perception;
  const news = recent.filter((event) => isNews(event, perception) && isMemorable(event, perception));
  const toMe = news.filter((event) => event.actor !== view.me && concerns(event, perception));
  // Someone who merely talks in one's hearing brings to mind what they talk of, not all that they ever did.
  const overheard = news.filter(Spoke.is).filter((event) => event.actor !== view.me && !toMe.includes(event));
  const lines = [
    view.floor?.ask,
    ...toMe.toReversed().map((event) => tell(event, perception)),
    recent.findLast(Thought.is)?.text,
    ...overheard.toReversed().map(({ text }) => text),
  ];
  const named = Object.entries(view.names).filter(
    ([id, name]) => id !== view.me && toMe.some(({ text }) => typeof text === "string" && mentions(text, name)),
  );
  // Names are in every memory, and would make any old small talk look relevant.
  const subject = Object.values(view.names).reduce(
    (text, name) => text.replaceAll(name, ""),
    lines.filter(Boolean).join(" "),
  );
  return {
    text: shorten(subject.trim(), CUE_LENGTH),
    commonplace: rulesText(perception.rules),
    people: uniq(
      [view.floor?.to ?? [], ...toMe.map((event) => doersOf(event, perception)), named.map(([id]) => id)].flat(),
    ),
  };
}

const recency = (memory: Memory, turn: number): number => 0.5 ** ((turn - memory.turn) / HALF_LIFE_TURNS);

/** The memories for a prompt, given how relevant each one's text is. Weight alone brings none to mind. */
export function recall(memories: Memory[], relevances: number[], { people }: Cue, turn: number): string[] {
  const scored = memories.map((memory, at) => {
    const personal = memory.weight >= WEIGHTY && memory.about.some((actor) => people.includes(actor));
    const relevance = (relevances[at] ?? 0) ** 2 + Number(personal);
    // Small talk needs a cue, however lately it was heard.
    const fresh = recency(memory, turn) * (memory.weight >= WEIGHTY ? 0.5 : 0.1);
    return { memory, score: (0.3 + 0.7 * memory.weight) * (relevance + fresh) };
  });
  const best = orderBy(
    scored.filter(({ score }) => score >= LEAST_SCORE),
    ["score"],
    ["desc"],
  );
  const slight = best.filter(({ memory }) => memory.weight < WEIGHTY).slice(SLIGHT_MEMORIES_RECALLED);
  const texts = difference(best, slight).map(({ memory }) => shorten(memory.text, MEMORY_LENGTH));
  return uniq(texts).slice(0, MEMORIES_RECALLED);
}

/** The slight and old memories that must go to make room. */
export function toForget<Kept extends Memory>(memories: Kept[], turn: number): Kept[] {
  const hold = (memory: Memory): number => memory.weight + recency(memory, turn) + Number(memory.kind === "legacy");
  return orderBy(memories, [hold, "turn"], ["desc", "desc"]).slice(MEMORIES_KEPT);
}
