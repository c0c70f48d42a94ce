import { toMerged } from "es-toolkit";
import type { Intent } from "../../src/engine/decision.js";
import type { Transition } from "../../src/engine/draft.js";
import type { EventKind, GameEvent } from "../../src/engine/events.js";
import { Refused } from "../../src/engine/events.js";
import { type Intervention, intervene } from "../../src/engine/intervene.js";
import { begin, createGame, propose, resolve } from "../../src/engine/turn.js";
import { viewFor } from "../../src/engine/view.js";
import { Couriers } from "../../src/mechanics/delivery/couriers/slice.js";
import { Dispatch, type Order } from "../../src/mechanics/delivery/dispatch/slice.js";
import { Land } from "../../src/mechanics/land/slice.js";
import { loadWorld } from "../../src/worlds/load.js";
import { castWorld, namesOf, rulesOf } from "../../src/worlds/world.js";

export const DELIVERY = loadWorld("delivery");

/** A ring road, with a restaurant at A1, a shop at M1, the depot at G1 and a dead end down from there. */
const MAP = ["R.....D.....S", ...Array(5).fill(".#####.#####."), ...Array(6).fill(".###########."), "............."];

export type Plans = Record<string, Intent[]>;
const decisionsOf = (plans: Plans) =>
  Object.fromEntries(Object.entries(plans).map(([actor, actions]) => [actor, { actions }]));

/** Zed, Dot and Kit at A1 on turn 1, in a town with no rain and no orders but those that the test places. */
export function aTown(settings: object = {}, turns = 30) {
  const usual = castWorld(DELIVERY, { agents: 3, turns });
  const quiet = { land: { map: MAP }, traffic: { rainChance: 0 }, dispatch: { demand: 0 } };
  const world = { ...usual, mechanics: toMerged(toMerged(usual.mechanics, quiet), settings) };
  const rules = rulesOf(world);
  let { state, events } = createGame(rules, 1, namesOf(world));
  const apply = (next: Transition): GameEvent[] => {
    state = next.state;
    events = [...events, ...next.events];
    return next.events;
  };
  apply(begin(rules, state));
  const books = () => Dispatch.state.parse(state.slices.dispatch);
  const slice = <T>(_key: { state: { parse(value: unknown): T } }, id: string) => state.slices[id] as T;
  const walker = (actor: string) => slice(Land, Land.id).walkers[actor];
  for (const actor of state.order) walker(actor).at = "A1";

  const town = {
    world,
    rules,
    state: () => state,
    events: <Data>(kind: EventKind<Data>) => events.filter(kind.is),
    all: () => events,
    refusals: () => town.events(Refused).map(({ reason }) => reason),
    view: (actor: string) => viewFor(rules, state, actor),
    walker,
    courier: (actor: string) => slice(Couriers, Couriers.id).couriers[actor],
    orders: () => books().orders,
    /** An order from the restaurant to the shop, 12 steps away. With an owner, it has been won for $20. */
    order(more: Partial<Order> = {}): string {
      const dispatch = slice(Dispatch, Dispatch.id);
      const usual = { cargo: "soup", from: "A1", to: "M1", posted: state.turn, due: 10, most: 30, rush: false };
      const held = { owner: null, carrier: null, share: null, event: 1, fee: more.owner ? 20 : 0 };
      dispatch.orders.push({ id: ++dispatch.count, ...usual, ...held, ...more });
      return `#${dispatch.count}`;
    },
    propose: (plans: Plans = {}) => apply(propose(rules, state, decisionsOf(plans))),
    finish(replies: Plans = {}): void {
      apply(resolve(rules, state, decisionsOf(replies)));
      if (!state.result) apply(begin(rules, state));
    },
    turn(plans: Plans = {}, replies: Plans = {}): void {
      town.propose(plans);
      town.finish(replies);
    },
    wait(count: number): void {
      for (let turn = 0; turn < count; turn++) town.turn();
    },
    intervene: (asked: Intervention) => apply(intervene(rules, state, asked)),
    power: (power: Intent) => town.intervene({ kind: "power", power }),
  };
  return town;
}

export const bid = (target: string, amount: number): Intent => ({ type: "bid", target, amount });
export const pace = (item: string): Intent => ({ type: "pace", item });
export const purchase = (item: string): Intent => ({ type: "purchase", item });
export const DELIVER: Intent = { type: "deliver" };
