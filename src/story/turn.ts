import { partition, sortBy, uniq } from "es-toolkit";
import { allOf } from "../common/text.js";
import type { GameEvent, Prominence } from "../engine/events.js";
import type { ActorId } from "../engine/state.js";
import { overviewOf } from "../engine/view.js";
import { Moved } from "../mechanics/land/go.js";
import { Met } from "../mechanics/land/sight.js";
import { Spoke } from "../mechanics/talk.js";
import { spectatorChart } from "./chart.js";
import { type Card, card, type Post, type SpeechPost } from "./post.js";
import { castOf, iconOf, nameOf, type Stage, shown, tell, tellWithIcon } from "./stage.js";

const MAX_SPEAKERS = 4;
const MAX_WORDLESS = 2;

export interface TurnStory {
  turn: number;
  /** The events of the planning round, and those of the replies, the work and the night. */
  rounds: GameEvent[][];
  footer?: string;
}

const prominenceOf = (stage: Stage, event: GameEvent): Prominence | undefined => stage.rules.kindOf(event)?.prominence;

/** A sentence about someone, without their name in front. */
function predicate(stage: Stage, event: GameEvent): string {
  const sentence = tell(stage, event);
  const subject = `${nameOf(stage, event.actor ?? "")} `;
  return (sentence.startsWith(subject) ? sentence.slice(subject.length) : sentence).replace(/\.$/, "");
}

/**
 * With too many speakers, those who deal come first and the rest take turns. A deal made without a word never takes
 * a speaker's place, and gets a post only when there is no crowd.
 */
function chosenSpeakers(stage: Stage, turn: number, events: GameEvent[]): ActorId[] {
  const cast = castOf(stage);
  const deals = (actor: ActorId): boolean =>
    events.some((event) => event.actor === actor && prominenceOf(stage, event) === "deal");
  const speakers = uniq(events.filter(Spoke.is).map(({ actor }) => actor));
  if (speakers.length <= MAX_SPEAKERS)
    return uniq([...speakers, ...cast.filter(deals)]).slice(0, MAX_SPEAKERS + MAX_WORDLESS);
  const ranked = sortBy(
    speakers.map((actor) => ({ actor })),
    [({ actor }) => Number(!deals(actor)), ({ actor }) => (cast.indexOf(actor) + turn * 3) % cast.length],
  );
  return ranked.slice(0, MAX_SPEAKERS).map(({ actor }) => actor);
}

/** A deal made without a word still gets a post, or its answer would come before it. */
function speechPost(stage: Stage, actor: ActorId, talk: GameEvent[]): SpeechPost {
  const own = talk.filter((event) => event.actor === actor);
  const deeds = own
    .filter((event) => !Spoke.is(event))
    .map((deal) => `${stage.rules.kindOf(deal)?.icon} ${predicate(stage, deal)}`);
  return { kind: "speech", speaker: nameOf(stage, actor), text: own.find(Spoke.is)?.text ?? "", deeds };
}

/** The characters' lines, each with the deals that went with it, then the recap, then the headlines. */
export function turnPosts(stage: Stage, { turn, rounds, footer }: TurnStory): Post[] {
  const visible = rounds.map((events) => shown(stage, events));
  const speakers = chosenSpeakers(stage, turn, visible.flat());
  const told = new Set<GameEvent>();
  const speeches = visible.flatMap((events) => {
    const talk = events.filter(
      (event) => speakers.includes(event.actor ?? "") && (Spoke.is(event) || prominenceOf(stage, event) === "deal"),
    );
    for (const event of talk) told.add(event);
    // When two invitations cross, the one who completes the pair speaks second.
    const answersHere = (actor: ActorId): number =>
      Number(talk.some((event) => event.actor === actor && talk.some(({ id }) => event.causes.includes(id))));
    return uniq(talk.map(({ actor }) => actor ?? ""))
      .sort((a, b) => answersHere(a) - answersHere(b))
      .map((actor) => speechPost(stage, actor, talk));
  });
  const rest = visible.flat().filter((event) => !told.has(event));
  const headlines = rest.filter((event) => prominenceOf(stage, event) === "headline");
  const others = rest.filter((event) => !headlines.includes(event));
  // What the talk brought about, such as an alliance, is told before the day's work.
  const workBegan = rounds.flat().find((event) => prominenceOf(stage, event) === "routine")?.id ?? 0;
  const [early, late] = partition(headlines, ({ id }) => id < workBegan);
  // A launch or a storm is told after the work that led to it, and before the standings that would give it away.
  const { sections, ...day } = { ...recap(stage, turn, others.length > 0 ? others : late), footer };
  const ending =
    others.length > 0 && late.length > 0
      ? [day, card("headline", { lines: late.map((event) => tellWithIcon(stage, event)), sections })]
      : [{ ...day, sections }];
  return [...speeches, ...newsFlash(stage, early), ...ending];
}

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

function recap(stage: Stage, turn: number, events: GameEvent[]): Card {
  const visible = shown(stage, events);
  const news = visible
    .filter((event) => prominenceOf(stage, event) !== "routine")
    .map((event) => tellWithIcon(stage, event));
  const lines = [...chores(stage, visible), ...news];
  const notes = overviewOf(stage.rules, stage.state, stage.open).flatMap((part) => part.notes ?? []);
  return card("recap", {
    title: `Turn ${turn}`,
    lines:
      lines.length > 0 ? lines : [stage.open ? "Nobody does any work." : "The day's work is done out of your sight."],
    chart: spectatorChart(stage),
    sections: notes.length > 0 && !stage.state.result ? [{ title: "How things stand", lines: notes }] : [],
  });
}

/** Events that are told as they happen: a player's line, a host's act, the morning's warning. */
export function newsFlash(stage: Stage, events: GameEvent[]): Post[] {
  const visible = shown(stage, events);
  const speeches = visible
    .filter(Spoke.is)
    .map(({ actor, text }): Post => ({ kind: "speech", speaker: nameOf(stage, actor), text, deeds: [] }));
  const lines = visible
    .filter((event) => !["speech", "routine"].includes(prominenceOf(stage, event) ?? ""))
    .map((event) => tellWithIcon(stage, event));
  return lines.length > 0 ? [...speeches, card("headline", { lines })] : speeches;
}

/** What mattered, newest first, without the talk and the chores. */
export function recentStory(stage: Stage, events: GameEvent[]): string[] {
  return shown(stage, events)
    .filter((event) => ["headline", "news"].includes(prominenceOf(stage, event) ?? ""))
    .map((event) => `Turn ${event.turn}: ${tellWithIcon(stage, event)}`)
    .reverse();
}
