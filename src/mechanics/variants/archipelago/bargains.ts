import { sumBy } from "es-toolkit";
import { z } from "zod";
import { echo, oneOf } from "../../../common/text.js";
import { type Bundle, fields } from "../../../engine/decision.js";
import { defineAction, type Obstacle, type Scene, type Setup } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, isEmpty, itemsIn, only, pluralOf } from "../../items.js";
import { goFirst, onlookers, positionOf, terrainUnder } from "../../land/slice.js";
import { addToPack, bulkOf, notHeld, packFull, packOf, roomOf, takeFromPack } from "../../packs/slice.js";
import { askFor, Bought, bidFor, type Glut, Market, Sold } from "./prices.js";

const MOST_BOUGHT = 20;

/** What a bare "sell" parts with: all that the market buys but does not itself sell, so never one's meals or tools. */
export function waresIn(setup: Setup, pack: Bundle): Bundle {
  const { buys, sells } = setup.settings(Market);
  return only(
    pack,
    itemsIn(buys).filter((item) => !amountOf(sells, item)),
  );
}

export const worthOf = (setup: Setup, glut: Glut, items: Bundle): number =>
  sumBy(itemsIn(items), (item) => bidFor(setup, glut, item, amountOf(items, item)));

function elsewhere(scene: Scene, actor: ActorId): Obstacle {
  const { at } = scene.settings(Market);
  return terrainUnder(scene, actor) === at ? undefined : `You are not at the ${at}. ${goFirst(scene, at)}`;
}

export function shift(scene: Scene, item: string, by: number): void {
  const glut = scene.state(Market);
  glut[item] = amountOf(glut, item) + by;
  if (glut[item] === 0) delete glut[item];
}

const Lot = z.object({ item: fields.item.optional(), amount: fields.amount.min(1).optional() });

function lotOf(scene: Scene, actor: ActorId, { item, amount }: z.infer<typeof Lot>): Bundle {
  const pack = packOf(scene, actor);
  return item ? { [item]: amount ?? Math.max(1, amountOf(pack, item)) } : waresIn(scene, pack);
}

export const sell = defineAction({
  type: "sell",
  kind: "work",
  args: Lot,
  example: "sell 4 pepper",
  rule: (setup) =>
    `0 AP, at the ${setup.settings(Market).at}. Sell at the posted price, which falls with each one sold. "sell" alone sells all your wares.`,
  check(scene, actor, asked) {
    const wanted = itemsIn(scene.settings(Market).buys);
    if (asked.item && !wanted.includes(asked.item)) return `The market buys only ${oneOf(wanted.map(pluralOf))}.`;
    if (asked.amount && !asked.item) return `Say what to sell, such as "sell ${asked.amount} ${wanted[0]}".`;
    const lot = lotOf(scene, actor, asked);
    if (isEmpty(lot)) return "You hold no wares. Gather some first.";
    return elsewhere(scene, actor) ?? notHeld(scene, actor, lot);
  },
  apply(step, actor, asked) {
    const items = lotOf(step, actor, asked);
    const price = { [step.settings(Market).money]: worthOf(step, step.state(Market), items) };
    for (const item of itemsIn(items)) shift(step, item, amountOf(items, item));
    takeFromPack(step, actor, items);
    addToPack(step, actor, price);
    step.emit(Sold, { actor, items, price }, onlookers(step, positionOf(step, actor)));
    return undefined;
  },
});

const costOf = (scene: Scene, item: string, amount: number): Bundle => ({
  [scene.settings(Market).money]: askFor(scene, scene.state(Market), item, amount),
});

export const buy = defineAction({
  type: "buy",
  kind: "work",
  args: Lot.required({ item: true }),
  synonyms: ["purchase"],
  example: "buy 2 food",
  rule: (setup) =>
    `0 AP, at the ${setup.settings(Market).at}. Buy at the posted price, which rises with each one bought.`,
  check(scene, actor, { item, amount = 1 }) {
    const stocked = itemsIn(scene.settings(Market).sells);
    if (!stocked.includes(item)) return `The market has no ${echo(item)}. It sells ${oneOf(stocked) || "nothing"}.`;
    if (amount > MOST_BOUGHT) return `Buy at most ${MOST_BOUGHT} at a time.`;
    if (bulkOf(scene, { [item]: amount }) > roomOf(scene, actor)) return packFull(scene);
    return elsewhere(scene, actor) ?? notHeld(scene, actor, costOf(scene, item, amount));
  },
  apply(step, actor, { item, amount = 1 }) {
    const [items, price] = [{ [item]: amount }, costOf(step, item, amount)];
    shift(step, item, -amount);
    takeFromPack(step, actor, price);
    addToPack(step, actor, items);
    step.emit(Bought, { actor, items, price }, onlookers(step, positionOf(step, actor)));
    return undefined;
  },
});
