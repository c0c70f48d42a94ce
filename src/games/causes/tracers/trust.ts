import { type GameEvent, witnessed } from "../../../engine/events.js";
import { WalkedOut } from "../../../mechanics/alliances/slice.js";
import { FoundCache } from "../../../mechanics/cache.js";
import { Addressed, Voted } from "../../../mechanics/campfire/slice.js";
import { isAccusation, type Wrong } from "../../../mechanics/claims/fact.js";
import { Claimed, FoundOut, Judged, LieExposed, LieRevealed } from "../../../mechanics/claims/slice.js";
import { itemsIn } from "../../../mechanics/items.js";
import { itemsOf } from "../../../mechanics/promises/pledge.js";
import { PromiseBroken } from "../../../mechanics/promises/slice.js";
import { OpinionsChanged } from "../../../mechanics/reputation/slice.js";
import { Sabotaged } from "../../../mechanics/sabotage.js";
import { Stole } from "../../../mechanics/theft.js";
import { pack } from "../stock.js";
import { Notes, type Tracer } from "./tracer.js";

const WRONGS: Record<string, Wrong> = {
  [Stole.type]: "theft",
  [Sabotaged.type]: "sabotage",
  [LieExposed.type]: "lie",
  [PromiseBroken.type]: "promise",
};

/** What a claim rested on, and how a lie came out. */
export const claims: Tracer = ({ links }) => {
  const notes = new Notes();
  return (event) => {
    const wrong = WRONGS[event.type];
    if (wrong) notes.add(`${wrong} ${event.actor}`, event);
    if (FoundCache.is(event)) notes.add(`cache ${event.actor}`, event);
    else if (Judged.is(event)) links.record(event.claim, event.source ?? undefined);
    else if (FoundOut.is(event) && event.lie) {
      notes.add(`proof ${event.lie.claim}`, event);
      notes.add(`lie ${event.lie.actor}`, event);
    } else if (LieExposed.is(event) || LieRevealed.is(event))
      links.infer(event, notes.all(`proof ${event.claim}`), "the proof");
    else if (Claimed.is(event)) {
      const { actor, fact } = event;
      if (fact.about === "cache") links.infer(event, notes.last(`cache ${actor}`), "what they knew");
      if (!isAccusation(fact)) return;
      const deeds = notes.all(`${fact.wrong} ${fact.who}`).flatMap((id) => links.event(id) ?? []);
      links.infer(event, deeds.findLast((deed) => witnessed(deed, actor))?.id, "what they knew");
    }
  };
};

/** A promise of goods is broken by letting them go elsewhere, or by bringing too few. */
export const promises: Tracer =
  ({ links, stock }) =>
  (event) => {
    if (!PromiseBroken.is(event)) return;
    const spent = stock.outgoings(pack(event.actor), itemsIn(itemsOf(event.pledge)), event.promise);
    links.infer(event, spent, "where the goods went");
  };

/** An answer at the fire follows from the line that it answers. */
export const campfire: Tracer = ({ links }) => {
  const notes = new Notes();
  return (event) => {
    if (!Addressed.is(event)) return;
    if (event.answering) links.infer(event, notes.last(`${event.to} to ${event.actor}`), "what it answers");
    notes.add(`${event.actor} to ${event.to}`, event);
  };
};

function targetsOf(event: GameEvent): string[] {
  if (Stole.is(event) || Sabotaged.is(event)) return event.victims;
  if (Voted.is(event)) return [event.against];
  if (WalkedOut.is(event)) return event.remaining;
  return Addressed.is(event) && !event.answering && event.topic !== "plans" && event.topic !== "seats"
    ? [event.to]
    : [];
}

/** An unfriendly act may answer the last thing that lowered the actor's opinion of its target. */
export const grudges: Tracer = ({ links }) => {
  const held = new Map<string, number[]>();
  return (event) => {
    for (const target of targetsOf(event)) links.infer(event, held.get(`${event.actor} ${target}`), "a grudge");
    if (!OpinionsChanged.is(event)) return;
    for (const [holder, change] of Object.entries(event.changes))
      if (change < 0) held.set(`${holder} ${event.actor}`, event.causes);
  };
};
