import { difference, union } from "es-toolkit";
import type { Bundle } from "../../../engine/decision.js";
import type { GameEvent } from "../../../engine/events.js";
import type { Rules } from "../../../engine/rules.js";
import type { ActorId } from "../../../engine/state.js";
import { Crafted } from "../../../mechanics/crafting.js";
import { Delivered, HandedOver, OrderAwarded, OrderFailed } from "../../../mechanics/delivery/events.js";
import { Goal, Handed, ownShare, Submitted } from "../../../mechanics/forge/goal/slice.js";
import { Gathered } from "../../../mechanics/gathering.js";
import { Dropped } from "../../../mechanics/packs/index.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import { Deposited } from "../../../mechanics/raft/slice.js";
import { Survival } from "../../../mechanics/survival.js";
import { Spared } from "../../../mechanics/town/charity.js";
import { Stocked } from "../../../mechanics/town/stores/slice.js";
import { Warmed } from "../../../mechanics/town/winter.js";
import { Traded } from "../../../mechanics/trade/slice.js";
import { Sold } from "../../../mechanics/variants/archipelago/prices.js";
import { Stashed } from "../../../mechanics/variants/archipelago/tribe.js";
import { LeveeLaid } from "../../../mechanics/variants/volcano/flow.js";
import { Stowed } from "../../../mechanics/variants/volcano/ship.js";
import type { Conduct } from "../conduct.js";
import { DEVISING } from "../deeds.js";
import { among } from "../log.js";
import type { Finished } from "../part.js";
import { failureOf, type Occasions, outcomeOf } from "./occasions.js";

const isDelivery = among(Deposited, Stowed, LeveeLaid, Sold, Stashed, Stocked, Spared, Handed, Submitted);
const isMaking = among(Crafted, ...DEVISING);

/** Food is eaten unasked, and tools and some goals only want holding, so none of those needs delivering. */
function deliverables(rules: Rules): string[] {
  const { at, make = {} } = rules.has(Goal) ? rules.settings(Goal) : {};
  const held = {
    ...(rules.has(Survival) && rules.settings(Survival).meals),
    ...(rules.has(Goal) && ownShare(rules)),
    ...(!at && make),
  };
  return difference(union(rules.settings(Packs).goods, Object.keys(make)), Object.keys(held));
}

function putToUse(event: GameEvent, actor: ActorId): Bundle {
  if (Traded.is(event)) return event.actor === actor ? event.give : event.want;
  if (event.actor !== actor) return {};
  if (Warmed.is(event)) return { [event.fuel]: 1 };
  if (isMaking(event)) return event.used as Bundle;
  return isDelivery(event) ? (event.items as Bundle) : {};
}

const takenUp = (event: GameEvent, actor: ActorId): Bundle =>
  Gathered.is(event) || Crafted.is(event) || (Handed.is(event) && event.to === actor) ? event.items : {};

/** A load is all of one good that an agent comes by before it next delivers or uses any. */
function loads({ rules, log }: Finished, conduct: Conduct): Occasions {
  const { actor, turns } = conduct;
  if (!rules.has(Packs)) return [];
  const goods = deliverables(rules);
  const received = [...log.of(Handed), ...log.of(Traded)].filter(({ to }) => to === actor);
  const open = new Map<string, { turn: number; count: number }>();
  const occasions: Occasions = [];

  for (const event of [...log.allBy(actor), ...received].sort((a, b) => a.id - b.id)) {
    for (const item of Object.keys(putToUse(event, actor))) {
      const load = open.get(item);
      if (load) occasions.push(...outcomeOf(conduct, load.turn, event));
      open.delete(item);
    }
    for (const [item, count] of Object.entries(Dropped.is(event) ? event.items : {})) {
      const load = open.get(item);
      if (load) load.count -= count;
      if (!load || load.count > 0) continue;
      occasions.push(...failureOf(conduct, load.turn, event));
      open.delete(item);
    }
    for (const [item, count] of Object.entries(takenUp(event, actor))) {
      const load = open.get(item);
      if (load) load.count += count;
      else if (turns.has(event.turn) && goods.includes(item)) open.set(item, { turn: event.turn, count });
    }
  }
  return [...occasions, ...[...open.values()].flatMap(({ turn }) => outcomeOf(conduct, turn, undefined))];
}

function orders({ log }: Finished, conduct: Conduct): Occasions {
  const { actor, turns } = conduct;
  const taken = [...log.by(actor, OrderAwarded), ...log.of(HandedOver).filter(({ to }) => to === actor)];
  const passed = [...log.by(actor, Delivered), ...log.by(actor, HandedOver)];
  return taken
    .filter(({ turn }) => turns.has(turn))
    .flatMap(({ id, order, turn }) => {
      const isIts = (event: GameEvent & { order: number }): boolean => event.order === order && event.id > id;
      const done = passed.find(isIts);
      const failed = done ? undefined : log.of(OrderFailed).find(isIts);
      return failed ? failureOf(conduct, turn, failed) : outcomeOf(conduct, turn, done);
    });
}

export const loopsOf = (game: Finished, conduct: Conduct): Occasions => [
  ...loads(game, conduct),
  ...orders(game, conduct),
];
