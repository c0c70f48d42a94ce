import { z } from "zod";
import { counted } from "../../../common/text.js";
import type { Bundle } from "../../../engine/decision.js";
import { EVERYONE } from "../../../engine/events.js";
import { defineAction, type Obstacle, type Scene, type Setup, type Step } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { isEmpty, itemsIn, listItems, minus, only, plus, sizeOf } from "../../items.js";
import { goFirst, onlookers, positionOf } from "../../land/slice.js";
import { packOf, takeFromPack } from "../../packs/slice.js";
import { Lava, refugeOf } from "./flow.js";
import {
  Ark,
  type ArkView,
  BerthsAdded,
  Bolted,
  berthsWorth,
  canBeFitted,
  Fitted,
  queueOf,
  ShortHanded,
  Stowed,
} from "./ship.js";

/** A turn's work on the ship counts as so many goods brought. */
const SHIFT_EFFORT = 2;

export const siteOf = (setup: Setup): string => setup.settings(Lava).refuge;
export const isAtShip = (scene: Scene, actor: ActorId): boolean => positionOf(scene, actor) === refugeOf(scene);
const elsewhere = (scene: Scene, actor: ActorId): Obstacle =>
  isAtShip(scene, actor) ? undefined : `The ship is at ${refugeOf(scene)}. ${goFirst(scene, siteOf(scene))}`;

export function arkIn(scene: Scene): ArkView {
  const state = scene.state(Ark);
  return { pile: state.pile, berths: state.berths, work: state.work, queue: queueOf(state, scene.actors()) };
}

export function credit(scene: Scene, actor: ActorId, amount: number): void {
  const { effort } = scene.state(Ark);
  effort[actor] = (effort[actor] ?? 0) + amount;
}

export function stow(step: Step, actor: ActorId): void {
  const items = only(packOf(step, actor), itemsIn(step.settings(Ark).berth));
  if (!isAtShip(step, actor) || isEmpty(items)) return;
  takeFromPack(step, actor, items);
  step.state(Ark).pile = plus(step.state(Ark).pile, items);
  credit(step, actor, sizeOf(items));
  step.emit(Stowed, { actor, items }, EVERYONE);
}

export const fit = defineAction({
  type: "fit",
  kind: "work",
  args: z.object({}),
  synonyms: ["build"],
  example: "fit",
  rule(setup) {
    const { gang, shifts, berth } = setup.settings(Ark);
    return `2 AP, at the ${siteOf(setup)}. Work on the ship. Every ${gang} who do so in one turn make a shift; fewer get nowhere. A berth takes ${counted(shifts, "shift")}, and ${listItems(berth)} from the pile.`;
  },
  cost: () => 2,
  // The pile is not checked, since a load may come in before the day is out.
  check(scene, actor) {
    if (scene.state(Ark).berths >= scene.actors().length)
      return `Everyone has a berth. Wait at the ${siteOf(scene)} for the rest.`;
    return scene.state(Ark).hands.includes(actor) ? "You have done your shift for this turn." : elsewhere(scene, actor);
  },
  caution(scene, actor) {
    const lacking = minus(scene.settings(Ark).berth, plus(scene.state(Ark).pile, packOf(scene, actor)));
    return isEmpty(lacking) ? undefined : `The next berth still lacks ${listItems(lacking)}.`;
  },
  apply(step, actor) {
    step.state(Ark).hands.push(actor);
    step.emit(Fitted, { actor }, onlookers(step, refugeOf(step)));
    return undefined;
  },
});

export const bolt = defineAction({
  type: "bolt",
  kind: "work",
  args: z.object({}),
  example: "bolt",
  rule: (setup) =>
    `2 AP, at the ${siteOf(setup)}. Get away alone and at once, in a canoe made of ${listItems(canoeOf(setup))} from the common pile.`,
  cost: () => 2,
  check(scene, actor) {
    const lacking = minus(canoeOf(scene), scene.state(Ark).pile);
    return isEmpty(lacking) ? elsewhere(scene, actor) : `The pile is ${listItems(lacking)} short of a canoe.`;
  },
  caution: (scene) =>
    `It takes you out of the game, and uses up ${counted(scene.settings(Ark).canoe, "berth")}' worth of the pile.`,
  uncertain: () => true,
  apply(step, actor) {
    const state = step.state(Ark);
    state.pile = minus(state.pile, canoeOf(step));
    state.bolted.push(actor);
    step.emit(Bolted, { actor, used: canoeOf(step) }, EVERYONE);
    return undefined;
  },
});

export const canoeOf = (setup: Setup): Bundle => berthsWorth(setup, setup.settings(Ark).canoe);

export function build(step: Step): void {
  const state = step.state(Ark);
  const { gang, shifts, berth } = step.settings(Ark);
  const [by, before] = [state.hands.splice(0), state.berths];
  if (by.length < gang) for (const actor of by) step.emit(ShortHanded, { actor, gang }, [actor]);
  if (by.length < gang || !canBeFitted(step, arkIn(step))) return;
  for (const actor of by) credit(step, actor, SHIFT_EFFORT);
  for (let left = by.length; left >= gang && canBeFitted(step, arkIn(step)); left -= gang) {
    state.work = (state.work + 1) % shifts;
    if (state.work > 0) continue;
    state.berths++;
    state.pile = minus(state.pile, berth);
  }
  const used = berthsWorth(step, state.berths - before);
  if (!isEmpty(used))
    step.emit(BerthsAdded, { by, used, berths: state.berths, people: step.actors().length }, EVERYONE);
}
