import { allTiles } from "../../engine/grid.js";
import { isEmpty, itemsIn } from "../../mechanics/items.js";
import { Land } from "../../mechanics/land/slice.js";
import { Rafts } from "../../mechanics/raft/slice.js";
import { Survival } from "../../mechanics/survival.js";
import type { Character } from "./character.js";
import { type Constraints, Day } from "./day.js";
import { followTip, huntCache, salvage, scenicRoute, seeksTreasure } from "./errands.js";
import { build, haul, workWanted } from "./labour.js";
import { compete, digForTreasure, hide, refugeFrom } from "./meddled.js";
import { keepFed, shelterFrom, snack, takeShelter } from "./needs.js";
import { takePassage } from "./pacts/passage.js";
import { downTools, holdsOut } from "./pacts/seating.js";
import { sabotage } from "./pacts/spite.js";
import { meetDeadline } from "./pacts/word.js";
import type { Situation } from "./situation.js";
import { steal } from "./stealing.js";
import { guestsOf, hitchRide, launch, turnsToSail } from "./voyage.js";

/** The anxious shelter from a storm that is barely likely; the carefree need it to be nearly sure. */
export const stormThreshold = ({ traits }: Character): number =>
  1 - 0.8 * traits.neuroticism - 0.4 * traits.conscientiousness;

/** The day's work, most pressing first. */
export function planWork(s: Situation, who: Character, deals: Constraints): Day {
  const shelter = shelterFrom(s, stormThreshold(who));
  // A crew that is ready stays together on the beach, warning or no warning.
  const departure = new Day(s, deals);
  if (launch(departure, who, shelter !== undefined)) return departure;

  const refuge = aboutToSail(s) ? undefined : refugeFrom(s, stormThreshold(who));
  const day = new Day(s, { ...deals, shelter: shelter ?? refuge });
  if (aboutToSail(s) || !keepFed(day, 2 + Math.round(3 * who.traits.neuroticism))) earnSeat(day, who);
  snack(day);
  if (shelter) takeShelter(day, shelter);
  else if (refuge) hide(day, refuge);
  return day;
}

/** Nobody leaves a raft for a meal that they will not need. Launching takes no stamina. */
function aboutToSail(s: Situation): boolean {
  if (!s.raft?.stocked) return false;
  const starving = (s.seen(Survival)?.nightsAtZero ?? 0) + 1 >= (s.settings(Survival)?.nightsToDie ?? 2);
  return turnsToSail(s) === 0 ? !starving : turnsToSail(s) < s.nightsLeft();
}

function earnSeat(day: Day, who: Character): void {
  const { s } = day;
  if (takePassage(day) || sabotage(day, who) || hitchRide(day)) return;
  if (holdsOut(s, who)) return void downTools(day);
  if (s.lastCall !== null && turnsToSail(s, 1) > s.turnsLeft + 2) {
    day.intend({ doing: "watching the sea", why: "no raft of mine can be ready in time" });
    return;
  }
  if (meetDeadline(day, who) || compete(day, who) || digForTreasure(day, who)) return;
  if (!isEmpty(s.needs)) {
    salvage(day);
    followTip(day, who);
    if (steal(day, who)) return;
  }
  if (!s.rules.has(Rafts) || (who.strategy === "random" && who.chance.odds(0.6))) {
    wander(day, who);
    return;
  }
  if (who.strategy === "free-rider" && s.allies.length > 0 && shirk(day, who)) return;

  // Until there is a raft to race, the cache is worth a day to the curious.
  const raced = s.raft || s.rivalRafts.length > 0 || !isEmpty(day.cargo);
  if (!raced && seeksTreasure(who)) {
    while (huntCache(day, Math.min(2, day.points)));
  }
  haul(day, scenicRoute(who));
  build(day, workWanted(s, guestsOf(s, who).length));
  // A cave one walk from the field is free: there on today's spare point, and back on tomorrow's.
  if (day.has("gather") && !isEmpty(day.needs) && seeksTreasure(who)) huntCache(day, 1);
}

/** Hunts pearls or lounges by the raft, but works when the clock is running. Returns whether it does. */
function shirk(day: Day, who: Character): boolean {
  const { s } = day;
  if (s.lastCall !== null || !isEmpty(day.cargo) || who.chance.odds(0.2 + who.traits.conscientiousness / 2))
    return false;
  if (!isEmpty(s.needs) && huntCache(day, day.points)) return true;
  if (s.raft) day.walkTo(s.raft.at);
  day.intend({ cue: "idle", doing: "taking it easy", why: "my allies will do the work" });
  return true;
}

function wander(day: Day, who: Character): void {
  const { s } = day;
  for (const item of itemsIn(day.needs)) day.gather(item);
  const near = allTiles(s.rules.settings(Land).size).filter(
    (tile) => s.atlas.terrainAt(tile) && s.atlas.walks(day.at, tile) === 1,
  );
  if (near.length > 0) day.walkTo(who.chance.pick(near));
  day.intend({ cue: "idle", doing: "wandering", why: "I feel like it" });
}
