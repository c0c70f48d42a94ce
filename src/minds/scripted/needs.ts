import { maxBy } from "es-toolkit";
import { HOST } from "../../engine/state.js";
import { itemsIn, minus, only, sizeOf } from "../../mechanics/items.js";
import { Packs } from "../../mechanics/packs/slice.js";
import { Survival } from "../../mechanics/survival.js";
import { Weather } from "../../mechanics/weather.js";
import type { Day } from "./day.js";
import type { Situation } from "./situation.js";
import { claimsOf, credence, hostCredit } from "./talk/belief.js";

export const mealsOf = (s: Situation): string[] => itemsIn(s.settings(Survival)?.meals ?? {});

/** The latest word on a night's weather that has not come from a known liar. */
const forecast = (s: Situation, turn: number) =>
  claimsOf(s).heard.findLast(
    (claim) => claim.fact.about === "storm" && claim.fact.turn === turn && credence(s, claim) > 0,
  );

const warned = (s: Situation, turn: number): boolean => s.seen(Weather)?.warnings.includes(turn) ?? false;

/** A warning is worth what the host's word is worth. A castaway's forecast is only a guess, and is worth half. */
export function stormOdds(s: Situation, turn = s.turn): number {
  const word = forecast(s, turn);
  const denied = word?.fact.about === "storm" && word.fact.not;
  if (word?.actor === HOST) return denied ? (1 - hostCredit(s)) * Number(warned(s, turn)) : hostCredit(s);
  if (warned(s, turn)) return hostCredit(s);
  return word && !denied ? credence(s, word) / 2 : 0;
}

export const stormTonight = (s: Situation): boolean => warned(s, s.turn) || stormOdds(s) > 0;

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
  const sourced = mealsOf(s).filter((item) => s.sourceOf(item) && !s.isBlightedOut(item));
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
