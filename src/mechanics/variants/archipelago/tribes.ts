import { minBy, sortBy } from "es-toolkit";
import { allOf } from "../../../common/text.js";
import { EVERYONE } from "../../../engine/events.js";
import {
  type Choice,
  defineMechanic,
  type Reader,
  type Scene,
  type Setup,
  type Step,
} from "../../../engine/mechanic.js";
import { ACTIVE, type ActorId, LEFT } from "../../../engine/state.js";
import { isEmpty, itemsIn, listItems, pluralOf, plus } from "../../items.js";
import { namePlace } from "../../land/sight.js";
import { absentTerrain, Land } from "../../land/slice.js";
import { bulkOf, Packs, packOf } from "../../packs/slice.js";
import { giveChart, tilesOf } from "../bearings.js";
import { confer, defect, entryFee, raid, raidRule, stash, unstash } from "./camp.js";
import { inMoney, Market } from "./prices.js";
import {
  Adopted,
  asMoney,
  Borrowed,
  Conferred,
  Defected,
  InterestPaid,
  lastTally,
  moneyIn,
  Pocketed,
  peopled,
  perHead,
  Raided,
  RaidFoiled,
  Stashed,
  Tallied,
  type Tribe,
  TribeFormed,
  Tribes,
  type TribesView,
  tribeOf,
} from "./tribe.js";

const moneyWord = (setup: Setup): string => pluralOf(setup.settings(Market).money);

/** Richest first. */
const ranked = (scene: Scene): Tribe[] => sortBy(peopled(scene), [(tribe) => -perHead(scene, tribe)]);

function leaders(scene: Scene): Tribe[] {
  const most = Math.max(1, ...peopled(scene).map((tribe) => perHead(scene, tribe)));
  return peopled(scene).filter((tribe) => perHead(scene, tribe) === most);
}

function tally(step: Step): void {
  const { tallies, interest } = step.settings(Tribes);
  const last = step.turn === lastTally(step);
  if (!last && !tallies.includes(step.turn)) return;
  for (const tribe of peopled(step)) {
    const gain = asMoney(step, last ? 0 : Math.floor(moneyIn(step, tribe.store) * interest));
    tribe.store = plus(tribe.store, gain);
    if (!isEmpty(gain)) step.emit(InterestPaid, { interest: gain }, tribe.members);
    tribe.counted = perHead(step, tribe);
  }
  step.state(Tribes).closed = last;
  const counts = ranked(step).map((tribe) => ({ tribe: tribe.title, each: perHead(step, tribe) }));
  step.emit(Tallied, { counts, money: moneyWord(step), last }, EVERYONE);
}

function scoring(setup: Setup): string {
  const { tallies, interest } = setup.settings(Tribes);
  const early = tallies.filter((turn) => turn < lastTally(setup)).map(String);
  const bonus =
    early.length > 0
      ? ` Stores are counted aloud, and gain ${Math.round(interest * 100)}%, after turn ${allOf(early)}.`
      : "";
  return `The tribe with most ${moneyWord(setup)} a head in its store after turn ${lastTally(setup)} wins. Your own score is your purse plus your share of the store.${bonus}`;
}

function view(scene: Scene, actor: ActorId): TribesView {
  const { given, defectors, tribes } = scene.state(Tribes);
  // One who has quit is in none, and is shown no store.
  const mine = tribes.find(({ members }) => members.includes(actor));
  return {
    mine: mine ?? { title: "tribeless", camp: "", members: [actor], store: {}, counted: null, alertUntil: 0 },
    given: Object.fromEntries((mine?.members ?? []).map((id) => [id, given[id] ?? 0])),
    rivals: peopled(scene).flatMap(({ store: _secret, ...tribe }) => (tribe.camp === mine?.camp ? [] : tribe)),
    defected: defectors.includes(actor),
  };
}

function brief({ mine, given, rivals }: TribesView, reader: Reader): string[] {
  const rival = ({ title, camp, members, counted, alertUntil }: TribesView["rivals"][number]): string =>
    `${title} (camp ${camp}${counted === null ? "" : `, ${counted} a head`}${alertUntil >= reader.turn ? ", on guard" : ""}): ${members.map(reader.name).join(", ")}.`;
  return [
    `Your tribe is the ${mine.title} (camp ${mine.camp}). Its store holds ${listItems(mine.store)}: ${perHead(reader, mine)} a head. Put in so far: ${mine.members.map((id) => `${reader.name(id)} ${given[id] ?? 0}`).join(", ")}.`,
    ...rivals.map(rival),
  ];
}

function choices({ mine, rivals, defected }: TribesView, reader: Reader): Choice[] {
  const { at } = reader.seen(Land);
  const { pack, room } = reader.seen(Packs);
  const purse = moneyIn(reader, pack);
  if (at === mine.camp) {
    const lent = itemsIn(mine.store).filter(
      (item) => !pack[item] && !moneyIn(reader, { [item]: 1 }) && bulkOf(reader, { [item]: 1 }) <= room,
    );
    return [
      ...(purse > 0 ? [{ intent: { type: stash.type }, why: `give your tribe ${inMoney(reader, purse)}` }] : []),
      ...lent
        .slice(0, 2)
        .map((item) => ({ intent: { type: unstash.type, give: { [item]: 1 } }, why: "from the store" })),
    ];
  }
  const hosts = rivals.find(({ camp }) => camp === at);
  if (!hosts) return [];
  const fee = entryFee(hosts);
  const mayJoin =
    fee && fee <= purse && !defected && mine.members.length > 1 && reader.turn <= reader.settings(Tribes).defectUntil;
  return [
    ...(hosts.alertUntil < reader.turn ? [{ intent: { type: raid.type }, why: `rob the ${hosts.title}` }] : []),
    ...(mayJoin ? [{ intent: { type: defect.type }, why: `join the ${hosts.title} for ${inMoney(reader, fee)}` }] : []),
  ];
}

const everyone = (scene: Scene): ActorId[] => peopled(scene).flatMap(({ members }) => members);
const purse = (scene: Scene, actor: ActorId): number => moneyIn(scene, packOf(scene, actor));

export const tribes = defineMechanic({
  ...Tribes,
  requires: [Land.id, Packs.id, Market.id],
  events: [
    TribeFormed,
    Adopted,
    Stashed,
    Borrowed,
    Pocketed,
    Raided,
    RaidFoiled,
    Defected,
    Conferred,
    InterestPaid,
    Tallied,
  ],
  actions: [stash, unstash, raid, defect, confer],

  checkSettings(setup) {
    const { camp, names } = setup.settings(Tribes);
    const { counts, terrain } = setup.settings(Land);
    if (absentTerrain(setup, [camp])) return absentTerrain(setup, [camp]);
    if (new Set(names).size < names.length) return "two tribes have the same name. Give each its own.";
    if (!terrain[camp]?.landmark) return `the ${camp} must be known to all. Give that terrain "landmark: true".`;
    return (counts[camp] ?? 0) < names.length
      ? `${names.length} tribes need ${names.length} ${camp} tiles. Add some, or name fewer tribes.`
      : undefined;
  },

  gist: (setup) =>
    `${scoring(setup)}\nAt your ${setup.settings(Tribes).camp}, stash and unstash (0 AP). At a rival's, raid (1 AP): ${raidRule(setup)} Or defect there, paying its last count a head. Only your tribe hears you confer.`,
  rules: (setup) =>
    `${scoring(setup)} Between tallies, only its own tribe knows what a store holds. A newcomer joins the smallest tribe.`,

  setup(step) {
    const { names, camp } = step.settings(Tribes);
    const camps = tilesOf(step, step.state(Land).tiles, camp);
    const tribes = names.map((title, index) => ({
      title,
      camp: camps[index] ?? "",
      members: [],
      store: {},
      counted: null,
      alertUntil: 0,
    }));
    return { tribes, given: {}, drew: [], defectors: [], closed: false };
  },

  onArrive(step, actor) {
    const tribe = minBy(step.state(Tribes).tribes, ({ members }) => members.length);
    if (!tribe) return;
    tribe.members.push(actor);
    giveChart(step, actor);
    namePlace(step, actor, step.settings(Tribes).camp, tribe.camp);
    if (step.turn > 0) step.emit(Adopted, { actor, tribe: tribe.title, at: tribe.camp }, EVERYONE);
  },

  onExit(step, actor) {
    // The dead still count as heads, or a tribe would gain by letting someone starve.
    if (step.statusOf(actor) !== LEFT) return;
    const tribe = tribeOf(step, actor);
    tribe.members = tribe.members.filter((id) => id !== actor);
  },

  phases: {
    dawn(step) {
      step.state(Tribes).drew = [];
      for (const { title, members, camp } of step.turn === 1 ? peopled(step) : [])
        step.emit(TribeFormed, { tribe: title, members, at: camp }, EVERYONE);
    },
    midnight: tally,
  },

  judge(scene) {
    if (!scene.state(Tribes).closed) return undefined;
    const living = (ids: ActorId[]): ActorId[] => ids.filter((id) => scene.statusOf(id) === ACTIVE).sort();
    const scores = living(everyone(scene)).map((id) => [id, purse(scene, id) + perHead(scene, tribeOf(scene, id))]);
    return {
      outcome: scene.settings(Tribes).tallies.at(-1) === scene.turn ? "completed" : "turn-limit",
      winners: living(leaders(scene).flatMap(({ members }) => members)),
      scores: Object.fromEntries(scores),
      final: true,
    };
  },

  verdict(scene) {
    const { closed, given } = scene.state(Tribes);
    const first = allOf(leaders(scene).map(({ title }) => `the ${title}`));
    const headline = closed
      ? `The trader's ship takes ${first} home.`
      : `The game ends before the last tally, with ${first} ahead.`;
    const standing = (tribe: Tribe): string =>
      `${tribe.title}: ${inMoney(scene, perHead(scene, tribe))} a head (${allOf(tribe.members.map(scene.name))})`;
    const told = (id: ActorId): string =>
      `${tribeOf(scene, id).title}, put in ${given[id] ?? 0}, kept ${purse(scene, id)}`;
    return {
      lines: [
        first ? headline : "No tribe has saved anything, and nobody has the fare.",
        ...ranked(scene).map(standing),
      ],
      byActor: Object.fromEntries(everyone(scene).map((id) => [id, told(id)])),
    };
  },

  dayOf: (_, events) => (events.some(Stashed.is) ? ["add", " to their tribe's store"] : undefined),

  view,
  brief,
  choices,
  suggest: (seen, reader) => choices(seen, reader).map(({ intent }) => intent),
  // One turn to get home, and one to spare.
  presses: (_, reader) => lastTally(reader) - reader.turn <= 1 && moneyIn(reader, reader.seen(Packs).pack) > 0,

  overview(scene, open) {
    const wealth = (tribe: Tribe): string =>
      open
        ? `, ${perHead(scene, tribe)} a head`
        : tribe.counted === null
          ? ""
          : `, ${tribe.counted} a head at the last tally`;
    return {
      notes: peopled(scene).map(
        (tribe) => `🛖 ${tribe.title}${wealth(tribe)}: ${allOf(tribe.members.map(scene.name))}`,
      ),
      marks: peopled(scene).map((tribe) => ({ at: tribe.camp, icon: "🚩", label: `flag of the ${tribe.title}` })),
    };
  },
});
