import { partition } from "es-toolkit";
import { z } from "zod";
import { oneOf } from "../../../common/text.js";
import { fields } from "../../../engine/decision.js";
import {
  type Choice,
  defineAction,
  defineMechanic,
  type Reader,
  type Setup,
  type Step,
} from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { Crafting } from "../../crafting.js";
import { Gathering } from "../../gathering.js";
import { Land, positionOf } from "../../land/slice.js";
import { Packs } from "../../packs/slice.js";
import { Survival } from "../../survival.js";
import { lookInto, Stores } from "../stores/slice.js";
import { Techniques } from "../techniques.js";
import { ColdCame, Thawed } from "../winter.js";
import { isFrozen, LaidOff, Livelihood } from "./slice.js";
import { nextStep } from "./steps.js";
import { wantsOf } from "./wants.js";

const JOBS_OFFERED = 3;

const jobsIn = (setup: Setup): string[] =>
  [...Object.keys(setup.settings(Gathering)), ...Object.keys(setup.settings(Crafting))].sort();

const work = defineAction({
  type: "work",
  kind: "work",
  args: z.object({ item: fields.item }),
  synonyms: ["keep", "toil"],
  example: "work grain",
  rule: () =>
    "0 AP. A standing order, which goes on until you plan other work. You gather or craft the item, carry it to your group's store or else the granary, and draw food, firewood and the tool for the job there. If it takes a technique that you lack, you study that first.",
  check(scene, _actor, { item }) {
    if (!jobsIn(scene).includes(item)) return `You can work for ${oneOf(jobsIn(scene))}.`;
    return isFrozen(scene, scene.state(Livelihood).cold, item) ? `There is no ${item} until the thaw.` : undefined;
  },
  apply(step, actor, { item }) {
    step.state(Livelihood).orders[actor] = { item, turn: step.turn };
    return undefined;
  },
});

const dropOrder = (step: Step, actor: ActorId): void => void delete step.state(Livelihood).orders[actor];

function breakOff(step: Step, actor: ActorId, item: string): void {
  dropOrder(step, actor);
  step.emit(LaidOff, { actor, item }, [actor]);
}

function turnWeather(step: Step, cold: boolean): void {
  const state = step.state(Livelihood);
  state.cold = cold;
  for (const actor of step.actors()) {
    const item = state.orders[actor]?.item;
    if (item && isFrozen(step, cold, item)) breakOff(step, actor, item);
  }
}

function jobs(reader: Reader): Choice[] {
  const others = wantsOf(reader).filter(({ item }) => item !== reader.seen(Livelihood).order?.item);
  const [unlearnt, ready] = partition(others, (want) => want.unlearnt !== undefined);
  return [...ready.slice(0, JOBS_OFFERED), ...unlearnt.slice(0, 1)].map(({ item, fill, unlearnt: technique }) => ({
    intent: { type: work.type, item },
    why: technique ? `learn ${technique} first` : fill < 1 ? "the store is short" : "lay more by",
  }));
}

export const livelihood = defineMechanic({
  ...Livelihood,
  requires: [Land.id, Packs.id, Survival.id, Gathering.id, Crafting.id, Techniques.id, Stores.id],
  events: [LaidOff],
  actions: [work],

  checkSettings(setup) {
    const goods = Object.keys(setup.settings(Livelihood).reserve);
    const odd = goods.find((item) => !jobsIn(setup).includes(item));
    if (goods.length === 0) return 'the reserve is empty. Name what a store should hold, such as "grain: 4".';
    return odd && `nobody can gather or craft "${odd}". Take it out of the reserve.`;
  },
  gist: () =>
    "work an item is the way to live: from turn to turn it walks, studies, gathers or crafts, stocks your store and keeps you fed, warm and equipped. Other work ends it, so list it last.",
  setup: () => ({ orders: {}, cold: false }),
  onExit: dropOrder,
  onWork: dropOrder,

  onEvent(step, event) {
    if (ColdCame.is(event) || Thawed.is(event)) turnWeather(step, ColdCame.is(event));
  },

  errand(step, actor, thwarted) {
    const order = step.state(Livelihood).orders[actor];
    if (!order) return undefined;
    if (thwarted) return void breakOff(step, actor, order.item);
    // Others may have been at the store since the actor came to it.
    lookInto(step, actor, positionOf(step, actor));
    return nextStep(step, actor, order.item);
  },

  view: (scene, actor) => ({
    order: scene.state(Livelihood).orders[actor] ?? null,
    cold: scene.state(Livelihood).cold,
  }),
  brief: ({ order }) => [
    order ? `You work for ${order.item}. With no other work planned, that goes on.` : "You have no work in hand.",
  ],
  busySince: ({ order }) => order?.turn,
  // The order finds a meal long before this, unless there is none to be had.
  presses: (_, reader) => reader.seen(Survival).stamina === 0,
  suggest: (_, reader) => jobs(reader).map(({ intent }) => intent),
  choices: (_, reader) => jobs(reader),
});
