import { z } from "zod";
import { echo, oneOf } from "../../../common/text.js";
import type { Scene, Slice } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Word } from "../../land/slice.js";
import { Money, Ware } from "../couriers/slice.js";
import type { Parcel } from "../events.js";

const Percent = z.int().min(0).max(1000);

const Settings = z.strictObject({
  /** The terrain at which orders are picked up. */
  from: Word.default("restaurant"),
  cargo: z.array(z.string().trim().min(1).max(30)).min(1).max(100).default(["parcel"]),
  /** New orders a turn, for each courier. */
  demand: z.number().min(0).max(2).default(0.35),
  /** The highest fee is about `base`, and `perStep` for each step from pick-up to drop-off. */
  fee: z.strictObject({ base: Money.default(10), perStep: Money.default(1) }).prefault({}),
  /** Orders placed in the rain pay this much, in per cent. */
  rainFee: Percent.default(130),
  /** The least and most turns that a deadline allows beyond the trip itself, at a steady walk. */
  slack: z.tuple([z.int().min(0).max(20), z.int().min(0).max(20)]).default([2, 5]),
  /** A rush order has no slack. */
  rush: z.strictObject({ chance: z.number().min(0).max(1).default(0.06), fee: Percent.default(200) }).prefault({}),
  /** For how many turns an order can be bid on. */
  patience: z.int().min(1).max(5).default(2),
  /** How many orders a courier can have at once. */
  bag: z.int().min(1).max(3).default(2),
  /** A late order pays `lateFee` per cent for `grace` turns. Then it is lost, and fined. */
  lateFee: Percent.max(100).default(50),
  grace: z.int().min(0).max(10).default(2),
  fine: Money.default(10),
});

export const Share = z.object({ partner: z.string(), at: z.string(), cut: z.int() });
export type Share = z.infer<typeof Share>;

const Order = z.object({
  id: z.int(),
  cargo: z.string(),
  from: z.string(),
  to: z.string(),
  posted: z.int(),
  due: z.int(),
  /** The highest fee, and the one that was agreed. */
  most: z.int(),
  fee: z.int(),
  rush: z.boolean(),
  /** Who won it, and who has it in hand. */
  owner: z.string().nullable(),
  carrier: z.string().nullable(),
  share: Share.nullable(),
  /** The last thing that happened to it, which is the cause of the next. */
  event: z.int(),
});
export type Order = z.infer<typeof Order>;

const Bid = z.object({ order: z.int(), actor: z.string(), amount: z.int(), event: z.int() });
export type Bid = z.infer<typeof Bid>;

/** With no `order`, a task is for all that the courier has. */
const Task = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["pickup", "deliver"]), order: z.int().nullable() }),
  z.object({ kind: z.literal("buy"), ware: Ware }),
  z.object({ kind: z.literal("ride"), to: z.string() }),
]);
export type Task = z.infer<typeof Task>;

const Errand = z.object({ tasks: z.array(Task), since: z.int() });
export type Errand = z.infer<typeof Errand>;

const State = z.object({
  count: z.int(),
  orders: z.array(Order),
  bids: z.array(Bid),
  errands: z.record(z.string(), Errand),
  /** The last winning bids, each in per cent of its highest fee. */
  prices: z.array(z.int()),
});

export interface DispatchView {
  /** Every order, for who won which is public. */
  orders: Order[];
  /** The viewer's own. */
  bids: Bid[];
  errand: Errand | null;
  /** The mean of the last winning bids, in per cent of the highest fee. */
  goingRate: number | null;
}

export const Dispatch: Slice<z.infer<typeof Settings>, z.infer<typeof State>, DispatchView> = {
  id: "dispatch",
  settings: Settings,
  state: State,
};

export const refOf = ({ id }: Order): string => `#${id}`;
export const parcelOf = ({ id, cargo }: Order): Parcel => ({ order: id, cargo });
export const isOpen = ({ owner }: Order): boolean => owner === null;

/** A share that is agreed, but whose hand-over is still to come. */
export const pendingShare = ({ share, carrier }: Order): Share | undefined =>
  share && carrier !== share.partner ? share : undefined;

/** The order among these that a word such as "#7", "7" or "order 7" means, or why there is none. */
export function findOrder(orders: Order[], word: string, what: string): Order | string {
  const id = Number(/^(?:order\s*)?#?(\d+)$/i.exec(word)?.[1]);
  const named = orders.filter(({ cargo }) => cargo.toLowerCase() === word.toLowerCase());
  const order = orders.find((one) => one.id === id) ?? (named.length === 1 ? named[0] : undefined);
  const cure = orders.length > 0 ? `Name ${oneOf(orders.slice(-8).map(refOf))}.` : "There is none now.";
  return order ?? `${echo(word)} is not an order ${what}. ${cure}`;
}

export const bidsOf = (scene: Scene, actor: ActorId): Bid[] =>
  scene.state(Dispatch).bids.filter((bid) => bid.actor === actor);

export function removeOrder(scene: Scene, { id }: Order): void {
  const state = scene.state(Dispatch);
  state.orders = state.orders.filter((order) => order.id !== id);
}
