import { groupBy, partition, sortBy } from "es-toolkit";
import type { GameEvent } from "../engine/events.js";
import type { ActorId } from "../engine/state.js";
import { Spoke } from "../mechanics/talk.js";
import { isPrivateClaim, type Told } from "./editing.js";
import type { SpeechPost } from "./post.js";
import { castOf, nameOf, type Stage } from "./stage.js";
import { lineFor, predicate, prominenceOf } from "./telling.js";

/** What one castaway said and dealt in one round. */
export interface Utterance {
  actor: ActorId;
  round: number;
  events: Told[];
}

/** How many posts may have words, and how many there may be in all. */
export interface Room {
  worded: number;
  posts: number;
}

export const isTalk = (stage: Stage, event: GameEvent): boolean =>
  Spoke.is(event) || prominenceOf(stage, event) === "deal";

export function speechPost(stage: Stage, actor: ActorId, events: Told[]): SpeechPost {
  const deeds = events.filter((event) => !Spoke.is(event)).map((deed) => lineFor(stage, deed, predicate(stage, deed)));
  return { kind: "speech", speaker: nameOf(stage, actor), text: events.find(Spoke.is)?.text ?? "", deeds };
}

const answers = (later: Utterance, earlier: Utterance): boolean =>
  later !== earlier && later.events.some(({ causes }) => earlier.events.some(({ id }) => causes.includes(id)));
const hasWords = ({ events }: Utterance): boolean => events.some(Spoke.is);

function utterances(stage: Stage, rounds: Told[][]): Utterance[] {
  return rounds.flatMap((events, round) => {
    const talk = events.filter((event) => isTalk(stage, event) && !isPrivateClaim(event));
    const all = Object.entries(groupBy(talk, ({ actor }) => actor ?? "")).map(([actor, own]) => ({
      actor,
      round,
      events: own,
    }));
    // When two invitations cross, the one who completes the pair speaks second.
    return sortBy(all, [(one) => Number(all.some((other) => answers(one, other)))]);
  });
}

/** An offer and its answers belong together. */
function exchanges(all: Utterance[]): Utterance[][] {
  return all.reduce<Utterance[][]>((found, next) => {
    const [joined, apart] = partition(found, (exchange) => exchange.some((earlier) => answers(next, earlier)));
    return [...apart, [...joined.flat(), next]];
  }, []);
}

/** Those who get a post, in the order that they spoke. Replies and words with deeds come first, and the rest take turns. */
export function chooseSpeeches(stage: Stage, turn: number, rounds: Told[][], room: Room): Utterance[] {
  const all = utterances(stage, rounds);
  const cast = castOf(stage);
  const ranked = sortBy(exchanges(all), [
    (exchange) => Number(!exchange.some(hasWords)),
    (exchange) => Number(exchange.every(({ round, events }) => round === 0 && events.every(Spoke.is))),
    (exchange) => (cast.indexOf(exchange[0]?.actor ?? "") + turn * 3) % cast.length,
  ]);
  const chosen: Utterance[] = [];
  for (const exchange of ranked) {
    const more = [...chosen, ...exchange];
    if (more.length <= room.posts && more.filter(hasWords).length <= room.worded) chosen.push(...exchange);
  }
  return all.filter((utterance) => chosen.includes(utterance));
}
