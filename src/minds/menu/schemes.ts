import { uniq, upperFirst } from "es-toolkit";
import { allOf } from "../../common/text.js";
import type { Bundle, Intent } from "../../engine/decision.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { Campfire } from "../../mechanics/campfire/slice.js";
import { amountOf, itemsIn, listItems } from "../../mechanics/items.js";
import { KEEP, Orders } from "../../mechanics/orders/slice.js";
import { Packs } from "../../mechanics/packs/slice.js";
import { type Pledge, tellPledge } from "../../mechanics/promises/pledge.js";
import { Promises } from "../../mechanics/promises/slice.js";
import { Rafts, raftName } from "../../mechanics/raft/slice.js";
import type { Situation } from "../scripted/situation.js";
import { askOfEach, branch, byTile, type Choice, leaf } from "./choice.js";
import { accusations, claims } from "./claims.js";
import { thereAnd, toward } from "./errand.js";

const AMOUNTS = [1, 2, 4];
const SHIFTS = [3, 6];

export const SCHEMES = { claim: "Claim", accuse: "Accuse", promise: "Promise", vote: "Vote" };

/** Some or all of each thing in a pack. */
const lotsOf = (pack: Bundle): Bundle[] =>
  itemsIn(pack).flatMap((item) =>
    uniq([...AMOUNTS.filter((count) => count < amountOf(pack, item)), amountOf(pack, item)]).map((count) => ({
      [item]: count,
    })),
  );

function pledges(s: Situation): Pledge[] {
  const { goods = [], valuables = [] } = s.settings(Packs) ?? {};
  const lots = (items: string[], counts: number[]): Bundle[] =>
    items.flatMap((item) => counts.map((count) => ({ [item]: count })));
  return [
    { kind: "seat" },
    { kind: "peace" },
    { kind: "meet", at: s.raft?.at ?? s.land.at },
    ...SHIFTS.map((work): Pledge => ({ kind: "build", work })),
    ...lots(itemsIn(s.needs), AMOUNTS.slice(1)).map((items): Pledge => ({ kind: "deposit", items })),
    ...lots([...goods, ...valuables], AMOUNTS).map((items): Pledge => ({ kind: "give", items })),
  ];
}

function promisesTo(s: Situation, target: ActorId): Choice[] {
  const settings = s.settings(Promises);
  if (!settings) return [];
  return pledges(s).map((pledge) => {
    const turns = ["seat", "peace"].includes(pledge.kind) ? settings.horizon : settings.usualTurns;
    const promise = { ...pledge, due: Math.min(s.rules.limits.turns, s.turn + Math.min(turns, settings.horizon)) };
    return branch(upperFirst(tellPledge(promise)), "Who hears it?", () => [
      leaf("Everyone", [{ type: "promise", target, promise }]),
      leaf(`Only ${s.name(target)}`, [{ type: "promise", target, promise, secret: true }]),
    ]);
  });
}

function votes(s: Situation): Choice[] {
  const voted = s.seen(Campfire)?.votes.some(({ voter }) => voter === s.me);
  return [
    ...s.allies.map((target) => leaf(`Expel ${s.name(target)}`, [{ type: "expel", target }])),
    ...(voted ? [leaf("Take your vote back", [{ type: "expel", target: s.me }])] : []),
  ];
}

function seatOrders(s: Situation, named: ActorId[] = []): Choice[] {
  return s.team
    .filter((id) => !named.includes(id))
    .map((id) => {
      const aboard = [...named, id];
      const settled = aboard.length >= Math.min(s.team.length - 1, 2);
      return settled
        ? leaf(s.name(id), [{ type: "seats", aboard }])
        : branch(s.name(id), "Who sits second?", () => seatOrders(s, aboard));
    });
}

const work = (label: string, intents: Intent[] | undefined): Choice[] => (intents ? [leaf(label, intents)] : []);

function thefts(s: Situation): Choice[] {
  const { goods = [], valuables = [] } = s.settings(Packs) ?? {};
  const from = (label: string, target: ActorId, tile: string | undefined, items: string[]): Choice[] => {
    const loot = items.flatMap((item) =>
      tile ? work(`1 ${item}`, thereAnd(s, tile, { type: "steal", target, item })) : [],
    );
    return loot.length > 0 ? [branch(label, "Steal what?", () => loot)] : [];
  };
  const materials = itemsIn(s.settings(Rafts)?.materials ?? {});
  return [
    ...s.land.contacts.flatMap((id) => from(s.name(id), id, s.whereIs(id), [...valuables, ...s.toolsOf(id), ...goods])),
    ...s.rivalRafts.flatMap(({ owners: [owner], at, work: done, seats }) =>
      owner && !done && !seats ? from(`${s.name(owner)}'s raft`, owner, at, materials) : [],
    ),
  ];
}

function sabotages(s: Situation): Choice[] {
  return s.rivalRafts.flatMap((raft) => {
    const [target] = raft.owners;
    const label = raftName(raft, (id) => s.name(id));
    return target && raft.stocked ? work(label, thereAnd(s, raft.at, { type: "sabotage", target })) : [];
  });
}

function stakes(s: Situation): Choice[] {
  const owed = uniq((s.seen(Promises) ?? []).flatMap(({ from, to }) => (from === s.me ? to : [])));
  return askOfEach(s, owed, "Stake what?", (target) =>
    lotsOf(s.pack).map((stake) => leaf(listItems(stake), [{ type: "escrow", target, stake }])),
  );
}

function labours(s: Situation): Choice[] {
  const walk = (tile: string): Intent[] =>
    s.rules.has(Orders) && s.atlas.walks(s.land.at, tile) > s.view.actionPoints
      ? [{ type: KEEP, target: tile }]
      : [{ type: "go", target: tile }, ...toward(s, tile).slice(1)];
  const drops = lotsOf(s.pack).map((give) => leaf(listItems(give), [{ type: "drop", give }]));
  return [
    branch("Steal", "From whom?", () => thefts(s), "your work for the turn; anyone in sight sees it"),
    branch("Sabotage", "Which raft?", () => sabotages(s), "your work for the turn; once a game"),
    branch("Walk to a tile", "Which tile?", () => byTile(s, (tile, label) => leaf(label, walk(tile)))),
    branch("Drop something", "Drop what?", () => drops, "your work for the turn; anyone can take it"),
  ];
}

/** All that is not everyday work or a deal, as questions that end in actions. They have yet to be rehearsed. */
export function schemes(s: Situation): Choice[] {
  const statements = [
    branch(SCHEMES.claim, "About what?", () => claims(s), "state a fact, truly or not; lies can be found out"),
    branch(SCHEMES.accuse, "Whom?", () => accusations(s), "in front of everyone"),
  ].filter(() => s.rules.actions.has("claim"));
  if (s.view.status[s.me] !== ACTIVE) return statements;
  const allies = allOf(s.allies.map((id) => s.name(id)));
  const promises = (): Choice[] => askOfEach(s, s.land.contacts, "Promise what?", (id) => promisesTo(s, id));
  const parting = [leaf(`Walk out on ${allies}`, [{ type: "leave" }], "what you put into the raft stays with them")];
  return [
    branch(SCHEMES.promise, "Whom?", promises, "it is judged kept or broken"),
    ...statements,
    ...(s.view.phase === "floor" ? [] : labours(s)),
    branch(SCHEMES.vote, "Your vote is public, and is counted as a campfire ends.", () => votes(s), "to expel an ally"),
    branch("Propose an order of seats", "Who sits first?", () => (s.allies.length > 0 ? seatOrders(s) : [])),
    branch("Back a promise with a stake", "Your promise to whom?", () => stakes(s), "they get it if you break it"),
    branch("Run off with the stakes you hold", "Their owners will know.", () => [leaf("Do it", [{ type: "abscond" }])]),
    branch("Leave your alliance", "Are you sure?", () => parting),
  ];
}
