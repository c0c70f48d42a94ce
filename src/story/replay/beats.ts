import { countBy, groupBy, uniq } from "es-toolkit";
import { z } from "zod";
import { allOf } from "../../common/text.js";
import { type GameEvent, PowerUsed } from "../../engine/events.js";
import { type ActorId, HOST } from "../../engine/state.js";
import { Huddled } from "../../mechanics/alliances/slice.js";
import { Answered, HostChecked } from "../../mechanics/host.js";
import { Broadcast, Spoke, Thought, Whispered } from "../../mechanics/talk.js";
import type { Chronicle, Entry } from "../chronicle/chronicle.js";
import { roundsOf, standInsOf } from "../chronicle/index.js";
import type { Narrator } from "../chronicle/narrator.js";
import { arrange, type Utterance } from "../chronicle/round.js";
import { addressFirst } from "../editing.js";
import type { Beat, Flag, Item, News, Who } from "./data.js";
import { flagsOf } from "./flags.js";
import { languageTag } from "./language.js";
import { authorOf } from "./minds.js";

const HOSTS_OWN = [PowerUsed.type, Broadcast.type, Answered.type, HostChecked.type];

const Bluff = z.object({ bluff: z.literal(true) });

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** The same deed again and again is told once. */
function inRuns(deeds: string[]): string[] {
  const starts = [...deeds.keys()].filter((at) => deeds[at] !== deeds[at - 1]);
  return starts.map((start, run) => {
    const times = (starts[run + 1] ?? deeds.length) - start;
    return `${deeds[start]}${times > 1 ? ` (${times} times)` : ""}`;
  });
}

/** Turns each turn's events into what the page's column of talk shows. */
export class Script {
  readonly #flags: Map<number, Flag>;
  readonly #powers: Set<number>;
  readonly #lang: string | undefined;

  constructor(
    private readonly chronicle: Chronicle,
    private readonly narrator: Narrator,
    private readonly who: (actor: ActorId) => Who,
    private readonly open: boolean,
  ) {
    const events = chronicle.entries.map(({ event }) => event);
    this.#flags = flagsOf(events);
    this.#powers = new Set(events.filter(PowerUsed.is).map(({ id }) => id));
    this.#lang = languageTag(chronicle.language);
  }

  beats(entries: Entry[], sources: Chronicle["sources"]): Beat[] {
    const notice = (text: string): Beat => ({ kind: "notice", text });
    const standIns = standInsOf(this.chronicle, sources).map((line) => notice(line.slice(1, -1)));
    const steps = new Map(entries.map(({ step, event }) => [event.id, step]));
    const told = roundsOf(this.narrator, entries, sources).flatMap((round): Beat[] => {
      const { talk, early, work, late } = arrange(this.narrator, round.events, {
        alsoTalk: [Whispered.type, Huddled.type],
        isNews: (event) => this.#isHosts(event),
      });
      const step = steps.get(round.events[0]?.id ?? -1) ?? "";
      const days = work
        .map(({ actor, deeds }) => ({ who: this.who(actor), text: `${inRuns(deeds).join("; ")}.` }))
        .filter(({ who }) => who >= 0);
      return [
        ...(round.notice ? [notice(round.notice)] : []),
        ...talk.flatMap((utterance) => this.#line(utterance, step, sources)),
        ...this.#together(early).map((event) => this.#news(event)),
        ...(days.length > 0 ? [{ kind: "work" as const, days }] : []),
        ...this.#together(late).map((event) => this.#news(event)),
      ];
    });
    return [...standIns, ...told];
  }

  #line({ actor, events }: Utterance, step: string, sources: Chronicle["sources"]): Beat[] {
    const who = this.who(actor);
    const figure = this.chronicle.cast[who];
    if (!figure) return events.map((event) => this.#news(event));
    const [speech, thought] = [events.find(Spoke.is), events.find(Thought.is)];
    const by = authorOf(figure, step, sources, this.open);
    return [
      {
        kind: "line",
        who,
        by,
        lang: by.startsWith("AI") ? this.#lang : undefined,
        say: textOf(speech?.text),
        thought: textOf(thought?.text),
        expect: textOf(thought?.expect),
        deeds: addressFirst(events)
          .filter((event) => event !== speech && event !== thought)
          .map((event) => this.#deed(event)),
      },
    ];
  }

  #item(event: GameEvent, text: string): Item {
    return { id: event.id, icon: this.narrator.icon(event), text, flag: this.#flags.get(event.id) };
  }

  #deed(event: GameEvent): Item {
    const { narrator } = this;
    if (!Whispered.is(event) && !Huddled.is(event))
      return this.#item(event, narrator.predicate(event) ?? narrator.sentence(event));
    const listeners = allOf([event.to].flat().map(narrator.name));
    const verb = Whispered.is(event) ? "whispers to" : "huddles with";
    return { ...this.#item(event, `${verb} ${listeners}`), whisper: textOf(event.text) };
  }

  /** What several were each told in the same words is one line. */
  #together(events: GameEvent[]): GameEvent[] {
    const { narrator } = this;
    const wording = (event: GameEvent): string =>
      narrator.prominence(event) === "aside" && Array.isArray(event.witnesses) && !this.#flags.has(event.id)
        ? `said ${narrator.sentence(event)}`
        : `event ${event.id}`;
    return Object.values(groupBy(events, wording)).flatMap(([first, ...echoes]) => {
      if (!first || echoes.length === 0) return first ?? [];
      return { ...first, witnesses: uniq([first, ...echoes].flatMap(({ witnesses }) => witnesses)) };
    });
  }

  #isHosts({ actor, type, causes }: GameEvent): boolean {
    return actor === HOST || HOSTS_OWN.includes(type) || causes.some((id) => this.#powers.has(id));
  }

  #news(event: GameEvent): News {
    const tone = this.#isHosts(event) ? "host" : this.narrator.prominence(event) === "headline" ? "headline" : "news";
    const item = this.#item(event, this.narrator.report(event));
    return { ...item, ...(PowerUsed.is(event) && { icon: HostChecked.icon }), kind: "news", tone };
  }
}

/** Puts the host's log for a turn before its beats, in one line. It is no event, so it has no id that a link could name. */
export function withHostLog(beats: Beat[], deeds: string[], entries: Entry[]): Beat[] {
  if (deeds.length === 0) return beats;
  const told = Object.entries(countBy(deeds, String)).map(([deed, times]) =>
    times > 1 ? `${deed} (${times} times)` : deed,
  );
  // The log says the same in better words, but a bluff is worth marking where it was made.
  const powers = new Set(
    entries.flatMap(({ event }) => (PowerUsed.is(event) && !Bluff.safeParse(event.power).success ? event.id : [])),
  );
  return [
    { kind: "news", tone: "host", id: -1, icon: "📋", text: `The host ${told.join("; ")}.` },
    ...beats.filter((beat) => !(beat.kind === "news" && powers.has(beat.id))),
  ];
}
