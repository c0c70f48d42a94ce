import { minBy } from "es-toolkit";
import { distance } from "../../engine/grid.js";
import { Beasts, Mauled, refugeOf } from "../../mechanics/beasts/slice.js";
import { BlightFell, Withered } from "../../mechanics/blight.js";
import { itemsOf, placeOf } from "../../mechanics/challenges/goal.js";
import { Challenges, ChallengeWon } from "../../mechanics/challenges/index.js";
import { isEmpty, itemsIn, listItems, minus } from "../../mechanics/items.js";
import { isBarren } from "../../mechanics/land/slice.js";
import { Treasure, Unearthed } from "../../mechanics/treasure/index.js";
import type { Character } from "./character.js";
import type { Day } from "./day.js";
import type { Situation } from "./situation.js";
import type { Remark } from "./speech/cues.js";
import { speaksFor } from "./talk/telling.js";

// What scripted minds make of a host's meddling. None of it draws on their chance.

/** How likely the beast seems to come for this castaway tonight. */
function beastOdds(s: Situation): number {
  const beast = s.seen(Beasts);
  if (!beast || beast.spared || s.turn < beast.from) return 0;
  if (beast.huntsMe) return 0.8;
  if (s.othersAt(s.land.at).length > 0) return 0;
  if (!beast.at) return 0.2;
  return distance(beast.at, s.land.at) <= s.rules.settings(Beasts).pace ? 0.5 : 0;
}

/** The terrain to end today on, for one who hides from a beast that is at least `threshold` likely. */
export function refugeFrom(s: Situation, threshold: number): string | undefined {
  const refuge = refugeOf(s.rules);
  const odds = beastOdds(s);
  if (!refuge || odds === 0 || odds < threshold || s.lastCall !== null) return undefined;
  const tile = s.atlas.nearest(s.land.at, refuge);
  return tile && s.atlas.walks(s.land.at, tile) <= s.view.actionPoints ? refuge : undefined;
}

export function hide(day: Day, refuge: string): void {
  const tile = day.s.atlas.nearest(day.at, refuge);
  if (!tile || !day.walkTo(tile)) return;
  const slots = { place: `the ${refuge} at ${tile}`, beast: day.s.rules.settings(Beasts).name };
  day.aim = { cue: "beastHide", slots, doing: `hiding in ${slots.place}`, why: `a ${slots.beast} is hunting` };
}

/** The most walks that a prize is worth. The curious and the idle go further, and nobody leaves a close race. */
function walksWorth(s: Situation, who: Character, topic: string): number {
  if (s.lastCall !== null || s.raft?.stocked) return 0;
  const { openness, conscientiousness } = who.traits;
  return Math.max(0, Math.floor(openness - conscientiousness + 3.5 * who.leaning(topic)));
}

/** Follows a hunch about the clue. Returns whether that takes the day. */
export function digForTreasure(day: Day, who: Character): boolean {
  const { s } = day;
  const treasure = s.seen(Treasure);
  const reach = treasure ? walksWorth(s, who, `treasure ${treasure.until}`) : 0;
  if (!treasure || reach === 0) return false;
  const near = treasure.spots.filter((tile) => {
    const walks = s.atlas.walks(day.at, tile);
    return walks <= reach && day.affords(walks * s.costOf("go"), tile);
  });
  const spot = minBy(near, (tile) => who.leaning(`dig ${tile}`));
  if (!spot) return false;
  const slots = { place: spot, item: listItems(treasure.items) };
  day.intend({ cue: "dig", slots, doing: `digging at ${spot}`, why: "the clue may point there" });
  return day.walkTo(spot);
}

/** Goes for the host's prize, if it is near enough. Returns whether that takes the day. */
export function compete(day: Day, who: Character): boolean {
  const { s } = day;
  const terms = s.seen(Challenges);
  if (!terms || terms.goal.kind === "trade") return false;
  const { goal, reward, until } = terms;
  const lacking = () => minus(itemsOf(goal), day.pack);
  const [item, ...more] = itemsIn(lacking());
  const source = item && s.sourceOf(item);
  const field = item ? source && s.atlas.nearest(day.at, source) : day.at;
  if (!field || more.length > 0 || (item && day.room < (lacking()[item] ?? 0))) return false;
  const finish = placeOf(goal) ?? field;
  const walks = s.atlas.walks(day.at, field) + s.atlas.walks(field, finish);
  const reach = walksWorth(s, who, `challenge ${until}`);
  if (reach === 0 || walks > reach + 1) return false;

  const slots = { item: listItems(reward) };
  day.intend({ cue: "compete", slots, doing: "going for the host's challenge", why: `it pays ${slots.item}` });
  if (item && day.walkTo(field)) while (!isEmpty(lacking()) && day.gather(item));
  if (isEmpty(lacking())) day.walkTo(finish);
  return true;
}

/** What there is to say of it all. */
export function meddlingRemarks(s: Situation, day: Day): Remark[] {
  const remarks: Remark[] = [];
  const beast = s.settings(Beasts)?.name;
  for (const { actor, items } of s.lately(Mauled, 1))
    if (actor === s.me) remarks.push({ cue: "mauled", slots: { beast, item: itemsIn(items)[0] } });
  for (const { actor, items } of s.lately(Unearthed, 1))
    if (actor === s.me) remarks.push({ cue: "dugUp", slots: { item: listItems(items) } });
  for (const { winners, reward } of s.lately(ChallengeWon, 1))
    if (winners.includes(s.me)) remarks.push({ cue: "wonPrize", slots: { item: listItems(reward) } });
  for (const event of s.lately(Withered, 1))
    if (isBarren(s.land, event.at) && speaksFor(s, event, [event.witnesses].flat()))
      remarks.push({ cue: "blighted", slots: { place: `the ${event.terrain} at ${event.at}` } });
  for (const event of s.lately(BlightFell, 1))
    if (event.every && s.land.barren && speaksFor(s, event))
      remarks.push({ cue: "blighted", slots: { place: `the ${event.every.terrain}` } });

  const { cue, slots } = day.aim ?? {};
  if (cue === "beastHide" || cue === "dig" || cue === "compete") remarks.push({ cue, slots });
  else if (beastOdds(s) >= 0.5) remarks.push({ cue: "beastScorn", slots: { beast } });
  return remarks;
}
