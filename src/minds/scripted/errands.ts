import { minBy } from "es-toolkit";
import type { Bundle } from "../../engine/decision.js";
import { distance, type Tile } from "../../engine/grid.js";
import { Cache } from "../../mechanics/cache.js";
import { amountOf, isEmpty, itemsIn, listItems, minus, only, overlap, plus } from "../../mechanics/items.js";
import { Land } from "../../mechanics/land/slice.js";
import { Supplied } from "../../mechanics/packs/index.js";
import { bulkOf, Packs } from "../../mechanics/packs/slice.js";
import type { Character } from "./character.js";
import type { Day } from "./day.js";
import type { Travel } from "./labour.js";
import { mealsOf } from "./needs.js";
import type { Situation } from "./situation.js";
import { believed, claimsOf, credence } from "./talk/belief.js";
import { tellerName } from "./talk/telling.js";

/** The most walks that a tip about the cache is worth. */
const TIP_WALKS = 2;

/** Where the cache may still be, leaving out caves that someone credible has ruled out. */
function unsearched(s: Situation): Tile[] {
  const cache = s.seen(Cache);
  if (!cache || cache.found) return [];
  const tiles = s.atlas.tilesOf(s.settings(Cache)?.hiddenIn).filter((tile) => !cache.empty.includes(tile));
  const word = claimsOf(s).heard.filter((claim) => claim.status === "unchecked" && credence(s, claim) >= 0.5);
  const likely = tiles.filter((tile) =>
    word.every(({ fact }) => fact.about !== "cache" || (fact.at === tile) !== fact.not),
  );
  return likely.length > 0 ? likely : tiles;
}

/** Goes where a believed teller says that the cache is, unless the race is too close for treasure. */
export function followTip(day: Day, who: Character): void {
  const { s } = day;
  if (s.seen(Cache)?.found || s.lastCall !== null || s.rivalRafts.some(({ seats }) => seats > 0)) return;
  for (const { fact, actor } of believed(s, who)) {
    if (fact.about !== "cache" || fact.not || fact.at === day.at) continue;
    const walks = s.atlas.walks(day.at, fact.at);
    if (walks > TIP_WALKS || !day.affords(walks * s.costOf("go"), fact.at)) continue;
    day.walkTo(fact.at);
    const why = `${tellerName(s, actor)} says that the cache is there`;
    day.intend({ cue: "hunt", slots: { place: fact.at }, doing: `searching ${fact.at}`, why });
    return;
  }
}

/** The curious search caves on no better ground than hope. The rest wait to be told where to look. */
export const seeksTreasure = (who: Character): boolean => who.leaning("cache") < 0.55 * who.traits.openness;

/** Looks for the cache if that takes at most `walks`. Returns whether it set out. */
export function huntCache(day: Day, walks: number): boolean {
  const { s } = day;
  const visited = day.intents.map(({ target }) => target);
  const tile = s.atlas.closest(
    day.at,
    unsearched(s).filter((each) => each !== day.at && !visited.includes(each)),
  );
  if (!tile || s.atlas.walks(day.at, tile) > walks || !day.affords(s.costOf("go"), tile)) return false;
  day.walkTo(tile);
  day.intend({ cue: "hunt", slots: { place: tile }, doing: `searching ${tile}`, why: "the cache may be there" });
  return true;
}

/** Travels by way of a cave when the detour costs no shift of work. */
export function scenicRoute(who: Character): Travel {
  return (day, goal) => {
    const { s } = day;
    const { atlas } = s;
    const direct = atlas.walks(day.at, goal);
    const shift = s.costOf("build");
    const free = direct + shift <= day.points ? day.points - shift : day.points + s.rules.limits.actionPoints - shift;
    const via = (tile: Tile): number => atlas.walks(day.at, tile) + atlas.walks(goal, tile);
    const stop = minBy(
      unsearched(s).filter((tile) => tile !== day.at),
      via,
    );
    const curious = direct > 0 && seeksTreasure(who);
    if (stop && curious && via(stop) <= free && atlas.walks(day.at, stop) <= day.points) day.walkTo(stop);
    return day.walkTo(goal);
  };
}

/** Piles in sight, and crates that were announced and not yet seen to be gone. */
function knownPiles(s: Situation): [Tile, Bundle][] {
  const inSight = s.seen(Packs)?.ground ?? {};
  const drops = s.recent.filter(Supplied.is);
  const crates = drops.flatMap((event): [Tile, Bundle][] => {
    const at = String(event.at);
    const visited = s.recent.some(({ id, actor, to }) => id > event.id && actor === s.me && to === at);
    const fresh = !visited && distance(s.land.at, at) > s.rules.settings(Land).sight;
    return fresh ? [[at, event.items as Bundle]] : [];
  });
  return [...Object.entries(inSight), ...crates];
}

function worthTaking(day: Day, pile: Bundle): Bundle {
  const { s } = day;
  const { tools = [], valuables = [] } = s.settings(Packs) ?? {};
  const weightless = only(pile, [...valuables, ...tools.filter((tool) => amountOf(day.pack, tool) === 0)]);
  if (day.room <= 0) return weightless;
  const meals = only(
    pile,
    mealsOf(s).filter((item) => amountOf(day.pack, item) === 0),
  );
  return plus(weightless, plus(meals, overlap(pile, minus(day.needs, day.pack))));
}

/** Fetches what lies about, if it is within a day's walk and worth it. */
export function salvage(day: Day): void {
  const { s } = day;
  const piles = knownPiles(s).filter(([at, pile]) => {
    const haul = worthTaking(day, pile);
    const walks = s.atlas.walks(day.at, at);
    const prize = bulkOf(s.rules, haul) + 3 * (itemsIn(haul).length - itemsIn(only(haul, goodsOf(s))).length);
    return !isEmpty(haul) && walks <= Math.min(prize, day.points);
  });
  const [at, pile] = minBy(piles, ([tile]) => s.atlas.steps(day.at, tile)) ?? [];
  if (!at || !pile || !day.walkTo(at)) return;
  const haul = worthTaking(day, pile);
  for (const item of itemsIn(haul)) {
    const amount = goodsOf(s).includes(item) ? Math.min(day.room, amountOf(pile, item)) : amountOf(pile, item);
    if (amount > 0 && day.do({ type: "take", item })) day.pack = plus(day.pack, { [item]: amount });
  }
  const slots = { item: listItems(haul), place: at };
  day.intend({ cue: "salvage", slots, doing: `picking up ${slots.item} at ${at}`, why: "it is there for the taking" });
}

const goodsOf = (s: Situation): string[] => s.settings(Packs)?.goods ?? [];
