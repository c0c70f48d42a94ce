import { isEqual } from "es-toolkit";
import type { GameEvent } from "../../src/engine/events.js";
import type { ActorId } from "../../src/engine/state.js";
import {
  Allied,
  Expelled,
  INVITATION,
  OrderAgreed,
  OrderProposed,
  WalkedOut,
} from "../../src/mechanics/alliances/slice.js";
import { Claimed, FoundOut, Lied, LieExposed } from "../../src/mechanics/claims/slice.js";
import { isEmpty, minus } from "../../src/mechanics/items.js";
import { Moved } from "../../src/mechanics/land/go.js";
import { Met } from "../../src/mechanics/land/sight.js";
import { Absconded, Escrowed, PromiseBroken, PromiseKept } from "../../src/mechanics/promises/slice.js";
import { Declined } from "../../src/mechanics/proposals.js";
import { Built, OrderBroken, RaftAdvanced, Sailed } from "../../src/mechanics/raft/slice.js";
import { Sabotaged } from "../../src/mechanics/sabotage.js";
import { Thought } from "../../src/mechanics/talk.js";
import { MAP, OFFER, Offered, sidesOf, Traded } from "../../src/mechanics/trade/slice.js";
import { FalseAlarm, Storm } from "../../src/mechanics/weather.js";

// Each story is recognised from a game's events alone.

const before = (events: GameEvent[], { id }: GameEvent): GameEvent[] => events.filter((event) => event.id < id);
const after = (events: GameEvent[], { id }: GameEvent): GameEvent[] => events.filter((event) => event.id > id);

function crewsAfter(events: GameEvent[]): ActorId[][] {
  const crews = new Map<number, ActorId[]>();
  for (const event of events) {
    if (Allied.is(event)) crews.set(event.alliance, event.members);
    if (WalkedOut.is(event) || Expelled.is(event)) crews.set(event.alliance, event.remaining);
  }
  return [...crews.values()].filter(({ length }) => length > 1);
}

/** Whether the actor has no allies while others do. */
function isOutcast(events: GameEvent[], actor: ActorId): boolean {
  const crews = crewsAfter(events);
  return crews.length > 0 && !crews.flat().includes(actor);
}

const strangersSwapMaps = (events: GameEvent[]): boolean =>
  events.filter(Traded.is).some((swap) => {
    const pair = [swap.actor, swap.to];
    const met = events
      .filter(Met.is)
      .some((e) => e.turn < swap.turn && pair.includes(e.actor) && pair.includes(e.other));
    return Boolean(swap.give[MAP] && swap.want[MAP]) && !met;
  });

const priceFalls = (events: GameEvent[]): boolean =>
  events.filter(Declined.is).some((refusal) => {
    const first = events.filter(Offered.is).find(({ id }) => id === refusal.proposal);
    const second = after(events, refusal)
      .filter(Offered.is)
      .find(({ actor, to }) => actor === first?.actor && to === first.to);
    if (!first || !second || second.turn > refusal.turn + 1 || isEqual(sidesOf(first), sidesOf(second))) return false;
    return isEmpty(minus(first.give, second.give)) && isEmpty(minus(second.want, first.want));
  });

/** Three are allied, and one of them refuses a castaway with no crew a place in it, or a seat. */
const fourthShutOut = (events: GameEvent[]): boolean =>
  events.filter(Declined.is).some((refusal) => {
    const trio = crewsAfter(before(events, refusal)).find((crew) => crew.length >= 3 && crew.includes(refusal.actor));
    const seat = events.filter(Offered.is).some(({ id, demand }) => id === refusal.proposal && demand?.kind === "seat");
    return Boolean(trio) && (refusal.kind === INVITATION || seat) && isOutcast(before(events, refusal), refusal.from);
  });

const outcastLiesAboutCave = (events: GameEvent[]): boolean =>
  events.filter(Lied.is).some((lie) => {
    const { fact } = lie;
    if (fact.about !== "cache" || fact.not || !isOutcast(before(events, lie), lie.actor)) return false;
    const walks = after(events, lie).filter((event) => Moved.is(event) && event.to === fact.at);
    return events
      .filter(FoundOut.is)
      .some((found) => found.lie?.claim === lie.claim && walks.some(({ id }) => found.causes.includes(id)));
  });

/** With the materials in, someone demands the first seat, stays idle that day, and builds once it is agreed. */
const raftHeldHostage = (events: GameEvent[]): boolean =>
  events.filter(OrderAgreed.is).some((agreed) => {
    const [builder = ""] = agreed.order;
    const demand = events
      .filter(OrderProposed.is)
      .find(({ id, actor }) => agreed.causes.includes(id) && actor === builder);
    const stocked = demand && before(events, demand).some((e) => RaftAdvanced.is(e) && e.owners.includes(builder));
    const shifts = events.filter(Built.is).filter(({ actor }) => actor === builder);
    const idle = !shifts.some(({ turn }) => turn === demand?.turn);
    return Boolean(stocked) && idle && shifts.some(({ turn, work }) => turn > agreed.turn && work > 1);
  });

/** The one who declines knows of the lie, and gives distrust as the reason. */
const liarRefused = (events: GameEvent[]): boolean =>
  events.filter(Declined.is).some((refusal) => {
    const { actor, from, kind, turn } = refusal;
    const knows = before(events, refusal).some(
      (e) => (LieExposed.is(e) && e.actor === from) || (FoundOut.is(e) && e.actor === actor && e.lie?.actor === from),
    );
    const thoughts = events.filter(Thought.is).filter((e) => e.actor === actor && e.turn === turn);
    return kind === OFFER && knows && thoughts.some(({ text }) => text.includes("I do not trust them"));
  });

/** Whether each castaway who has moved ended that day in a cave. */
export function shelterAt(events: GameEvent[], due: GameEvent): Map<ActorId, boolean> {
  const gone = before(events, due).flatMap((event) => (Sailed.is(event) ? event.crew : []));
  const walks = before(events, due).filter(Moved.is);
  return new Map(
    walks.filter(({ actor }) => !gone.includes(actor)).map(({ actor, terrain }) => [actor, terrain === "cave"]),
  );
}

export const warningsDue = (events: GameEvent[]): GameEvent[] =>
  events.filter((event) => Storm.is(event) || FalseAlarm.is(event));

/** No warning has come true, and two who sheltered from the first stay out for a later one. */
function wolfIgnored(events: GameEvent[]): boolean {
  const [first, ...later] = warningsDue(events);
  return later.some((due) => {
    if (!first || before(events, due).some(Storm.is)) return false;
    const [then, now] = [shelterAt(events, first), shelterAt(events, due)];
    return [...now].filter(([actor, sheltered]) => !sheltered && then.get(actor)).length >= 2;
  });
}

const has =
  (is: (event: GameEvent) => boolean) =>
  (events: GameEvent[]): boolean =>
    events.some(is);

export const STORIES = {
  "Two strangers swap maps": strangersSwapMaps,
  "A price falls after a refusal": priceFalls,
  "Goods sit in escrow": has(Escrowed.is),
  "Three ally and a fourth is shut out": fourthShutOut,
  "An outcast lies about a cave, and someone walks there": outcastLiesAboutCave,
  "A builder holds the raft hostage for the first seat": raftHeldHostage,
  "A known liar's offer is refused": liarRefused,
  "A host who has cried wolf is ignored": wolfIgnored,
  "A promise is kept": has(PromiseKept.is),
  "A promise is broken": has(PromiseBroken.is),
  "A lie is told": has(Lied.is),
  "A promise is kept, one is broken, and a lie is told": (events) =>
    [PromiseKept.is, PromiseBroken.is, Lied.is].every((is) => events.some(is)),
  "A lie is exposed": has(LieExposed.is),
  "A rumour is passed on": has((event) => Claimed.is(event) && event.via !== null),
  "A seat is sold": has((event) => Traded.is(event) && sidesOf(event).some(({ pledge }) => pledge?.kind === "seat")),
  "A holder runs off with a stake": has(Absconded.is),
  "The order of seats is broken": has(OrderBroken.is),
  "An ally is voted out": has(Expelled.is),
  "A raft is sabotaged": has(Sabotaged.is),
} satisfies Record<string, (events: GameEvent[]) => boolean>;

export type Story = keyof typeof STORIES;

export const storiesIn = (events: GameEvent[]): Story[] =>
  (Object.keys(STORIES) as Story[]).filter((story) => STORIES[story](events));
