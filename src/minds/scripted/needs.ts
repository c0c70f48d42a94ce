import { maxBy } from "es-toolkit";
import { itemsIn, minus, only, sizeOf } from "../../mechanics/items.js";
import { Packs } from "../../mechanics/packs/slice.js";
import { Survival } from "../../mechanics/survival.js";
import { Weather } from "../../mechanics/weather.js";
import type { Day } from "./day.js";
import type { Situation } from "./situation.js";

export const mealsOf = (s: Situation): string[] => itemsIn(s.settings(Survival)?.meals ?? {});

/** The chance that a warning is true: the world's own odds, worth two warnings, moved by the record. */
export function stormOdds(s: Situation): number {
  const { warnings = 0, cameTrue = 0 } = s.seen(Weather)?.record ?? {};
  return (cameTrue + 2 * (s.settings(Weather)?.chanceTrue ?? 0)) / (warnings + 2);
}

export const stormTonight = (s: Situation): boolean => s.seen(Weather)?.warnings.includes(s.turn) ?? false;

/** The terrain to end today on, for one who heeds a warning that is at least `threshold` likely. */
export function shelterFrom(s: Situation, threshold: number): string | undefined {
  const shelter = s.settings(Weather)?.shelter;
  if (!shelter || !stormTonight(s) || stormOdds(s) < threshold || s.turnsLeft === 0) return undefined;
  const tile = s.atlas.nearest(s.land.at, shelter);
  return tile && s.atlas.walks(s.land.at, tile) <= s.view.actionPoints ? shelter : undefined;
}

export function takeShelter(day: Day, shelter: string): void {
  const tile = day.s.atlas.nearest(day.at, shelter);
  if (!tile || !day.walkTo(tile)) return;
  day.aim = {
    cue: "shelter",
    slots: { place: `the ${shelter} at ${tile}` },
    doing: `sheltering in the ${shelter} at ${tile}`,
    why: `I put the storm at ${Math.round(stormOdds(day.s) * 100)}%`,
  };
}

/** The meal that restores most for the walk. */
function bestMeal({ s, at }: Day): string | undefined {
  const gains = s.settings(Survival)?.meals ?? {};
  const sourced = mealsOf(s).filter((item) => s.sourceOf(item));
  return maxBy(sourced, (item) => {
    const source = s.sourceOf(item) ?? "";
    const known = s.atlas.nearest(at, source) ? 1 : 0.3;
    return (known * (gains[item] ?? 0) * s.yieldOf(item)) / (s.atlas.stepsTo(at, source) + 2 * s.atlas.stride);
  });
}

/** Frees room by leaving goods that are neither meals nor of use to the raft; in a pinch, cargo too. */
export function makeRoom(day: Day, pinch = false): void {
  const { s } = day;
  const inedible = (s.settings(Packs)?.goods ?? []).filter((item) => !mealsOf(s).includes(item));
  const free = only(minus(day.pack, day.owed), inedible);
  day.drop(minus(free, day.cargo));
  const [first] = itemsIn(day.cargo);
  if (pinch && day.room <= 0 && first) day.drop({ [first]: 1 });
}

/** Fetches a meal once only `margin` nights are left. Returns whether that takes the rest of the day. */
export function keepFed(day: Day, margin: number): boolean {
  const { s } = day;
  const nights = s.nightsLeft(minus(day.pack, day.owed));
  if (nights > margin || nights > s.turnsLeft || sizeOf(only(day.due, mealsOf(s))) > 0) return false;
  const item = bestMeal(day);
  const source = item && s.sourceOf(item);
  if (!item || !source) return false;
  // A full pack is better emptied at the raft than on the ground.
  if (day.room <= 0 && nights > 2) return false;

  const tile = s.atlas.nearest(day.at, source);
  day.intend({
    cue: "hungry",
    slots: { item, place: `the ${source}` },
    doing: `fetching ${item}`,
    why: nights > 0 ? `my strength runs out in ${Math.ceil(nights)} night${nights > 1 ? "s" : ""}` : "I am starving",
  });
  if (!tile) day.search(source);
  if (!tile || !day.walkTo(tile)) return true;
  if (day.room <= 0) makeRoom(day, true);
  return !day.gather(item);
}

/** Spends a spare point on a meal that grows underfoot. */
export function snack(day: Day): void {
  const { s } = day;
  const full = s.settings(Survival)?.stamina ?? 0;
  if (s.nightsLeft(day.pack) > full) return;
  for (const item of mealsOf(s)) if (day.room >= s.yieldOf(item)) day.gather(item);
}
