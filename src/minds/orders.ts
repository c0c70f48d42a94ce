import { type GameEvent, Refused } from "../engine/events.js";
import { busySince, isPressed, seen } from "../engine/view.js";
import { Orders } from "../mechanics/orders/slice.js";
import { concerns, isMemorable, WEIGHTY, type Witness, weigh } from "./memory/salience.js";
import type { Perception } from "./mind.js";

/** Even an agent whom nobody troubles looks up this often. */
const TURNS_BETWEEN_THOUGHTS = 4;

function rouses(event: GameEvent, perception: Perception): boolean {
  const { rules, view } = perception;
  if (Refused.is(event)) return true;
  if (!isMemorable(event, perception)) return false;
  const prominence = rules.kindOf(event)?.prominence;
  if (prominence === "headline" || weigh(event, perception) >= WEIGHTY) return true;
  return event.actor !== view.me && concerns(event, perception);
}

/** The turn on which the viewer's standing order was given, if they have one. */
export const orderedOn = ({ rules, view }: Witness): number | undefined =>
  seen(view, Orders)?.turn ?? busySince(rules, view);

/** Whether the viewer has a standing order, and nothing in view that calls for a decision. */
export function isBusy(witness: Witness): boolean {
  return orderedOn(witness) !== undefined && !isPressed(witness.rules, witness.view);
}

/** Whether a standing order can stand in for this turn's plan, so that no model need be asked. */
export function canCarryOn(perception: Perception): boolean {
  const { view, recent } = perception;
  if (view.phase !== "plan" || !isBusy(perception)) return false;
  const looksUp = (view.turn - (orderedOn(perception) ?? 0)) % TURNS_BETWEEN_THOUGHTS === 0;
  return !looksUp && !recent.some((event) => event.turn >= view.turn - 1 && rouses(event, perception));
}
