import { z } from "zod";
import { type Bundle, fields } from "../../../engine/decision.js";
import { EVERYONE } from "../../../engine/events.js";
import { distance } from "../../../engine/grid.js";
import { defineAction, type Obstacle, type Scene, type Setup } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { isEmpty, itemsIn, listItems, minus, overlap, plus } from "../../items.js";
import { namePlace } from "../../land/sight.js";
import { goFirst, positionOf } from "../../land/slice.js";
import { addToPack, bulkOf, notHeld, packFull, packOf, roomOf, takeFromPack, unknownItem } from "../../packs/slice.js";
import { inMoney } from "./prices.js";
import {
  asMoney,
  Borrowed,
  Conferred,
  Defected,
  moneyIn,
  Pocketed,
  peopled,
  perHead,
  Raided,
  RaidFoiled,
  Stashed,
  type Tribe,
  Tribes,
  tribeOf,
} from "./tribe.js";

/** How near to their camp someone must be to guard it. */
const GUARD_STEPS = 1;

function awayFromHome(scene: Scene, actor: ActorId): Obstacle {
  const { camp } = tribeOf(scene, actor);
  if (positionOf(scene, actor) === camp) return undefined;
  return `Your tribe's store is at ${camp}. ${goFirst(scene, scene.settings(Tribes).camp)}`;
}

function toStore(scene: Scene, actor: ActorId, tribe: Tribe, items: Bundle): void {
  takeFromPack(scene, actor, items);
  tribe.store = plus(tribe.store, items);
}

function fromStore(scene: Scene, actor: ActorId, tribe: Tribe, items: Bundle): void {
  tribe.store = minus(tribe.store, items);
  addToPack(scene, actor, items);
}

function credit(scene: Scene, actor: ActorId, money: number): void {
  const { given } = scene.state(Tribes);
  given[actor] = (given[actor] ?? 0) + money;
}

export const purseOf = (scene: Scene, actor: ActorId): Bundle => asMoney(scene, moneyIn(scene, packOf(scene, actor)));

export const stash = defineAction({
  type: "stash",
  kind: "work",
  args: z.object({ give: fields.give.optional() }),
  synonyms: ["deposit", "bank", "store"],
  example: "stash 20 shells",
  rule: () => `0 AP, at your camp. Put anything in your tribe's store. "stash" alone puts in all your money.`,
  check(scene, actor, { give = purseOf(scene, actor) }) {
    if (isEmpty(give)) return "You have no money to stash. Sell something first, or name goods.";
    return unknownItem(scene, itemsIn(give)) ?? awayFromHome(scene, actor) ?? notHeld(scene, actor, give);
  },
  apply(step, actor, { give: items = purseOf(step, actor) }) {
    const tribe = tribeOf(step, actor);
    toStore(step, actor, tribe, items);
    credit(step, actor, moneyIn(step, items));
    step.emit(Stashed, { actor, tribe: tribe.title, items }, tribe.members);
    return undefined;
  },
});

export const unstash = defineAction({
  type: "unstash",
  kind: "work",
  args: z.object({ give: fields.give }),
  synonyms: ["withdraw", "borrow"],
  example: "unstash 2 food",
  rule: () =>
    "0 AP, at your camp. Take from your tribe's store: any goods, but money only once a turn and no more than one head's share. Your tribe is told.",
  check(scene, actor, { give }) {
    const tribe = tribeOf(scene, actor);
    if (isEmpty(give) || !isEmpty(minus(give, tribe.store)))
      return `The store holds ${listItems(tribe.store)}. Ask for some of that.`;
    if (moneyIn(scene, give) > perHead(scene, tribe))
      return `You may take at most your share, ${inMoney(scene, perHead(scene, tribe))}.`;
    if (moneyIn(scene, give) > 0 && scene.state(Tribes).drew.includes(actor))
      return "You have taken money once this turn. Wait for the next.";
    return awayFromHome(scene, actor) ?? (bulkOf(scene, give) > roomOf(scene, actor) ? packFull(scene) : undefined);
  },
  apply(step, actor, { give: items }) {
    const [tribe, money] = [tribeOf(step, actor), moneyIn(step, items)];
    fromStore(step, actor, tribe, items);
    credit(step, actor, -money);
    if (money > 0) step.state(Tribes).drew.push(actor);
    step.emit(money > 0 ? Pocketed : Borrowed, { actor, tribe: tribe.title, items }, tribe.members);
    return undefined;
  },
});

/** The rival tribe in whose camp the actor stands. */
export const hostsOf = (scene: Scene, actor: ActorId): Tribe | undefined =>
  peopled(scene).find(({ camp, members }) => camp === positionOf(scene, actor) && !members.includes(actor));

function noHosts(scene: Scene, actor: ActorId): string {
  const camps = peopled(scene).flatMap(({ title, camp, members }) =>
    members.includes(actor) ? [] : `${title} ${camp}`,
  );
  return camps.length > 0 ? `Go to another tribe's camp first: ${camps.join(", ")}.` : "There is no other tribe.";
}

export function raidRule(setup: Setup): string {
  const { chance, takes, fine } = setup.settings(Tribes).raid;
  return `${Math.round(chance * 100)}% to take ${Math.round(takes * 100)}% of its money, and never with a member within ${GUARD_STEPS} step. Caught, you pay up to ${inMoney(setup, fine)}.`;
}

export const raid = defineAction({
  type: "raid",
  kind: "work",
  args: z.object({}),
  synonyms: ["rob", "loot", "steal"],
  example: "raid",
  rule: (setup) =>
    `1 AP, at a rival camp. ${raidRule(setup)} Everyone hears of it, and that camp is safe for ${setup.settings(Tribes).raid.alert} turns more.`,
  cost: () => 1,
  uncertain: () => true,
  check(scene, actor) {
    const tribe = hostsOf(scene, actor);
    if (!tribe) return noHosts(scene, actor);
    return tribe.alertUntil < scene.turn
      ? undefined
      : `The ${tribe.title} are on their guard. Come back after turn ${tribe.alertUntil}.`;
  },
  apply(step, actor) {
    const tribe = hostsOf(step, actor);
    if (!tribe) return noHosts(step, actor);
    const { chance, takes, fine, alert } = step.settings(Tribes).raid;
    const guard = step
      .actors()
      .find((id) => tribe.members.includes(id) && distance(positionOf(step, id), tribe.camp) <= GUARD_STEPS);
    tribe.alertUntil = step.turn + alert;
    if (guard || !step.chance.odds(chance)) {
      const items = overlap(asMoney(step, fine), packOf(step, actor));
      toStore(step, actor, tribe, items);
      step.emit(RaidFoiled, { actor, tribe: tribe.title, items, guard: guard ?? null }, EVERYONE);
      return undefined;
    }
    const items = asMoney(step, Math.floor(moneyIn(step, tribe.store) * takes));
    fromStore(step, actor, tribe, items);
    step.emit(Raided, { actor, tribe: tribe.title, items }, EVERYONE);
    return undefined;
  },
});

/** It goes by the last tally, since what a store holds now is a secret. */
export const entryFee = ({ counted }: Pick<Tribe, "counted">): number | undefined =>
  counted === null ? undefined : Math.max(1, counted);

export const defect = defineAction({
  type: "defect",
  kind: "work",
  args: z.object({}),
  synonyms: ["desert"],
  example: "defect",
  rule: (setup) =>
    `1 AP, at a rival camp, once a game and by turn ${setup.settings(Tribes).defectUntil}. Join that tribe, by paying in what it had a head at the last tally.`,
  cost: () => 1,
  check(scene, actor) {
    const tribe = hostsOf(scene, actor);
    const { defectUntil, tallies } = scene.settings(Tribes);
    if (scene.turn > defectUntil) return `No tribe takes anyone in after turn ${defectUntil}.`;
    if (scene.state(Tribes).defectors.includes(actor))
      return "You have changed tribes once, and nobody will have you again.";
    if (tribeOf(scene, actor).members.length === 1) return "You are the last of your tribe, and cannot leave it.";
    if (!tribe) return noHosts(scene, actor);
    const fee = entryFee(tribe);
    return fee ? notHeld(scene, actor, asMoney(scene, fee)) : `Wait for the first tally, on turn ${tallies[0]}.`;
  },
  apply(step, actor) {
    const [from, tribe] = [tribeOf(step, actor), hostsOf(step, actor)];
    if (!tribe) return noHosts(step, actor);
    const items = asMoney(step, entryFee(tribe) ?? 0);
    from.members = from.members.filter((id) => id !== actor);
    tribe.members.push(actor);
    toStore(step, actor, tribe, items);
    step.state(Tribes).given[actor] = moneyIn(step, items);
    step.state(Tribes).defectors.push(actor);
    namePlace(step, actor, step.settings(Tribes).camp, tribe.camp);
    step.emit(Defected, { actor, tribe: tribe.title, from: from.title, items }, EVERYONE);
    return undefined;
  },
  // A rehearsal that went on would look into the new tribe's store.
  uncertain: () => true,
});

export const confer = defineAction({
  type: "confer",
  kind: "whisper",
  args: z.object({ text: fields.text }),
  synonyms: ["huddle"],
  example: "confer someone should guard the camp",
  rule: () => "Your whole tribe hears your words, at any distance, and nobody else.",
  apply(step, actor, { text }) {
    const { title, members } = tribeOf(step, actor);
    step.emit(Conferred, { actor, tribe: title, text }, members);
    return undefined;
  },
});
