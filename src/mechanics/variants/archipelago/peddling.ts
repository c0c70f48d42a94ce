import { maxBy, sortBy } from "es-toolkit";
import type { Intent } from "../../../engine/decision.js";
import { type Choice, defineMechanic, type Reader, type Scene, type Setup } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Gathering } from "../../gathering.js";
import { amountOf, isEmpty, itemsIn } from "../../items.js";
import { Land, positionOf, terrainUnder } from "../../land/slice.js";
import { Packs, packOf } from "../../packs/slice.js";
import { Survival } from "../../survival.js";
import { stepsToGood } from "../bearings.js";
import { errandSlice, errandsOf, goTo } from "../errands.js";
import { sell, waresIn, worthOf } from "./bargains.js";
import { purseOf, stash } from "./camp.js";
import { isAtMarket } from "./market.js";
import { bidFor, inMoney, Market } from "./prices.js";
import { lastTally, moneyIn, Tribes, tribeOf } from "./tribe.js";

export const Peddling = errandSlice("peddling");
export const [PEDDLE, TREK] = ["peddle", "trek"];

/** The turns that it takes to carry a load to market and the money home. */
export const HOMEWARD_TURNS = 3;
/** How many to fetch of a good that is for use and not for sale. */
const PROVISIONS = 3;
const GOODS_OFFERED = 3;
/** The points of a round trip that are the same whatever the good. */
const TRIP_POINTS = 6;

const isWare = (setup: Setup, item: string): boolean => !isEmpty(waresIn(setup, { [item]: 1 }));

function sellHere(scene: Scene, actor: ActorId): Intent | undefined {
  const atMarket = terrainUnder(scene, actor) === scene.settings(Market).at;
  return atMarket && !isEmpty(waresIn(scene, packOf(scene, actor))) ? { type: sell.type } : undefined;
}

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

function wantedMeal(reader: Reader): string | undefined {
  if (!reader.has(Survival)) return undefined;
  const { meals, eatAt } = reader.settings(Survival);
  const { pack, room } = reader.seen(Packs);
  if (room === 0 || reader.seen(Survival).stamina > eatAt || itemsIn(meals).some((meal) => pack[meal]))
    return undefined;
  return itemsIn(meals).find((meal) => reader.settings(Gathering)[meal] && stepsToGood(reader, meal) !== undefined);
}

function choices(reader: Reader): Choice[] {
  const { pack, room } = reader.seen(Packs);
  const { mine, rivals } = reader.seen(Tribes);
  const { at } = reader.seen(Land);
  const [wares, purse, meal] = [waresIn(reader, pack), moneyIn(reader, pack), wantedMeal(reader)];
  const trek = (target: string, why: string): Choice => ({ intent: { type: TREK, target }, why });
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
    isFull && toMarket,
    isRich && toCamp,
    ...fetches,
    !isFull && toMarket,
    !isRich && toCamp,
    prey && trek(prey.camp, `the camp of the ${prey.title}, to raid or to defect`),
  ].filter((choice) => typeof choice === "object");
}

export const peddling = defineMechanic({
  ...errandsOf({
    slice: Peddling,
    fetch: {
      type: PEDDLE,
      example: "peddle pepper",
      rule: () =>
        "0 AP. A standing order: fill your pack with a good, carry it to market and sell your wares. For a meal, it only fetches a few. It goes on from turn to turn unless you plan other work.",
    },
    walk: {
      type: TREK,
      example: "trek market",
      rule: () =>
        "0 AP. A standing order: walk all the way to a place. At the market you sell your wares, and at your camp you stash your money.",
    },
    load(scene, _actor, item) {
      if (!isWare(scene, item)) return PROVISIONS;
      return lastTally(scene) - scene.turn >= HOMEWARD_TURNS ? scene.settings(Packs).capacity : 0;
    },
    deliver: (scene, actor, item) =>
      isWare(scene, item) && !isEmpty(waresIn(scene, packOf(scene, actor)))
        ? (sellHere(scene, actor) ?? goTo(scene.settings(Market).at))
        : undefined,
    onArrival: (scene, actor) =>
      positionOf(scene, actor) === tribeOf(scene, actor).camp && !isEmpty(purseOf(scene, actor))
        ? { type: stash.type }
        : sellHere(scene, actor),
  }),
  requires: [Land.id, Packs.id, Gathering.id, Market.id, Tribes.id],
  events: [],
  gist: () =>
    "Standing orders work for you from turn to turn: peddle gathers a load of an item and sells it; trek walks all the way to a target, and sells at the market or stashes at your camp.",
  choices: (_, reader) => choices(reader),
  suggest: (_, reader) => choices(reader).map(({ intent }) => intent),
  presses: (errand, reader) => wantedMeal(reader) !== undefined && wantedMeal(reader) !== errand?.what,
});
