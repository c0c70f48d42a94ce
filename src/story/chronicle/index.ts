import { groupBy, sortBy } from "es-toolkit";
import { allOf, counted, localTime } from "../../common/text.js";
import type { GameEvent } from "../../engine/events.js";
import { ACTIVE } from "../../engine/state.js";
import { KeptSilent } from "../../mechanics/campfire/slice.js";
import { SCRIPTED } from "../../models/providers.js";
import { mindLabel } from "../cast-list.js";
import { otherDeciders } from "../deciders.js";
import { silenceOf, skipped } from "../floor.js";
import { highlights } from "../highlights.js";
import { type Card, card, type Post } from "../post.js";
import { account } from "../scores.js";
import { PLAYER } from "../stage.js";
import type { Chronicle, Entry, Figure } from "./chronicle.js";
import { Narrator } from "./narrator.js";
import { rounds, tellRound } from "./round.js";

/** By the source of a decision that the castaway's usual mind did not make. */
const STAND_INS = new Map([
  ["fallback", "A scripted fallback stood in for"],
  ["autopilot", "The scripted autopilot played for"],
  ["scripted", "A scripted mind played"],
  ["model", "A model played"],
  ["player", "A player played"],
]);

/** The whole story of a stored game. Unlike the live posts, it leaves no speaker out. */
export function tellChronicle(chronicle: Chronicle): Post[] {
  const narrator = new Narrator(chronicle);
  const sources = groupBy(chronicle.sources, ({ turn }) => turn);
  const turns = Object.entries(groupBy(chronicle.entries, ({ event }) => event.turn)).flatMap(([turn, entries]) => {
    const standIns = standInsOf(chronicle, sources[Number(turn)] ?? []);
    return joinCards([
      card("recap", { title: turn === "0" ? "At the start" : `Turn ${turn}`, lines: standIns }),
      ...tellRounds(narrator, entries, sources[Number(turn)] ?? []),
    ]);
  });
  return [opening(chronicle, narrator), ...turns, ending(chronicle, narrator)];
}

function joinCards(posts: Post[]): Post[] {
  const joined: Post[] = [];
  for (const post of posts) {
    const last = joined.at(-1);
    if (post.kind === "card" && last?.kind === "card" && last.tone === post.tone) last.lines.push(...post.lines);
    else joined.push(post);
  }
  return joined;
}

export function usualSource({ model }: Figure): string {
  return model === null ? "player" : model === SCRIPTED ? "scripted" : "model";
}

export function standInsOf({ cast, status }: Chronicle, sources: Chronicle["sources"]): string[] {
  const played = sources.filter((made) => !isSkippedLine(made));
  const minds = [...STAND_INS].flatMap(([source, label]) => {
    const actors = cast
      .filter((figure) => usualSource(figure) !== source)
      .filter(({ actor }) => played.some((made) => made.actor === actor && made.source === source));
    return actors.length > 0 ? `(${label} ${allOf(actors.map(({ name }) => name))}.)` : [];
  });
  const figureOf = (actor: string): Figure | undefined => cast.find((figure) => figure.actor === actor);
  const models = otherDeciders(played, {
    name: (actor) => figureOf(actor)?.name ?? actor,
    modelOf: (actor) => figureOf(actor)?.model,
    open: status === "ended",
  });
  return [...minds, ...models.map((note) => `(${note}.)`)];
}

const isSkippedLine = (made: Chronicle["sources"][number]): boolean =>
  made.phase.startsWith("floor") && silenceOf(made) !== undefined;

/** A turn's rounds. A silence at the fire that was not the character's choice becomes a notice of what it was. */
export function roundsOf(
  narrator: Narrator,
  entries: Entry[],
  sources: Chronicle["sources"],
): { events: GameEvent[]; notice?: string }[] {
  const unchosen = sources.filter(isSkippedLine);
  return rounds(narrator, entries).map((events) => {
    const silent = events.find(KeptSilent.is);
    const index = unchosen.findIndex(({ actor }) => actor === silent?.actor);
    const silence = index < 0 ? undefined : silenceOf(unchosen.splice(index, 1)[0]);
    if (!silent || !silence) return { events };
    return {
      events: events.filter((event) => event !== silent),
      notice: skipped(narrator.name(silent.actor), silence),
    };
  });
}

function tellRounds(narrator: Narrator, entries: Entry[], sources: Chronicle["sources"]): Post[] {
  return roundsOf(narrator, entries, sources).flatMap(({ events, notice }) => [
    ...(notice ? [card("notice", { lines: [notice] })] : []),
    ...tellRound(narrator, events),
  ]);
}

export function mindOf({ model, takenOver }: Figure): string {
  return `${mindLabel(model ?? PLAYER)}${takenOver ? ", taken over by a player" : ""}`;
}

function opening(chronicle: Chronicle, narrator: Narrator): Card {
  const { id, title, premise, startedAt, seed, chart, caveats, cast, words } = chronicle;
  const people = cast.map(
    (figure) => `${[narrator.badge(figure.actor), figure.tagline].filter(Boolean).join(", ")} (${mindOf(figure)})`,
  );
  if (cast.some(({ model }) => model === SCRIPTED))
    people.push(
      `Scripted ${words?.people ?? "castaways"} follow fixed rules; no language model wrote their words or thoughts.`,
    );
  return card("info", {
    title: `${words?.icon ?? "🏝️"} ${title}`,
    lines: [
      `Game ${id}, begun ${localTime(startedAt)}${seed === undefined ? "" : `, seed ${seed}`}.`,
      ...caveats,
      premise,
    ].filter(Boolean),
    chart,
    sections: [{ title: "The cast", lines: people }],
  });
}

function ending(chronicle: Chronicle, narrator: Narrator): Card {
  const { turn, status, outcome, winners, cast, spend, entries, otherRules, verdict } = chronicle;
  if (status !== "ended")
    return card("info", { lines: [`The game is not over: it has reached turn ${turn}.`], footer: spend });
  const scores = sortBy(cast, [({ score }) => -score]).map((figure) => {
    const fate = figure.status === ACTIVE ? "still stranded" : figure.status;
    const points = cast.some(({ score }) => score !== 0) ? figure.score : undefined;
    const made = verdict
      ? account(verdict.byActor[figure.actor], figure.status, points)
      : `${counted(figure.score, "point")}, ${fate}`;
    return `${narrator.badge(figure.actor)}: ${made} (${mindOf(figure)})`;
  });
  return card("headline", {
    title: `The end, on turn ${turn} (${outcome})`,
    lines: verdict?.lines ?? [
      winners.length > 0 ? `🏆 ${allOf(winners.map(narrator.name))} escaped first.` : "Nobody escaped.",
    ],
    sections: [
      { title: "Scores", lines: scores },
      ...(otherRules
        ? []
        : highlights(
            entries.map(({ event }) => event),
            narrator.name,
          )),
    ],
    footer: spend,
  });
}
