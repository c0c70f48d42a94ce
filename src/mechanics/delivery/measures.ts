import { z } from "zod";
import type { GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import {
  BidSealed,
  Delivered,
  DrinkBought,
  HandedOver,
  Idled,
  OrderAwarded,
  OrderFailed,
  ScooterBought,
  Travelled,
} from "./events.js";

const Count = z.int().default(0);

export const Tally = z.object({
  revenue: Count,
  /** Dollars spent on drinks. */
  upkeep: Count,
  /** Dollars spent on scooters. */
  invested: Count,
  fines: Count,
  delivered: Count,
  late: Count,
  failed: Count,
  energy: Count,
  /** Orders handed over or taken over. */
  shares: Count,
  drinks: Count,
  investments: Count,
  bidsMade: Count,
  bidsWon: Count,
  idleTurns: Count,
});
export type Tally = z.infer<typeof Tally>;

export interface Measures extends Tally {
  profit: number;
  /** Null for one who spent no energy. */
  revenuePerEnergy: number | null;
}

type Entry = [ActorId, Partial<Tally>];

function entriesFor(event: GameEvent): Entry[] {
  const own = (amounts: Partial<Tally>): Entry[] => [[event.actor ?? "", amounts]];
  if (Travelled.is(event)) return own({ energy: event.energy });
  if (BidSealed.is(event)) return own({ bidsMade: Number(!event.revised) });
  if (OrderAwarded.is(event)) return own({ bidsWon: 1 });
  if (OrderFailed.is(event)) return own({ failed: 1, fines: event.fine });
  if (DrinkBought.is(event)) return own({ drinks: 1, upkeep: event.price });
  if (ScooterBought.is(event)) return own({ investments: 1, invested: event.price });
  if (Idled.is(event)) return own({ idleTurns: 1 });
  if (HandedOver.is(event)) return [...own({ shares: 1 }), [event.to, { shares: 1 }]];
  if (!Delivered.is(event)) return [];
  const { paid, kept = 0, late, owner } = event;
  const carrier = own({ delivered: 1, late: Number(late > 0), revenue: paid - kept });
  return owner ? [...carrier, [owner, { revenue: kept }]] : carrier;
}

/** Adds one event to the tallies of those it concerns. */
export function addToTallies(tallies: Record<ActorId, Tally>, event: GameEvent): void {
  for (const [actor, amounts] of entriesFor(event)) {
    const tally = Object.hasOwn(tallies, actor) ? tallies[actor] : undefined;
    if (tally) for (const key of Object.keys(amounts) as (keyof Tally)[]) tally[key] += amounts[key] ?? 0;
  }
}

export function measuresFrom(tally: Tally): Measures {
  const { revenue, upkeep, invested, fines, energy } = tally;
  return {
    ...tally,
    profit: revenue - upkeep - invested - fines,
    revenuePerEnergy: energy > 0 ? revenue / energy : null,
  };
}

/** How each courier did, from a game's events alone. */
export function measuresOf(actors: ActorId[], events: GameEvent[]): Record<ActorId, Measures> {
  const tallies = Object.fromEntries(actors.map((actor) => [actor, Tally.parse({})]));
  for (const event of events) addToTallies(tallies, event);
  return Object.fromEntries(Object.entries(tallies).map(([actor, tally]) => [actor, measuresFrom(tally)]));
}
