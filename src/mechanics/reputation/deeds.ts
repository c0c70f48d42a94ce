import type { GameEvent } from "../../engine/events.js";
import { type ActorId, HOST } from "../../engine/state.js";
import { Expelled, WalkedOut } from "../alliances/slice.js";
import type { Wrong } from "../claims/fact.js";
import { BorneOut, FoundOut, LieExposed, LieRevealed } from "../claims/slice.js";
import { isEmpty } from "../items.js";
import { Absconded, PromiseBroken, PromiseKept } from "../promises/slice.js";
import { Capsized, OrderBroken, Sailed } from "../raft/slice.js";
import { Sabotaged } from "../sabotage.js";
import { Stole } from "../theft.js";
import { giftIn, Traded, TradeVoid } from "../trade/slice.js";
import type { DeedKind } from "./slice.js";

/** `knew` are those who have counted it already. */
export type Doing = [actor: ActorId, deed: DeedKind, others: ActorId[], knew?: ActorId[]];

/** What an accusation is taken to mean. */
export const DEED_ALLEGED: Record<Wrong, DeedKind> = {
  theft: "theft",
  sabotage: "sabotage",
  lie: "lie",
  promise: "promiseBroken",
  betrayal: "desertion",
};

function inDealing(event: GameEvent): Doing[] | undefined {
  if (Traded.is(event)) {
    const { actor, to } = event;
    const gift = giftIn(event);
    if (gift) return isEmpty(gift.items) ? [] : [[gift.from, "gift", [gift.to]]];
    return [
      [actor, "trade", [to]],
      [to, "trade", [actor]],
    ];
  }
  if (TradeVoid.is(event) && event.why === "goods")
    return [[event.short, "default", [event.short === event.actor ? event.to : event.actor]]];
  if (PromiseKept.is(event) || PromiseBroken.is(event)) {
    const { actor, to, holder, pledge, type } = event;
    const held: Doing[] = holder ? [[holder, "stakeHeld", [actor, to]]] : [];
    if (type === PromiseBroken.type) return [[actor, "promiseBroken", [to]], ...held];
    // Doing no harm, or standing somewhere, can be promised at no cost.
    return pledge.kind === "peace" || pledge.kind === "meet" ? held : [[actor, "promiseKept", [to]], ...held];
  }
  return Absconded.is(event) ? [[event.actor, "absconding", [event.from, event.to]]] : undefined;
}

function inTalk(event: GameEvent): Doing[] | undefined {
  if (FoundOut.is(event) && event.lie) return [[event.lie.actor, "lie", [event.actor]]];
  if (LieExposed.is(event) || LieRevealed.is(event)) return [[event.actor, "lie", event.misled, event.knew]];
  if (BorneOut.is(event) && event.teller !== HOST && "not" in event.fact && !event.fact.not)
    return [[event.teller, "tip", [event.actor]]];
  return undefined;
}

function inCrews(event: GameEvent): Doing[] | undefined {
  if (Stole.is(event) && !event.reclaimed)
    return [[event.actor, event.success ? "theft" : "attemptedTheft", event.victims]];
  if (Sabotaged.is(event) && event.victims.length > 0) return [[event.actor, "sabotage", event.victims]];
  if (WalkedOut.is(event)) return [[event.actor, "walkOut", event.remaining]];
  if (Expelled.is(event)) return event.voters.map((voter) => [voter, "expulsion", [event.actor]]);
  if (OrderBroken.is(event)) return [[event.actor, "orderBroken", event.passedOver]];
  if (Capsized.is(event) && event.leftBehind.length > 0) return [[event.actor, "desertion", event.leftBehind]];
  if (Sailed.is(event) && event.leftBehind.length > 0)
    return [[event.actor, event.avoidable ? "abandonment" : "noSeatLeft", event.leftBehind]];
  return undefined;
}

export const deedsIn = (event: GameEvent): Doing[] => inDealing(event) ?? inTalk(event) ?? inCrews(event) ?? [];
