import { partition, sortBy, uniq } from "es-toolkit";
import { quote } from "../../common/text.js";
import type { GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import { Addressed, KeptSilent } from "../../mechanics/campfire/slice.js";
import { LastWords } from "../../mechanics/seasons/slice.js";
import { Spoke, Thought } from "../../mechanics/talk.js";
import { dayOf } from "../chores.js";
import { addressFirst, edit, withMark } from "../editing.js";
import { card, type Post, type SpeechPost } from "../post.js";
import type { Entry } from "./chronicle.js";
import type { Narrator } from "./narrator.js";

/** One castaway's turn to speak: what they thought, said and dealt. */
export interface Utterance {
  actor: ActorId;
  events: GameEvent[];
}

const isWords = ({ type }: GameEvent): boolean => type === Spoke.type || type === Thought.type;

const endsLine = ({ type }: GameEvent): boolean => [Addressed.type, KeptSilent.type, LastWords.type].includes(type);

/** Splits a turn into its steps. Words come first in a step, so words after a deed begin another of the same kind. */
export function rounds(narrator: Narrator, entries: Entry[]): GameEvent[][] {
  const isDeed = (event: GameEvent): boolean => ["deal", "news", "headline"].includes(narrator.prominence(event));
  const all: GameEvent[][] = [];
  for (const [index, { step, event }] of entries.entries()) {
    const previous = entries[index - 1];
    const afterLine = previous && endsLine(previous.event) && event.actor !== undefined;
    if (step !== previous?.step || afterLine || (isWords(event) && all.at(-1)?.some(isDeed))) all.push([]);
    all.at(-1)?.push(event);
  }
  return all;
}

export interface Round {
  talk: Utterance[];
  /** The news from before the day's work, and from after it. */
  early: GameEvent[];
  late: GameEvent[];
  work: { actor: ActorId; deeds: string[] }[];
}

/** Kinds of event to tell with the talk, and events that are news however small. */
interface Emphasis {
  alsoTalk?: string[];
  isNews?(event: GameEvent): boolean;
}

/** The events of one step: the talk, what it brought about, the work, and then what followed. */
export function arrange(narrator: Narrator, events: GameEvent[], { alsoTalk = [], isNews }: Emphasis = {}): Round {
  const is = (event: GameEvent, ...kinds: string[]): boolean => kinds.includes(narrator.prominence(event));
  const [talk, rest] = partition(
    edit(events).filter((event) => event.type === Thought.type || !is(event, "unspoken")),
    (event) =>
      event.actor !== undefined && ([Thought.type, ...alsoTalk].includes(event.type) || is(event, "speech", "deal")),
  );
  const [work, news] = partition(
    rest,
    (event) => is(event, "routine", "aside") && !isNews?.(event) && narrator.predicate(event) !== undefined,
  );
  const [early, late] = partition(news, ({ id }) => id < (work[0]?.id ?? 0));
  return { talk: utterances(narrator, talk), early, late, work: chores(narrator, work, events) };
}

export function tellRound(narrator: Narrator, events: GameEvent[]): Post[] {
  const { talk, early, work, late } = arrange(narrator, events);
  const report = (event: GameEvent): Post =>
    card(narrator.prominence(event) === "headline" ? "headline" : "recap", { lines: [narrator.line(event)] });
  return [
    ...talk.flatMap((utterance) => speech(narrator, utterance)),
    ...early.map(report),
    ...work.map(({ actor, deeds }) => card("recap", { lines: [`${narrator.badge(actor)} ${deeds.join("; ")}.`] })),
    ...late.map(report),
  ];
}

function utterances(narrator: Narrator, talk: GameEvent[]): Utterance[] {
  const all: Utterance[] = [];
  for (const event of talk) {
    const actor = event.actor ?? "";
    const last = all.findLast((utterance) => utterance.actor === actor);
    const repeats = last?.events.some(({ type }) => type === Spoke.type || type === event.type);
    if (last && !(isWords(event) && (repeats || last !== all.at(-1)))) last.events.push(event);
    else all.push({ actor, events: [event] });
  }
  // When two invitations cross, the one who completes the pair speaks second.
  const answersHere = ({ actor, events }: Utterance): boolean =>
    events.some(
      (event) =>
        narrator.prominence(event) === "deal" &&
        talk.some((other) => other.actor !== actor && event.causes.includes(other.id)),
    );
  return sortBy(all, [(utterance) => Number(answersHere(utterance))]);
}

function speech(narrator: Narrator, { actor, events }: Utterance): SpeechPost[] {
  const words = events.find((event) => event.type === Spoke.type && typeof event.text === "string");
  const deeds = addressFirst(events)
    .filter((event) => event !== words)
    .flatMap((event) => {
      const deed = `${narrator.icon(event)} ${narrator.predicate(event) ?? narrator.sentence(event)}`;
      if (event.type !== Thought.type) return withMark(deed, event);
      return [...(event.text ? [deed] : []), ...(event.expect ? [`🔮 expects: ${quote(String(event.expect))}`] : [])];
    });
  const text = String(words?.text ?? "");
  return text || deeds.length > 0 ? [{ kind: "speech", speaker: narrator.name(actor), text, deeds }] : [];
}

function chores(narrator: Narrator, work: GameEvent[], round: GameEvent[]): Round["work"] {
  return uniq([...narrator.cast, ...work.map(({ actor }) => actor ?? "")]).flatMap((actor) => {
    const own = work.filter((event) => event.actor === actor);
    const deeds = dayOf(own, round, { predicate: (event) => narrator.predicate(event) ?? "", name: narrator.name });
    return deeds.length > 0 ? { actor, deeds } : [];
  });
}
