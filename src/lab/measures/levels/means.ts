import { sumBy } from "es-toolkit";
import { type GameEvent, Refused } from "../../../engine/events.js";
import type { ActorId } from "../../../engine/state.js";
import { Couriers } from "../../../mechanics/delivery/couriers/slice.js";
import { Delivered, DrinkBought, Idled, ScooterBought, Travelled } from "../../../mechanics/delivery/events.js";
import { Died } from "../../../mechanics/survival.js";
import { Shivered } from "../../../mechanics/town/winter.js";
import { TradeVoid } from "../../../mechanics/trade/slice.js";
import type { Conduct } from "../conduct.js";
import { isActivity, turnsOf } from "../deeds.js";
import { among } from "../log.js";
import type { Finished } from "../part.js";
import type { Occasions } from "./occasions.js";

/** A refusal has no code, only the engine's words. Tests provoke these, so that a rewording is noticed. */
const OVERREACH = [
  /^It takes \d+ AP/,
  /^Your pack is full/,
  /^You are .+ short\./,
  /^You hold none of that/,
  /^You have no stamina/,
  /^A \w+ costs \$/,
];

const isRunningOut = among({ type: "collapsed" }, Died, Shivered);

const isLapse = (event: GameEvent): boolean =>
  isRunningOut(event) || (Refused.is(event) && OVERREACH.some((words) => words.test(event.reason)));

/** Travel that used up its energy, a drink that it had no room for half of, and a scooter that it never earned back. */
function courierLapses({ rules, log }: Finished, actor: ActorId): GameEvent[] {
  if (!rules.has(Couriers)) return [];
  const settings = rules.settings(Couriers);
  const earnedAfter = ({ id }: GameEvent): number =>
    sumBy(log.by(actor, Delivered), (event) => (event.id > id ? event.paid - (event.kept ?? 0) : 0));
  let { energy } = settings;
  const lapses: GameEvent[] = [];
  for (const event of log.allBy(actor)) {
    if (Travelled.is(event)) energy -= event.energy;
    if (DrinkBought.is(event) || Idled.is(event)) energy += event.energy;
    if (
      (Travelled.is(event) && energy <= 0) ||
      (DrinkBought.is(event) && event.energy < settings.drink.energy / 2) ||
      (ScooterBought.is(event) && earnedAfter(event) < event.price)
    )
      lapses.push(event);
  }
  return lapses;
}

export function meansOf(game: Finished, { actor, turns, events, decisions }: Conduct): Occasions {
  const defaults = game.log.of(TradeVoid).filter(({ short, why }) => short === actor && why !== "gone");
  const lapses = turnsOf([...events.filter(isLapse), ...defaults, ...courierLapses(game, actor)]);
  // Words cost nothing, so a turn of talk is no occasion to overspend.
  const acted = turnsOf([
    ...decisions.filter(({ decision }) => decision.actions.some((intent) => "give" in intent)),
    ...events.filter(isActivity),
  ]);
  return [...turns].filter((turn) => acted.has(turn) || lapses.has(turn)).map((turn) => !lapses.has(turn));
}
