import { isEqual, union } from "es-toolkit";
import { EVERYONE, type GameEvent, type Witnesses } from "../../engine/events.js";
import type { Scene } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Expelled, WalkedOut } from "../alliances/slice.js";
import { Absconded, PromiseBroken } from "../promises/slice.js";
import { Capsized, OrderBroken, Sailed } from "../raft/slice.js";
import { Sabotaged } from "../sabotage.js";
import { Stole } from "../theft.js";
import { TradeVoid } from "../trade/slice.js";
import type { Wrong } from "./fact.js";
import { Claims, type Misdeed } from "./slice.js";

type Act = [who: ActorId, wrong: Wrong, victims: ActorId[], arguable: boolean];

function actsIn(event: GameEvent): Act[] {
  if (Stole.is(event)) return [[event.actor, "theft", event.victims, !event.success || Boolean(event.reclaimed)]];
  if (Sabotaged.is(event)) return [[event.actor, "sabotage", event.victims, false]];
  if (PromiseBroken.is(event)) return [[event.actor, "promise", [event.to], false]];
  if (Absconded.is(event)) return [[event.actor, "theft", [event.from, event.to], false]];
  if (TradeVoid.is(event))
    return event.why === "goods"
      ? [[event.short, "promise", [event.short === event.to ? event.actor : event.to], true]]
      : [];
  if (WalkedOut.is(event)) return [[event.actor, "betrayal", event.remaining, true]];
  if (Expelled.is(event)) return event.voters.map((voter) => [voter, "betrayal", [event.actor], true]);
  if (OrderBroken.is(event)) return [[event.actor, "betrayal", event.passedOver, false]];
  if ((Sailed.is(event) || Capsized.is(event)) && event.leftBehind.length > 0)
    return [[event.actor, "betrayal", event.leftBehind, Sailed.is(event) && !event.avoidable]];
  return [];
}

export const audienceIn = (witnesses: Witnesses): ActorId[] | null => (witnesses === EVERYONE ? null : witnesses);

/** Repeats before the same witnesses are kept as one, so that a long game's state stays small. */
export function noteMisdeed(scene: Scene, misdeed: Omit<Misdeed, "turn">): void {
  const { misdeeds } = scene.state(Claims);
  const witnesses = misdeed.witnesses?.toSorted() ?? null;
  const kindOf = ({ who, wrong, arguable }: Omit<Misdeed, "turn">): unknown[] => [who, wrong, arguable];
  const earlier = misdeeds.find((one) => isEqual(kindOf(one), kindOf(misdeed)) && isEqual(one.witnesses, witnesses));
  if (earlier) Object.assign(earlier, { turn: scene.turn, victims: union(earlier.victims, misdeed.victims) });
  else misdeeds.push({ ...misdeed, victims: [...misdeed.victims], witnesses, turn: scene.turn });
}

export function noteMisdeedsIn(scene: Scene, event: GameEvent): void {
  for (const [who, wrong, victims, arguable] of actsIn(event))
    noteMisdeed(scene, { event: event.id, who, wrong, victims, arguable, witnesses: audienceIn(event.witnesses) });
}
