import { isEqual } from "es-toolkit";
import { z } from "zod";
import { counted } from "../../common/text.js";
import { type Bundle, fields } from "../../engine/decision.js";
import { defineAction, type Obstacle, type Scene, type Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { isEmpty, listItems, plus } from "../items.js";
import { outOfReach } from "../land/slice.js";
import { takeFromPack } from "../packs/slice.js";
import { listGuests, noteDebt, openVows, payOut } from "./judging.js";
import { badPledge, dated, Pledge } from "./pledge.js";
import { Absconded, Escrowed, PromiseMade, Promises, partiesTo, type Vow } from "./slice.js";
import { badHolder, badStake } from "./stake.js";

export function makePromise(step: Step, terms: Pick<Vow, "from" | "to" | "pledge" | "secret" | "inherited">): Vow {
  const { from, to, secret, inherited } = terms;
  const pledge = dated(step, terms.pledge);
  const id = step.emit(
    PromiseMade,
    { actor: from, to, pledge, secret, inherited },
    partiesTo({ ...terms, holder: null }),
  );
  const vow: Vow = {
    ...terms,
    id,
    pledge,
    left: { ...pledge },
    due: pledge.due,
    stake: {},
    holder: null,
    breach: null,
  };
  step.state(Promises).open.push(vow);
  listGuests(step);
  return vow;
}

export function putInEscrow(step: Step, vow: Vow, stake: Bundle, holder: ActorId | undefined): void {
  if (isEmpty(stake)) return;
  takeFromPack(step, vow.from, stake);
  if (isEmpty(vow.stake)) vow.holder = holder ?? null;
  vow.stake = plus(vow.stake, stake);
  const staked = { promise: vow.id, actor: vow.from, to: vow.to, stake, holder: vow.holder };
  step.emit(Escrowed, staked, partiesTo(vow), [vow.id]);
}

function tooMany(scene: Scene, actor: ActorId): Obstacle {
  const { most } = scene.settings(Promises);
  return openVows(scene).filter(({ from, inherited }) => from === actor && !inherited).length >= most
    ? `You have ${counted(most, "promise")} open already. Keep one first.`
    : undefined;
}

export const promise = defineAction({
  type: "promise",
  kind: "move",
  args: z.object({
    target: fields.target,
    promise: Pledge,
    stake: fields.stake.default({}),
    via: fields.via.optional(),
    secret: fields.secret.default(false),
  }),
  synonyms: ["swear", "vow", "pledge"],
  example: "promise Bo 3 wood by turn 12",
  rule: (setup) =>
    `Promise someone one of these, within ${setup.settings(Promises).horizon} turns: "3 wood by turn 12" (you must give it), "deposit 4 vine by turn 12", "build 6 by turn 12", "be at D4 on turn 12", "a seat by turn 12" or "no harm until turn 12". It is judged kept or broken, or void if they are gone first. Sailing away from a promise breaks it. You can add a stake and its holder, as for escrow. Everyone hears of it unless you make it secretly.`,
  // Said again, it is the same promise, not a second debt.
  needless: (scene, actor, { target, promise: pledge, stake }) =>
    isEmpty(stake) &&
    openVows(scene).some(
      (vow) =>
        vow.from === actor && vow.to === target && isEqual(vow.pledge, { ...pledge, due: pledge.due ?? vow.due }),
    ),
  check: (scene, actor, { target, promise: pledge, stake, via }) =>
    outOfReach(scene, actor, target) ??
    badPledge(scene, pledge) ??
    tooMany(scene, actor) ??
    badStake(scene, actor, stake) ??
    badHolder(scene, [actor, target], stake, via),
  apply(step, actor, { target, promise: pledge, stake, via, secret }) {
    putInEscrow(step, makePromise(step, { from: actor, to: target, pledge, secret, inherited: false }), stake, via);
    return undefined;
  },
});

const latestVow = (scene: Scene, from: ActorId, to: ActorId): Vow | undefined =>
  openVows(scene).findLast((vow) => vow.from === from && vow.to === to);

export const escrow = defineAction({
  type: "escrow",
  kind: "move",
  args: z.object({ target: fields.target, stake: fields.stake, via: fields.via.optional() }),
  synonyms: ["stake"],
  example: "escrow 2 pearls for Bo with Ilya",
  rule: () =>
    "Put items behind your latest promise to someone. They go to that castaway if you break it, and otherwise come back. They are held safely, unless you name a third castaway to hold them, who can run off with them.",
  check(scene, actor, { target, stake, via }) {
    const vow = latestVow(scene, actor, target);
    if (!vow) return outOfReach(scene, actor, target) ?? `Promise ${scene.name(target)} something first.`;
    if (isEmpty(stake)) return 'Name the stake, such as "2 pearls".';
    if (via && !isEmpty(vow.stake) && via !== vow.holder)
      return `${listItems(vow.stake)} is staked on it already. Name no holder, and this joins it.`;
    return badStake(scene, actor, stake) ?? badHolder(scene, [actor, target], stake, via);
  },
  apply(step, actor, { target, stake, via }) {
    const vow = latestVow(step, actor, target);
    if (vow) putInEscrow(step, vow, stake, via);
    return undefined;
  },
});

export const abscond = defineAction({
  type: "abscond",
  kind: "move",
  args: z.object({}),
  synonyms: ["embezzle"],
  example: "abscond",
  rule: () => "Keep for yourself the stakes that you hold for others. They will know.",
  check: (scene, actor) => (openVows(scene).some(({ holder }) => holder === actor) ? undefined : "You hold no stake."),
  apply(step, actor) {
    for (const vow of openVows(step).filter(({ holder }) => holder === actor)) {
      const { id, from, to, stake } = vow;
      const parties = partiesTo(vow);
      vow.stake = {};
      vow.holder = null;
      noteDebt(step, { from: actor, to: from, pledge: { kind: "give", items: stake } });
      step.emit(Absconded, { promise: id, actor, from, to, stake }, parties, [id]);
      payOut(step, actor, stake);
    }
    return undefined;
  },
});
