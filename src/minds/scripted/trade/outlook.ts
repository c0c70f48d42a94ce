import { Rafts } from "../../../mechanics/raft/slice.js";
import type { Situation } from "../situation.js";

/** How far off a guess at who sails when tends to be: this many turns, and a share of those still to go. */
const DOUBT = 1;
const DOUBT_PER_TURN = 0.2;
/** The guess is rough, so however the race looks, a turn costs some points and treasure keeps some worth. */
const POINTS_PER_TURN = 0.3;
const LEAST_HOPE = 0.1;

export interface Standing {
  /** Turns until the team's raft is ready. */
  turns: number;
  /** Turns until the first of the other rafts is. */
  rivalTurns: number;
  /** What the pack would score aboard. */
  treasure: number;
}

/**
 * The points that a castaway can expect. Treasure scores only aboard, so a crew that is well ahead prizes it and has
 * time to spare, while one that may miss the last raft would rather have the time. That is why both gain by a sale.
 */
export function prospect(s: Situation, { turns, rivalTurns, treasure }: Standing): number {
  const { firstPoints = 0, laterPoints = 0, graceTurns = 0 } = s.settings(Rafts) ?? {};
  const doubt = DOUBT + DOUBT_PER_TURN * Math.max(0, Math.min(turns, rivalTurns));
  const readyWithin = (limit: number): number => 1 / (1 + Math.exp((turns - Math.min(limit, s.turnsLeft)) / doubt));
  const racing = s.lastCall === null;
  const first = racing ? readyWithin(rivalTurns) : 0;
  const sails = readyWithin(racing ? rivalTurns + graceTurns : s.turnsLeft);
  const hope = LEAST_HOPE + (1 - LEAST_HOPE) * sails;
  return first * (firstPoints - laterPoints) + sails * laterPoints + hope * treasure - POINTS_PER_TURN * turns;
}
