import type { Intent } from "../../engine/decision.js";
import type { Tile } from "../../engine/grid.js";
import { Day } from "../scripted/day.js";
import type { Situation } from "../scripted/situation.js";

/** A turn's work that a player might want, before the engine has checked it. */
export interface Idea {
  work: Intent[];
  why: string;
  /** In place of the work's own description. */
  label?: string;
}

/** As much of the walk as today allows. */
export function toward(s: Situation, tile: Tile): Intent[] {
  const day = new Day(s);
  day.walkTo(tile);
  return day.intents;
}

/** A walk of no steps. An empty plan would let a standing order lead away. */
export const stay = (s: Situation): Intent[] => [{ type: "go", target: s.land.at }];

/** The walk and then the deed, if today is long enough for both. */
export function thereAnd(s: Situation, tile: Tile, deed: Intent): Intent[] | undefined {
  const day = new Day(s);
  return day.walkTo(tile) && day.do(deed) ? day.intents : undefined;
}

/** No idea at all, if there is no work in it. */
export const idea = (work: Intent[] | undefined, why: string): Idea[] => (work?.length ? [{ work, why }] : []);
