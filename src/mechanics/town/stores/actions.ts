import { z } from "zod";
import { type Bundle, fields } from "../../../engine/decision.js";
import { EVERYONE } from "../../../engine/events.js";
import { defineAction, definePower, type Obstacle, type Scene, type Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, isEmpty, itemsIn, listItems, minus, only, overlap, plus, sizeOf } from "../../items.js";
import { goFirst, onlookers, positionOf } from "../../land/slice.js";
import { addToPack, Packs, packFull, packOf, takeFromPack, unknownItem, whatFits } from "../../packs/slice.js";
import { Survival } from "../../survival.js";
import {
  Drew,
  Grabbed,
  goodsAt,
  type Handling,
  hasStore,
  isCommon,
  lookInto,
  mayDraw,
  RatsAte,
  Stocked,
  Stores,
  storeKey,
} from "./slice.js";

/** To fill this share of a pack with food at once is talked about. */
const GREEDY = 0.5;

function noStore(scene: Scene, actor: ActorId): Obstacle {
  const at = positionOf(scene, actor);
  return hasStore(scene, at)
    ? undefined
    : `There is no store at ${at}. ${goFirst(scene, scene.settings(Stores).common)}`;
}

function book(step: Step, actor: ActorId, items: Bundle, sign: 1 | -1): Handling {
  const at = positionOf(step, actor);
  const { goods, tally } = step.state(Stores);
  goods[at] = (sign > 0 ? plus : minus)(goodsAt(step, at), items);
  lookInto(step, actor, at);
  if (!isCommon(step, at)) return { actor, items, at, name: step.text(storeKey(at)) };
  tally[actor] = (tally[actor] ?? 0) + sign * sizeOf(items);
  return { actor, items, at };
}

export const stock = defineAction({
  type: "stock",
  kind: "work",
  args: z.object({ give: fields.give }),
  synonyms: ["deposit", "donate"],
  example: "stock 3 grain",
  rule: () => "0 AP. Put items into the store where you stand, whoever it belongs to.",
  check: (scene, actor, { give }) => unknownItem(scene, itemsIn(give)) ?? noStore(scene, actor),
  apply(step, actor, { give }) {
    const items = overlap(give, packOf(step, actor));
    if (isEmpty(items)) return `You hold none of that, only ${listItems(packOf(step, actor))}.`;
    takeFromPack(step, actor, items);
    const handling = book(step, actor, items, 1);
    step.emit(Stocked, handling, onlookers(step, handling.at));
    return undefined;
  },
});

export const draw = defineAction({
  type: "draw",
  kind: "work",
  args: z.object({ give: fields.give }),
  synonyms: ["withdraw"],
  example: "draw 2 grain",
  rule: () => "0 AP. Take items from the granary or from your group's store, where you stand. Those near see it.",
  uncertain: () => true,
  check: (scene, actor, { give }) =>
    unknownItem(scene, itemsIn(give)) ??
    noStore(scene, actor) ??
    (mayDraw(scene, actor, positionOf(scene, actor)) ? undefined : "Only its group may draw from this store."),
  apply(step, actor, { give }) {
    const there = overlap(give, goodsAt(step, positionOf(step, actor)));
    if (isEmpty(there)) return "The store holds none of that.";
    const items = whatFits(step, actor, there);
    if (isEmpty(items)) return packFull(step);
    addToPack(step, actor, items);
    const handling = book(step, actor, items, -1);
    const food = only(items, itemsIn(step.settings(Survival).meals));
    const greedy = isCommon(step, handling.at) && sizeOf(food) >= GREEDY * step.settings(Packs).capacity;
    step.emit(greedy ? Grabbed : Drew, handling, onlookers(step, handling.at));
    return undefined;
  },
});

function ratsShare(scene: Scene, goods: Bundle): Bundle {
  const halves = itemsIn(scene.settings(Survival).meals).map((item) => [item, Math.ceil(amountOf(goods, item) / 2)]);
  return plus({}, Object.fromEntries(halves));
}

export const rats = definePower({
  type: "rats",
  args: z.object({}),
  apply(step) {
    const { common, goods } = step.state(Stores);
    let items: Bundle = {};
    for (const at of common) {
      const eaten = ratsShare(step, goodsAt(step, at));
      goods[at] = minus(goodsAt(step, at), eaten);
      items = plus(items, eaten);
    }
    step.emit(RatsAte, { items }, EVERYONE);
  },
});
