import { mapValues, minBy } from "es-toolkit";
import { signed } from "../../../common/text.js";
import { allTiles, distance } from "../../../engine/grid.js";
import { type Choice, defineMechanic, type Reader, type Scene } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { isEmpty, itemsIn, listItems, only, overlap, plus } from "../../items.js";
import { Moved } from "../../land/go.js";
import { keepClear } from "../../land/reshape.js";
import { absentTerrain, Land, positionOf, terrainOn } from "../../land/slice.js";
import { Packs, unknownItem } from "../../packs/slice.js";
import { Survival } from "../../survival.js";
import { draw, rats, stock } from "./actions.js";
import {
  Drew,
  Grabbed,
  goodsAt,
  hasStore,
  isCommon,
  lookInto,
  RatsAte,
  rememberedAt,
  Stocked,
  Stores,
  type StoresView,
  storesOf,
} from "./slice.js";

/** A smaller debt is no scandal. */
const NOTABLE_DEBT = 10;
const MEALS_DRAWN = 2;

function debtorFor(scene: Scene, viewer: ActorId): StoresView["debtor"] {
  if (!isCommon(scene, positionOf(scene, viewer))) return null;
  const { tally } = scene.state(Stores);
  const actor = minBy(scene.actors(), (id) => tally[id] ?? 0) ?? viewer;
  const owes = -(tally[actor] ?? 0);
  return owes >= NOTABLE_DEBT ? { actor, owes } : null;
}

function errands({ stores }: StoresView, reader: Reader): Choice[] {
  const here = stores.find(({ at }) => at === reader.seen(Land).at);
  if (!here) return [];
  const { pack, room } = reader.seen(Packs);
  const { meals } = reader.settings(Survival);
  const food = overlap(
    here.goods,
    mapValues(meals, () => MEALS_DRAWN),
  );
  const hungry = isEmpty(only(pack, itemsIn(meals))) && room > 0 && !isEmpty(food);
  return hungry ? [{ intent: { type: draw.type, give: food }, why: "you carry no food" }] : [];
}

export const stores = defineMechanic({
  ...Stores,
  requires: [Land.id, Packs.id, Survival.id],
  events: [Stocked, Drew, Grabbed, RatsAte],
  candid: { events: [Grabbed], notes: true },
  actions: [stock, draw],
  powers: [rats],

  checkSettings(setup) {
    const { common, opening } = setup.settings(Stores);
    return absentTerrain(setup, [common]) ?? unknownItem(setup, itemsIn(opening));
  },
  gist: (setup) =>
    `Anyone may stock or draw at the ${setup.settings(Stores).common} (0 AP). A tally there shows who only takes.`,
  rules: (setup) =>
    `The ${setup.settings(Stores).common} is everyone's. What each has put in and taken out is chalked on its door. You know what a store holds only as you last saw it.`,

  setup(step) {
    const { common: terrain, opening } = step.settings(Stores);
    const { tiles } = step.state(Land);
    const common = allTiles(step.settings(Land).size).filter((tile) => terrainOn(step, tiles, tile) === terrain);
    const heads = Math.ceil(step.actors().length / common.length);
    const goods = Object.fromEntries(
      common.map((at) => [
        at,
        plus(
          {},
          mapValues(opening, (each) => each * heads),
        ),
      ]),
    );
    return { goods, common, keepers: {}, homes: {}, seen: {}, tally: {} };
  },

  onArrive(step, actor) {
    for (const at of storesOf(step, actor)) lookInto(step, actor, at);
  },
  onExit: (step, actor) => void delete step.state(Stores).seen[actor],

  onEvent(step, event) {
    keepClear(step, event, "a store", (at) => hasStore(step, at));
    if (Moved.is(event)) lookInto(step, event.actor, event.to);
  },

  phases: {
    dawn(step) {
      for (const actor of step.actors())
        for (const at of storesOf(step, actor))
          if (distance(at, positionOf(step, actor)) <= step.settings(Land).sight) lookInto(step, actor, at);
    },
  },

  view(scene, actor) {
    const { keepers, common, tally } = scene.state(Stores);
    return {
      stores: storesOf(scene, actor).map((at) => ({
        at,
        goods: rememberedAt(scene, actor, at),
        common: isCommon(scene, at),
        heads: keepers[at]?.length ?? Math.ceil(scene.roster().length / common.length),
      })),
      tally: tally[actor] ?? 0,
      debtor: debtorFor(scene, actor),
    };
  },

  brief: ({ stores, tally, debtor }, { name, me }) => [
    ...stores.map(
      ({ at, goods, common, heads }) =>
        `${common ? "The granary" : "Your group's store"} (${at}, for ${heads}) last held ${listItems(goods)}.`,
    ),
    `Your tally: ${signed(tally)}.${debtor && debtor.actor !== me ? ` The worst is ${name(debtor.actor)}'s: -${debtor.owes}.` : ""}`,
  ],

  suggest: (seen, reader) => errands(seen, reader).map(({ intent }) => intent),
  choices: errands,

  overview(scene, open) {
    const { common } = scene.state(Stores);
    const held = common.map((at) => goodsAt(scene, at)).reduce(plus, {});
    return open ? { notes: [`🌾 The granary holds ${listItems(held)}.`] } : {};
  },
});
