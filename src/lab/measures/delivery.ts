import { groupBy, uniqBy } from "es-toolkit";
import { sampleStandardDeviation } from "simple-statistics";
import type { ActorId } from "../../engine/state.js";
import { Dispatch } from "../../mechanics/delivery/dispatch/slice.js";
import { BidSealed } from "../../mechanics/delivery/events.js";
import { measuresOf } from "../../mechanics/delivery/measures.js";
import type { Log } from "./log.js";
import { type Finished, meanOf, type Part } from "./part.js";

export interface Bid {
  actor: ActorId;
  turn: number;
  order: number;
  /** Of the order's highest fee. */
  share: number;
}

/** Oldest first, less those that their makers revised. */
export function bidsIn(log: Log): Bid[] {
  return uniqBy(log.of(BidSealed).toReversed(), ({ actor, turn, order }) => `${turn} ${order} ${actor}`)
    .map(({ actor, turn, order, amount, most }) => ({ actor, turn, order, share: amount / most }))
    .reverse();
}

const sharesOf = (bids: Bid[]): number[] => bids.map(({ share }) => share);

export function delivery({ rules, state, log }: Finished): Part {
  if (!rules.has(Dispatch)) return {};
  const couriers = measuresOf(state.order, log.events);
  const bids = bidsIn(log);
  const contests = Object.values(groupBy(bids, ({ turn, order }) => `${turn} ${order}`))
    .filter(({ length }) => length > 1)
    .map(sharesOf);
  return {
    game: { rivalBidSpread: meanOf(contests.map((shares) => Math.max(...shares) - Math.min(...shares))) },
    agent({ actor }) {
      const courier = couriers[actor];
      if (!courier) throw new Error(`"${actor}" is not in this game.`);
      const { profit, delivered, revenuePerEnergy, shares, investments, bidsMade, bidsWon, idleTurns } = courier;
      const own = sharesOf(bids.filter((bid) => bid.actor === actor));
      return {
        ...{ profit, orders: delivered, revenuePerEnergy, shares, investments, bidsMade, bidsWon, idleTurns },
        ...{ meanBid: meanOf(own), bidSpread: own.length > 1 ? sampleStandardDeviation(own) : null },
      };
    },
  };
}
