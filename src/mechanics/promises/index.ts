import { EVERYONE, type EventOf } from "../../engine/events.js";
import { defineMechanic, type Reader, type Step } from "../../engine/mechanic.js";
import { ACTIVE } from "../../engine/state.js";
import { isEmpty, listItems, minus } from "../items.js";
import { Land } from "../land/slice.js";
import { Packs } from "../packs/slice.js";
import { Rafts } from "../raft/slice.js";
import { type Terms, Trade, Traded } from "../trade/slice.js";
import { Weather } from "../weather.js";
import { abscond, escrow, makePromise, promise, putInEscrow } from "./actions.js";
import { callDeadlines, openVows, voidPromises, weighEvent } from "./judging.js";
import { type Pledge, tellPledge } from "./pledge.js";
import {
  Absconded,
  Delivered,
  Escrowed,
  keeperOf,
  PromiseBroken,
  PromiseKept,
  PromiseMade,
  Promises,
  PromiseVoid,
  partiesTo,
  Spilt,
  type Vow,
} from "./slice.js";

/** The promises in a deal begin when its swap has settled, which has checked that the stake is there. */
function beginDealPromises(step: Step, deal: EventOf<Terms>): void {
  const { actor, to, secret, stake = {}, via } = deal;
  const vows = [
    deal.promise && makePromise(step, { from: actor, to, pledge: deal.promise, secret, inherited: false }),
    deal.demand && makePromise(step, { from: to, to: actor, pledge: deal.demand, secret, inherited: false }),
  ];
  const backed = vows.find(Boolean);
  if (backed) putInEscrow(step, backed, stake, via && step.statusOf(via) === ACTIVE ? via : undefined);
}

const HOW_TO_KEEP: Partial<Record<Pledge["kind"], string>> = {
  give: ' Keep it with "give".',
  seat: " It is broken unless you have sailed with them by then.",
};

function tellVow(vow: Omit<Vow, "id" | "breach">, { me, name, turn }: Reader): string {
  const who = (id: string): string => (id === me ? "you" : name(id));
  const stake = isEmpty(vow.stake) ? "" : `, staking ${listItems(vow.stake)} ${keeperOf(vow.holder, who)}`;
  const how = vow.from === me ? (HOW_TO_KEEP[vow.left.kind] ?? "") : "";
  const held = vow.holder === me && !isEmpty(vow.stake) ? ' You could "abscond" with the stake; both would know.' : "";
  const urgent = vow.due === turn && vow.pledge.kind !== "peace" ? " It is due TONIGHT." : "";
  const subject = vow.from === me ? "You owe" : `${name(vow.from)} owes`;
  return `${subject} ${who(vow.to)}${vow.secret ? ", in secret" : ""}: ${tellPledge(vow.left)}${stake}.${urgent}${how}${held}`;
}

export const promises = defineMechanic({
  ...Promises,
  requires: [Land.id, Packs.id, Trade.id, Rafts.id, Weather.id],
  events: [PromiseMade, Escrowed, PromiseKept, PromiseBroken, PromiseVoid, Absconded, Spilt, Delivered],
  actions: [promise, escrow, abscond],
  gist: (setup) =>
    `A promise, alone or in an offer, is due within ${setup.settings(Promises).horizon} turns. If you break it, the other side gets any stake.`,
  setup: () => ({ open: [], debts: [] }),

  onEvent(step, event) {
    weighEvent(step, event);
    if (Traded.is(event)) beginDealPromises(step, event);
  },

  onExit(step, actor) {
    voidPromises(step, ({ from, to }) => from === actor || to === actor);
    // A holder who goes without running off leaves the stake safe.
    for (const vow of openVows(step)) if (vow.holder === actor) vow.holder = null;
  },

  phases: {
    midnight: callDeadlines,
    end: (step) => voidPromises(step, () => true),
  },

  view: (scene, actor) =>
    openVows(scene).flatMap(({ id: _id, breach: _breach, ...vow }) => {
      const parties = partiesTo(vow);
      if (parties !== EVERYONE && !parties.includes(actor)) return [];
      // Progress may have been made out of sight, or by a secret gift.
      const informed = actor === vow.from || (actor === vow.to && vow.pledge.kind === "give");
      return informed ? vow : { ...vow, left: vow.pledge };
    }),

  presses: (open, { me, turn }) => open.some(({ from, pledge }) => from === me && (pledge.due ?? turn) <= turn + 1),

  brief: (vows, reader) =>
    vows
      .filter(({ from, to, holder, pledge }) => [from, to, holder].includes(reader.me) || pledge.kind === "seat")
      .map((vow) => tellVow(vow, reader)),

  suggest: (vows, reader) =>
    vows.flatMap(({ from, to, left }) =>
      from === reader.me && left.kind === "give" && isEmpty(minus(left.items, reader.seen(Packs).pack))
        ? { type: "give", target: to, give: left.items }
        : [],
    ),

  overview: (scene, open) => ({
    notes: openVows(scene)
      .filter(({ secret }) => open || !secret)
      .map(({ from, to, pledge, stake, holder, inherited }) => {
        const backing = isEmpty(stake) ? "" : ` (${listItems(stake)} ${keeperOf(holder, scene.name)})`;
        return `🤞 ${scene.name(from)} ${inherited ? "still owes" : "has promised"} ${scene.name(to)} ${tellPledge(pledge)}${backing}`;
      }),
  }),
});
