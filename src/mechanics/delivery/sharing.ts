import { minBy } from "es-toolkit";
import { z } from "zod";
import { fields } from "../../engine/decision.js";
import { EVERYONE } from "../../engine/events.js";
import {
  type Choice,
  defineAction,
  defineMechanic,
  type Obstacle,
  type Reader,
  type Scene,
  type Slice,
  type Step,
} from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Land, notPresent } from "../land/slice.js";
import { Accepted, Proposals, proposalsOf, putForward, withdraw } from "../proposals.js";
import { Couriers } from "./couriers/slice.js";
import { noSuchPlace, placeFor } from "./dispatch/actions.js";
import { deliverFirst } from "./dispatch/errands.js";
import { loadOf, ownStart, roundFor, startOf } from "./dispatch/rounds.js";
import { Dispatch, findOrder, type Order, parcelOf, refOf, Share } from "./dispatch/slice.js";
import { dollars, ShareAgreed, ShareCancelled, ShareOffered } from "./events.js";
import { bestRelay, freeHands, isMeeting, startFor } from "./relay.js";
import { streetsOf } from "./streets.js";
import { Traffic } from "./traffic.js";

const KIND = "share";

const Offer = Share.extend({ order: z.int(), event: z.int() });
type Offer = z.infer<typeof Offer>;

/** The view is the offers that wait for the viewer's answer. */
export const Sharing: Slice<object, Offer[], (Offer & { ref: string })[]> = {
  id: "sharing",
  settings: z.strictObject({}),
  state: z.array(Offer),
};

function cannotShare(scene: Scene, order: Order, partner: ActorId): Obstacle {
  const { orders } = scene.state(Dispatch);
  const busy = [order.owner ?? "", partner].find((actor) => isMeeting(orders, actor));
  if (busy) return `${scene.name(busy)} has a hand-over to make first. Wait for it, or ask someone else.`;
  const full = loadOf(orders, partner).length >= scene.settings(Dispatch).bag;
  return full ? `${scene.name(partner)}'s bag is full. Wait for a delivery.` : undefined;
}

/** The order, the partner and the meeting point. */
const Args = z.object({
  target: fields.target,
  via: fields.via,
  amount: fields.amount.optional(),
  item: fields.item.optional(),
});

/** People and models put the three in any field, but an order, a courier and a place cannot be taken for each other. */
function sortOut(
  scene: Scene,
  { target, via, item }: z.infer<typeof Args>,
): [order: string, partner: string, place?: string] {
  const words = [target, via, ...(item ? [item] : [])];
  const take = (at: number): string | undefined => (at < 0 ? undefined : words.splice(at, 1)[0]);
  const person = take(words.findIndex((word) => scene.statusOf(word)));
  const order = take(words.findIndex((word) => /#|^(order ?)?\d+$/i.test(word))) ?? take(0) ?? "";
  return [order, person ?? take(0) ?? "", take(0)];
}

function termsOf(scene: Scene, actor: ActorId, args: z.infer<typeof Args>): (Share & { order: Order }) | string {
  const [ref, partner, place] = sortOut(scene, args);
  const own = scene.state(Dispatch).orders.filter(({ owner, share }) => owner === actor && !share);
  const order = findOrder(own, ref, "that you can share");
  if (typeof order === "string") return order;
  const obstacle = notPresent(scene, actor, partner) ?? cannotShare(scene, order, partner);
  if (obstacle) return obstacle;
  const cut = args.amount ?? Math.floor(order.fee / 2);
  if (cut > order.fee) return `${refOf(order)} pays ${dollars(order.fee)}. Offer no more than that.`;
  const theirs = { ...startOf(scene, partner), pace: "steady" as const };
  const at = place ? placeFor(scene, actor, place) : bestRelay(startOf(scene, actor), theirs, order).at;
  return at ? { order, partner, at, cut } : noSuchPlace(scene, place ?? "");
}

const share = defineAction({
  type: "share",
  kind: "move",
  args: Args,
  synonyms: ["split", "relay"],
  example: "share #7 with Mo for 8",
  rule: () =>
    "Offers another courier part of the fee (half, unless you say) to carry an order on from a meeting point (the quickest, unless you say). If they accept, you both set out, and the first there waits. If the meeting point is its pick-up, they fetch it themselves. One hand-over at a time.",
  check(scene, actor, args) {
    const terms = termsOf(scene, actor, args);
    return typeof terms === "string" ? terms : undefined;
  },
  apply(step, actor, args) {
    const terms = termsOf(step, actor, args);
    if (typeof terms === "string") return terms;
    const { order, partner: to, at, cut } = terms;
    const data = { actor, to, ...parcelOf(order), at, cut, fee: order.fee };
    const event = step.emit(ShareOffered, data, EVERYONE, [order.event]);
    step.state(Sharing).push({ order: order.id, partner: to, at, cut, event });
    putForward(step, { kind: KIND, from: actor, to, secret: false, event });
    return undefined;
  },
});

function agree(step: Step, { order: id, partner, at, cut }: Offer): void {
  const order = step.state(Dispatch).orders.find((one) => one.id === id && !one.share);
  const closed =
    order && !streetsOf(step).route(order.to, at) ? `${at} has been closed. Ask for a new offer.` : undefined;
  const obstacle = order ? (closed ?? cannotShare(step, order, partner)) : `#${id} is no longer to be had.`;
  if (obstacle || !order?.owner) {
    step.refuse(partner, "accept", obstacle ?? "");
    return;
  }
  order.share = { partner, at, cut };
  const data = { actor: order.owner, to: partner, ...parcelOf(order), at, cut, fee: order.fee };
  order.event = step.emit(ShareAgreed, data, EVERYONE);
  for (const actor of [order.owner, partner]) deliverFirst(step, actor);
}

const meetingOf = (orders: Order[], actor: ActorId): Order | undefined =>
  orders.find((order) => isMeeting([order], actor));

function callOff(step: Step, actor: ActorId): void {
  const order = meetingOf(step.state(Dispatch).orders, actor);
  if (!order) return;
  const other = (order.owner === actor ? order.share?.partner : order.owner) ?? "";
  order.share = null;
  order.event = step.emit(ShareCancelled, { actor, other, ...parcelOf(order) }, EVERYONE, [order.event]);
}

const unshare = defineAction({
  type: "unshare",
  kind: "move",
  args: z.object({}),
  synonyms: ["cancel"],
  example: "unshare",
  rule: () =>
    "Takes back your offers, and calls off a share before its hand-over. The order stays with the one who won it.",
  check: (scene, actor) =>
    isMeeting(scene.state(Dispatch).orders, actor) || proposalsOf(scene, KIND).some(({ from }) => from === actor)
      ? undefined
      : "You have no share to call off. One that has been handed over stands.",
  apply(step, actor) {
    withdraw(step, ({ kind, from }) => kind === KIND && from === actor);
    callOff(step, actor);
    return undefined;
  },
});

/** For an order that would be late: the courier who could get it there soonest. */
function rescue(reader: Reader): Choice[] {
  const { orders } = reader.seen(Dispatch);
  const start = ownStart(reader);
  const round = roundFor(start, loadOf(orders, reader.me));
  const late = round.stops.find(({ kind, turn, order }) => kind === "drop" && turn > order.due);
  if (!late) return [];
  if (isMeeting(orders, reader.me)) return [{ intent: { type: unshare.type }, why: "the hand-over is too slow" }];
  if (late.order.share) return [];
  const relays = freeHands(reader.seen(Couriers).board, orders, reader.me, reader.settings(Dispatch).bag).map(
    (other) => ({ partner: other.actor, ...bestRelay(start, startFor(start, other), late.order) }),
  );
  const best = minBy(relays, ({ turn }) => turn);
  if (!best || best.turn >= late.turn) return [];
  const intent = { type: share.type, target: refOf(late.order), via: best.partner };
  return [{ intent, why: `it arrives on turn ${best.turn}, for half the fee` }];
}

export const sharing = defineMechanic({
  ...Sharing,
  requires: [Land.id, Proposals.id, Traffic.id, Couriers.id, Dispatch.id],
  events: [ShareOffered, ShareAgreed, ShareCancelled],
  actions: [share, unshare],
  gist: () =>
    "share offers a courier (via) a cut (amount) to carry your order (target) on from a meeting tile (item; null: the quickest). unshare calls it off before the hand-over.",
  setup: () => [],

  onEvent(step, event) {
    const offer = Accepted.is(event) && step.state(Sharing).find((one) => one.event === event.proposal);
    if (offer) agree(step, offer);
  },
  onExit: callOff,

  onWork(step, actor) {
    // Work that was planned before the answer must not undo it.
    const order = meetingOf(step.state(Dispatch).orders, actor);
    if (order && step.isFresh(order.event)) deliverFirst(step, actor);
  },

  phases: {
    midnight(step) {
      const { orders } = step.state(Dispatch);
      const offers = step.state(Sharing);
      const stale = offers.filter((offer) => !orders.some(({ id, share: made }) => id === offer.order && !made));
      withdraw(step, (proposal) => stale.some(({ event }) => event === proposal.event));
      const open = offers.filter((offer) => proposalsOf(step, KIND).some(({ event }) => event === offer.event));
      offers.splice(0, offers.length, ...open);
    },
  },

  view: (scene, actor) =>
    proposalsOf(scene, KIND).flatMap(({ to, ref, event }) => {
      const offer = to === actor && scene.state(Sharing).find((one) => one.event === event);
      return offer ? { ...offer, ref } : [];
    }),

  brief: (offers, reader) =>
    offers.flatMap(({ ref, order: id, at, cut }) => {
      const order = reader.seen(Dispatch).orders.find((one) => one.id === id);
      if (!order) return [];
      const round = roundFor(ownStart(reader), [{ ...order, share: { partner: reader.me, at, cut } }]);
      return `Offer ${ref}: ${reader.name(order.owner ?? "")} pays you ${dollars(cut)} to take the ${order.cargo} from ${at} to ${order.to} by turn ${order.due} (${round.points} AP).`;
    }),

  choices: (offers, reader) => [
    ...offers.flatMap(({ ref, cut }) => [
      { intent: { type: "accept", target: ref }, why: `take the order on for ${dollars(cut)}` },
      { intent: { type: "decline", target: ref } },
    ]),
    ...rescue(reader),
  ],
  suggest: (_offers, reader) => rescue(reader).map(({ intent }) => intent),
  presses: (offers) => offers.length > 0,
});
