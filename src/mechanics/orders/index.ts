import { z } from "zod";
import { oneOf } from "../../common/text.js";
import { fields, type Intent } from "../../engine/decision.js";
import { defineAction, defineMechanic, type Reader, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { Gathering } from "../gathering.js";
import { amountOf, isEmpty, minus } from "../items.js";
import { Land } from "../land/slice.js";
import { Packs } from "../packs/slice.js";
import { Deposited, fullWork, Rafts } from "../raft/slice.js";
import { Survival } from "../survival.js";
import { cannotOrder, nextStep } from "./errands.js";
import { BUILD, KEEP, type Order, OrderEnded, Orders, tellOrder } from "./slice.js";

const Args = z.object({ item: fields.item.optional(), target: fields.target.optional() });

function orderFor(scene: Scene, { item, target }: z.infer<typeof Args>): Order | string {
  const goods = Object.keys(scene.settings(Gathering));
  const good = goods.find((id) => id === item || id === target);
  const { turn } = scene;
  if (good) return { task: "fetch", what: good, turn };
  if (target === BUILD || item === BUILD) return { task: "build", what: "", turn };
  return target && !item
    ? { task: "walk", what: target, turn }
    : `Say what to keep at: ${oneOf([...goods, BUILD, "a place to walk to"])}.`;
}

const keep = defineAction({
  type: KEEP,
  kind: "work",
  args: Args,
  example: "keep gathering wood",
  rule: () =>
    '0 AP. A standing order, which goes on from turn to turn until it is done or you plan other work. "keep gathering wood" fills your pack and carries it to your raft (or starts one). To make room it drops materials that your raft no longer needs. "keep building" finishes the seats; "keep going to C3" is a long walk.',
  check(scene, actor, args) {
    const order = orderFor(scene, args);
    return typeof order === "string" ? order : cannotOrder(scene, actor, order);
  },
  apply(step, actor, args) {
    const order = orderFor(step, args);
    if (typeof order === "string") return order;
    step.state(Orders)[actor] = order;
    return undefined;
  },
});

function end(step: Step, actor: ActorId, done: boolean): void {
  const order = step.state(Orders)[actor];
  delete step.state(Orders)[actor];
  if (order) step.emit(OrderEnded, { actor, order, done }, [actor]);
}

function sensibleOrders(reader: Reader): Intent[] {
  const { mine } = reader.seen(Rafts);
  const { pack, room } = reader.seen(Packs);
  const needs = mine?.needs ?? reader.settings(Rafts).materials;
  const { meals, stamina } = reader.settings(Survival);
  const peckish = reader.seen(Survival).stamina <= stamina / 2 && !Object.keys(meals).some((meal) => pack[meal]);
  const spare = Object.keys(reader.settings(Rafts).materials).some(
    (item) => amountOf(pack, item) > amountOf(needs, item),
  );
  const canCarry = room > 0 || spare;
  const goods = Object.keys(reader.settings(Gathering)).filter((item) =>
    amountOf(needs, item) > 0 ? canCarry || pack[item] : peckish && canCarry && meals[item],
  );
  const canBuild = mine && mine.work < fullWork(reader) && isEmpty(minus(needs, pack));
  return [...goods.map((item) => ({ type: KEEP, item })), ...(canBuild ? [{ type: KEEP, target: BUILD }] : [])];
}

export const orders = defineMechanic({
  ...Orders,
  requires: [Land.id, Packs.id, Survival.id, Gathering.id, Rafts.id],
  events: [OrderEnded],
  actions: [keep],
  gist: () =>
    'keep works for you from turn to turn: it fetches an item to your raft, or its target is "build" or a place.',
  setup: () => ({}),

  onExit: (step, actor) => void delete step.state(Orders)[actor],
  onWork: (step, actor) => void delete step.state(Orders)[actor],

  onEvent(step, event) {
    // One load to an order, so that its giver gets to think again.
    if (Deposited.is(event) && step.state(Orders)[event.actor]?.task === "fetch") end(step, event.actor, true);
  },

  errand(step, actor, thwarted) {
    const order = step.state(Orders)[actor];
    const next = order && !thwarted ? nextStep(step, actor, order) : undefined;
    if (!next) end(step, actor, !thwarted);
    return next;
  },

  view: (scene, actor) => scene.state(Orders)[actor] ?? null,
  brief: (order, { name }) =>
    order ? [`Your standing order is to ${tellOrder(order, name)}. It goes on unless you plan other work.`] : [],
  presses(order, reader) {
    const { eatAt, meals } = reader.settings(Survival);
    const provided = Object.keys(meals).some((meal) => meal === order?.what || reader.seen(Packs).pack[meal]);
    return reader.seen(Survival).stamina <= eatAt && !provided;
  },
  suggest: (_, reader) => sensibleOrders(reader),
});
