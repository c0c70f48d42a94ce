import { z } from "zod";
import { type Bundle, fields } from "../../../engine/decision.js";
import { EVERYONE } from "../../../engine/events.js";
import { distance } from "../../../engine/grid.js";
import { defineAction, definePower, type Obstacle, type Scene, type Setup } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { isEmpty, itemsIn, listItems, overlap, plus } from "../../items.js";
import { goFirst, notPresent, onlookers, positionOf, terrainUnder } from "../../land/slice.js";
import { badGift } from "../../packs/index.js";
import { handOver, notHeld, packOf, takeFromPack, unknownItem } from "../../packs/slice.js";
import { everyRole, shortfall } from "../ways.js";
import { Commissioned, Goal, Handed, notesOf, Submitted, stillLacking } from "./slice.js";
import { REACH } from "./steps.js";
import { historyOf } from "./trace.js";

export const badItems = (setup: Setup, items: Bundle): Obstacle =>
  isEmpty(items) ? "Say which items, and how many." : unknownItem(setup, itemsIn(items));

export const hand = defineAction({
  type: "hand",
  kind: "work",
  args: z.object({ target: fields.target, give: fields.give }),
  synonyms: ["give"],
  example: "hand Bo 2 ore",
  rule: () => "1 AP. Give items to someone on your tile or the next. What they cannot carry goes at their feet.",
  cost: () => 1,
  check: (scene, actor, { target, give }) =>
    notPresent(scene, actor, target) ?? badItems(scene, give) ?? notHeld(scene, actor, give),
  uncertain: () => true,
  apply(step, actor, { target, give: items }) {
    const at = positionOf(step, target);
    if (distance(at, positionOf(step, actor)) > REACH)
      return `${step.name(target)} is too far away. "supply" walks to them and hands it over.`;
    const causes = historyOf(step, actor, items);
    takeFromPack(step, actor, items);
    const spilt = handOver(step, target, items);
    step.emit(Handed, { actor, to: target, items, spilt, at }, [actor, ...onlookers(step, at)], causes);
    return undefined;
  },
});

const toSubmit = (scene: Scene, actor: ActorId, give: Bundle | undefined): Bundle =>
  overlap(overlap(stillLacking(scene), packOf(scene, actor)), give ?? packOf(scene, actor));

export function unwanted(scene: Scene): string {
  const lacking = stillLacking(scene);
  return isEmpty(lacking) ? "The goal needs nothing handed in." : `The goal needs only ${listItems(lacking)}.`;
}

export const submit = defineAction({
  type: "submit",
  kind: "work",
  args: z.object({ give: fields.give.optional() }),
  example: "submit",
  rule(setup) {
    const { at } = setup.settings(Goal);
    return `1 AP. Hand in what you hold that the goal needs${at ? `, on the ${at}` : ""}. Everyone hears of it.`;
  },
  cost: () => 1,
  check(scene, actor, { give }) {
    const { at } = scene.settings(Goal);
    if (isEmpty(toSubmit(scene, actor, give))) return `You hold nothing to hand in. ${unwanted(scene)}`;
    return at && terrainUnder(scene, actor) !== at ? `That is done on the ${at}. ${goFirst(scene, at)}` : undefined;
  },
  apply(step, actor, { give }) {
    const items = toSubmit(step, actor, give);
    const { submitted } = step.state(Goal);
    takeFromPack(step, actor, items);
    submitted[actor] = plus(submitted[actor] ?? {}, items);
    step.emit(Submitted, { actor, items, lacking: stillLacking(step) }, EVERYONE, historyOf(step, actor, items));
    return undefined;
  },
});

export const supply = defineAction({
  type: "supply",
  kind: "work",
  args: z.object({ target: fields.target.optional(), give: fields.give }),
  synonyms: ["bring"],
  example: "supply Bo 4 ore",
  rule: () =>
    "0 AP. A standing order: gather or craft the items, walk to that person and hand them over. With no person they go to the goal; name yourself to keep them. It waits for goods that you cannot get yourself, and goes on until it is done or you plan other work.",
  check(scene, actor, { target, give }) {
    const absent = target === undefined || target === actor ? undefined : notPresent(scene, actor, target);
    const useless = target === undefined && isEmpty(overlap(give, stillLacking(scene)));
    return absent ?? badItems(scene, give) ?? (useless ? `Name who it is for. ${unwanted(scene)}` : undefined);
  },
  caution(scene, actor, { give }) {
    const { roles, piles } = notesOf(scene, actor);
    const { outside } = shortfall(scene, roles, give, Object.values(piles).reduce(plus, packOf(scene, actor)));
    return isEmpty(outside) ? undefined : `It will wait for ${listItems(outside)}, which you cannot get yourself.`;
  },
  apply(step, actor, { target, give }) {
    notesOf(step, actor).order = { items: give, to: target ?? null, turn: step.turn };
    return undefined;
  },
});

export const commission = definePower({
  type: "commission",
  args: z.object({ items: fields.give }),
  check(scene, { items }) {
    const obstacle = badGift(scene, "An order", items);
    if (obstacle) return obstacle;
    const { outside } = shortfall(scene, everyRole(scene), items, {});
    return isEmpty(outside)
      ? undefined
      : `That needs ${listItems(outside)}, which nobody can make. Order something else.`;
  },
  apply(step, { items }) {
    step.state(Goal).extra = plus(step.state(Goal).extra, items);
    step.emit(Commissioned, { items }, EVERYONE);
  },
});
