import type { Bundle } from "../../engine/decision.js";
import { type EventKind, type EventOf, type GameEvent, witnessed } from "../../engine/events.js";
import type { Scene, Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Expelled } from "../alliances/slice.js";
import { isEmpty, minus, overlap, plus } from "../items.js";
import { positionOf } from "../land/slice.js";
import { handOver, takeFromPack } from "../packs/slice.js";
import { Built, Capsized, Deposited, fullWork, needsOf, Rafts, raftOf, Sailed, type Voyage } from "../raft/slice.js";
import { Sabotaged } from "../sabotage.js";
import { Stole } from "../theft.js";
import { type Gift, giftIn, Traded, TradeVoid } from "../trade/slice.js";
import { itemsOf } from "./pledge.js";
import {
  type Debt,
  Delivered,
  type Judgement,
  PromiseBroken,
  PromiseKept,
  Promises,
  PromiseVoid,
  partiesTo,
  Spilt,
  type Vow,
} from "./slice.js";

const MAX_DEBTS = 24;

export const openVows = (scene: Scene): Vow[] => scene.state(Promises).open;

/** The raft seats those who were promised a place, without knowing what a promise is. */
export function listGuests(scene: Scene): void {
  scene.state(Rafts).guests = openVows(scene).flatMap(({ from, to, pledge }) =>
    pledge.kind === "seat" ? { host: from, guest: to } : [],
  );
}

export function payOut(step: Step, actor: ActorId, stake: Bundle): void {
  if (isEmpty(stake)) return;
  const items = handOver(step, actor, stake);
  if (!isEmpty(items)) step.emit(Spilt, { actor, items }, [actor]);
}

export function noteDebt(scene: Scene, { from, to, pledge: { due: _due, ...pledge } }: Debt): void {
  const state = scene.state(Promises);
  state.debts = [...state.debts, { from, to, pledge }].slice(-MAX_DEBTS);
}

/** The one way that a promise ends. It leaves the state before anything is paid, so no stake is paid twice. */
function end(step: Step, vow: Vow, verdict: EventKind<Judgement>): void {
  const state = step.state(Promises);
  if (!state.open.includes(vow)) return;
  state.open = state.open.filter((other) => other !== vow);
  listGuests(step);
  const { id, from, to, pledge, left, stake, holder, breach } = vow;
  const ruling = breach === null ? verdict : PromiseBroken;
  const broken = ruling === PromiseBroken;
  const unpaid = left.kind === "give" ? ruling !== PromiseKept : left.kind === "seat" && broken;
  // A forfeited stake settles the matter, and an old debt is carried again only if it was never judged.
  const owing = vow.inherited ? ruling === PromiseVoid : unpaid && !(broken && !isEmpty(stake));
  if (owing) noteDebt(step, { from, to, pledge: left });
  const causes = breach === null ? [id] : [id, breach];
  step.emit(ruling, { promise: id, actor: from, to, pledge, stake, holder }, partiesTo(vow), causes);
  payOut(step, broken ? to : from, stake);
}

/** Counts goods toward the oldest promises first, each item once. */
function countGoods(step: Step, vows: Vow[], items: Bundle): void {
  let spare = items;
  for (const vow of vows) {
    if (!("items" in vow.left)) continue;
    const used = overlap(vow.left.items, spare);
    spare = minus(spare, used);
    vow.left = { ...vow.left, items: minus(vow.left.items, used) };
    if (isEmpty(vow.left.items)) end(step, vow, PromiseKept);
  }
}

/** Nobody can make a debtor default by keeping a full pack: what is owed is put down at their feet. */
function deliverAnyway(step: Step, { from, to, items: sent }: Gift, debts: Vow[]): void {
  const owed = debts.filter((vow) => vow.to === to);
  const items = overlap(sent, owed.map(({ left }) => itemsOf(left)).reduce(plus, {}));
  if (isEmpty(items)) return;
  takeFromPack(step, from, items);
  step.emit(Delivered, { actor: from, to, items }, [from, to]);
  payOut(step, to, items);
  countGoods(step, owed, items);
}

function atSailing(step: Step, { actor, crew }: EventOf<Voyage>): void {
  for (const vow of openVows(step)) {
    const [leaving, taken] = [crew.includes(vow.from), crew.includes(vow.to)];
    const { kind } = vow.pledge;
    if (!leaving && !taken) continue;
    if (kind === "peace" || (kind === "seat" && leaving && taken)) end(step, vow, PromiseKept);
    // A passenger does not choose the day, so a debt to a fellow passenger is only carried over.
    else end(step, vow, leaving && (!taken || (kind === "give" && vow.from === actor)) ? PromiseBroken : PromiseVoid);
  }
}

/** Work on a raft counts for someone who shares it, or who has none and may hope to ride on it. */
const serves = (scene: Scene, owners: ActorId[] | undefined, to: ActorId): boolean =>
  Boolean(owners?.includes(to)) || !raftOf(scene, to);

export function weighEvent(step: Step, event: GameEvent): void {
  if (openVows(step).length === 0) return;
  const made = (from: ActorId, kind: string): Vow[] =>
    openVows(step).filter((vow) => vow.from === from && vow.pledge.kind === kind);
  const gift = Traded.is(event) && giftIn(event);

  if (gift) {
    const owed = made(gift.from, "give").filter(({ to }) => to === gift.to);
    countGoods(step, owed, gift.items);
  } else if (Deposited.is(event)) {
    // One deposit can keep a promise to each ally.
    const vows = made(event.actor, "deposit").filter(({ to }) => serves(step, raftOf(step, event.actor)?.owners, to));
    for (const to of new Set(vows.map((vow) => vow.to))) {
      const theirs = vows.filter((vow) => vow.to === to);
      countGoods(step, theirs, event.items);
    }
  } else if (Built.is(event)) {
    for (const vow of made(event.actor, "build")) {
      if (vow.left.kind !== "build" || !serves(step, event.owners, vow.to)) continue;
      if (vow.left.work <= event.work) end(step, vow, PromiseKept);
      else vow.left = { ...vow.left, work: vow.left.work - event.work };
    }
  } else if ((Stole.is(event) && !event.reclaimed) || Sabotaged.is(event)) {
    for (const vow of made(event.actor, "peace").filter(({ to }) => event.victims.includes(to))) {
      vow.breach ??= event.id;
      if (witnessed(event, vow.to)) end(step, vow, PromiseBroken);
    }
  } else if (TradeVoid.is(event) && event.why === "room") {
    const refused = giftIn(event);
    if (refused) deliverAnyway(step, refused, made(refused.from, "give"));
  } else if (Expelled.is(event)) {
    // The crew has put these out of the outcast's power.
    const forTheCrew = ({ to, pledge }: Vow): boolean =>
      event.remaining.includes(to) && ["deposit", "build", "seat"].includes(pledge.kind);
    voidPromises(step, (vow) => vow.from === event.actor && forTheCrew(vow));
  } else if (Capsized.is(event)) {
    for (const vow of made(event.actor, "seat").filter(({ to }) => !event.crew.includes(to)))
      end(step, vow, PromiseBroken);
  } else if (Sailed.is(event)) atSailing(step, event);
}

/** Whether others have done the job, so that there is nothing left to deposit or build. */
function overtaken(scene: Scene, { from, to, left }: Vow): boolean {
  const raft = (left.kind === "build" && raftOf(scene, to)) || raftOf(scene, from);
  if (!raft) return false;
  if (left.kind === "deposit") return isEmpty(overlap(left.items, needsOf(scene, raft)));
  return left.kind === "build" && raft.work >= fullWork(scene);
}

export function callDeadlines(step: Step): void {
  for (const vow of openVows(step).filter(({ due }) => due <= step.turn)) {
    const { pledge } = vow;
    const kept = pledge.kind === "peace" || (pledge.kind === "meet" && positionOf(step, vow.from) === pledge.at);
    end(step, vow, kept ? PromiseKept : overtaken(step, vow) ? PromiseVoid : PromiseBroken);
  }
}

export function voidPromises(step: Step, which: (vow: Vow) => boolean): void {
  for (const vow of openVows(step).filter(which)) end(step, vow, PromiseVoid);
}
