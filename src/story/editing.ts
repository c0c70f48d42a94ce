import { partition } from "es-toolkit";
import { type GameEvent, isPublic } from "../engine/events.js";
import { beastIcon } from "../mechanics/beasts/icon.js";
import { Addressed } from "../mechanics/campfire/slice.js";
import { Claimed, Lied } from "../mechanics/claims/slice.js";
import { Escrowed, PromiseBroken, PromiseKept, PromiseMade } from "../mechanics/promises/slice.js";
import { Capsized, Sailed } from "../mechanics/raft/slice.js";
import { Whispered } from "../mechanics/talk.js";
import { Traded } from "../mechanics/trade/slice.js";

// What the live posts and a replay both do to the events that their reader may see.

/** `mark` is a few words for spectators, to follow the event's sentence. */
export type Told = GameEvent & { mark?: string | undefined };

export const isLaunch = (event: GameEvent): boolean => Sailed.is(event) || Capsized.is(event);
export const isJudgement = (event: GameEvent): boolean => PromiseKept.is(event) || PromiseBroken.is(event);
export const isPrivateClaim = (event: GameEvent): boolean => Claimed.is(event) && !isPublic(event);

export const withMark = (text: string, { mark }: Told): string => (mark ? `${text} ${mark}` : text);

/** A private claim looks like the whisper that it is, and a beast like its kind. */
export function iconFor(event: GameEvent, usual: string | undefined): string | undefined {
  if (typeof event.beast === "string") return beastIcon(event.beast);
  return isPrivateClaim(event) ? Whispered.icon : usual;
}

/** Whom a line is for is told before what was done with it. */
export const addressFirst = <T extends GameEvent>(events: T[]): T[] =>
  partition(events, (event) => Addressed.is(event)).flat();

/** A lie becomes a mark on its claim, and a swap's sentence stands for the promise and the stake that are part of it. */
export function edit(events: GameEvent[]): Told[] {
  const claims = events.filter(Claimed.is).map(({ id }) => id);
  const lies = events.filter(Lied.is).filter(({ claim }) => claims.includes(claim));
  const swaps = events.filter(Traded.is).map(({ id }) => id);
  const isPartOfSwap = (event: GameEvent): boolean =>
    (PromiseMade.is(event) || Escrowed.is(event)) && event.causes.some((id) => swaps.includes(id));
  return launchFirst(events)
    .filter((event) => !isPartOfSwap(event) && !lies.some(({ id }) => id === event.id))
    .map((event) => {
      const lie = lies.find(({ claim }) => claim === event.id);
      return lie ? { ...event, mark: lie.verdict === "lie" ? "(🤥 a lie)" : "(🤥 made up)" } : event;
    });
}

/** Promises of a seat are judged as the crew boards, which can be before the launch is announced. */
function launchFirst(events: GameEvent[]): GameEvent[] {
  const after = events.findLastIndex(isLaunch) + 1;
  const [seats, before] = partition(
    events.slice(0, after),
    (event) => (PromiseKept.is(event) || PromiseBroken.is(event)) && event.pledge?.kind === "seat",
  );
  return [...before, ...seats, ...events.slice(after)];
}
