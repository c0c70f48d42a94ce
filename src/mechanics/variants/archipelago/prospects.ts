import { compact, maxBy, minBy, sortBy } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import { distance } from "../../../engine/grid.js";
import type { Choice, Reader, Setup } from "../../../engine/mechanic.js";
import { Crafting } from "../../crafting.js";
import { Gathering, isLocked } from "../../gathering.js";
import { amountOf, isEmpty, itemsIn, minus } from "../../items.js";
import { Land } from "../../land/slice.js";
import { Packs } from "../../packs/slice.js";
import { Survival } from "../../survival.js";
import { Treasure } from "../../treasure/index.js";
import { Weather } from "../../weather.js";
import { stepsToGood } from "../bearings.js";
import { waresIn, worthOf } from "./bargains.js";
import { isAtMarket } from "./market.js";
import { bidFor, inMoney, Market } from "./prices.js";
import { lastTally, moneyIn, Tribes } from "./tribe.js";

export const [PEDDLE, TREK] = ["peddle", "trek"];

/** The turns that it takes to carry a load to market and the money home. */
export const HOMEWARD_TURNS = 3;
const GOODS_OFFERED = 3;
/** The points of a round trip that are the same whatever the good. */
const TRIP_POINTS = 6;

export const isWare = (setup: Setup, item: string): boolean => !isEmpty(waresIn(setup, { [item]: 1 }));

export interface Prospect {
  item: string;
  /** Money for each action point, at today's prices. */
  rate: number;
}

/** The wares that the reader could fetch now, best first. */
export function prospects(reader: Reader): Prospect[] {
  const { pack, room } = reader.seen(Packs);
  const open = room > 0 && lastTally(reader) - reader.turn >= HOMEWARD_TURNS;
  const found = Object.entries(open ? reader.settings(Gathering) : {}).flatMap(([item, source]) => {
    const steps = isWare(reader, item) ? stepsToGood(reader, item) : undefined;
    if (steps === undefined) return [];
    const each = (source.tool && pack[source.tool] && source.withTool) || source.amount;
    const points = TRIP_POINTS + steps / reader.settings(Land).stride + (room * source.cost) / each;
    return { item, rate: bidFor(reader, reader.seen(Market), item, room) / points };
  });
  return sortBy(found, [({ rate }) => -rate, "item"]);
}

export function wantedMeal(reader: Reader): string | undefined {
  if (!reader.has(Survival)) return undefined;
  const { meals, eatAt } = reader.settings(Survival);
  const { pack, room } = reader.seen(Packs);
  if (room === 0 || reader.seen(Survival).stamina > eatAt || itemsIn(meals).some((meal) => pack[meal]))
    return undefined;
  return itemsIn(meals).find((meal) => reader.settings(Gathering)[meal] && stepsToGood(reader, meal) !== undefined);
}

/** What the day has thrown up: a storm, the parts of a recipe, a clue. */
function occasions(reader: Reader): Choice[] {
  const [{ at }, { pack }] = [reader.seen(Land), reader.seen(Packs)];
  const isStormy = reader.has(Weather) && reader.seen(Weather).warnings.includes(reader.turn);
  const made = sortedEntries(reader.has(Crafting) ? reader.settings(Crafting) : {}).filter(
    ([item, { needs, at: site, tool }]) => !site && !tool && !isLocked(reader, item) && isEmpty(minus(needs, pack)),
  );
  const spot = minBy((reader.has(Treasure) && reader.seen(Treasure)?.spots) || [], (tile) => distance(tile, at));
  const isNear = spot && distance(spot, at) <= 2 * reader.settings(Land).stride;
  return compact([
    isStormy && trek(reader.settings(Weather).shelter, "shelter from the storm"),
    ...made.map(([item]) => ({
      intent: { type: "craft", item },
      why: `it sells for ${bidFor(reader, reader.seen(Market), item)}`,
    })),
    isNear && trek(spot, "dig for the treasure"),
  ]);
}

const trek = (target: string, why: string): Choice => ({ intent: { type: TREK, target }, why });

export function choices(reader: Reader): Choice[] {
  const { pack, room } = reader.seen(Packs);
  const { mine, rivals } = reader.seen(Tribes);
  const { at } = reader.seen(Land);
  const [wares, purse, meal] = [waresIn(reader, pack), moneyIn(reader, pack), wantedMeal(reader)];
  const worth = worthOf(reader, reader.seen(Market), wares);
  const toMarket =
    worth > 0 &&
    !isAtMarket(reader) &&
    trek(reader.settings(Market).at, `sell your wares for about ${inMoney(reader, worth)}`);
  const toCamp =
    purse > 0 && at !== mine.camp && trek(reader.settings(Tribes).camp, `give your tribe ${inMoney(reader, purse)}`);
  const isRich = purse > amountOf(reader.settings(Packs).kit, reader.settings(Market).money);
  const prey = maxBy(
    rivals.filter(({ counted, alertUntil, camp }) => counted && alertUntil <= reader.turn && camp !== at),
    ({ counted }) => counted ?? 0,
  );
  const fetches = prospects(reader)
    .slice(0, GOODS_OFFERED)
    .map(({ item }) => ({
      intent: { type: PEDDLE, item },
      why: `gather a load and sell it, now ${bidFor(reader, reader.seen(Market), item)} each`,
    }));
  const isFull = room <= reader.settings(Packs).capacity / 2;
  return [
    meal && { intent: { type: PEDDLE, item: meal }, why: "you have nothing to eat" },
    ...occasions(reader),
    isFull && toMarket,
    isRich && toCamp,
    ...fetches,
    !isFull && toMarket,
    !isRich && toCamp,
    prey && trek(prey.camp, `the camp of the ${prey.title}, to raid or to defect`),
  ].filter((choice) => typeof choice === "object");
}
