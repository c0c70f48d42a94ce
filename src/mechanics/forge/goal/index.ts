import { allOf } from "../../../common/text.js";
import { EVERYONE, type GameEvent } from "../../../engine/events.js";
import { defineMechanic, type Obstacle, type Setup, type Step } from "../../../engine/mechanic.js";
import { LEFT } from "../../../engine/state.js";
import { isEmpty, itemsIn, minus, overlap, pluralOf, plus } from "../../items.js";
import { absentTerrain, isWall, Land, positionOf, terrainOn, walkerOf } from "../../land/slice.js";
import { bulkOf, Packs, packOf, unknownItem } from "../../packs/slice.js";
import { Spoke, Whispered } from "../../talk.js";
import { GoalMet, Traced } from "../effectiveness.js";
import { Foe, Slain } from "../foe.js";
import { talkOf } from "../jobs.js";
import { commission, hand, submit, supply } from "./actions.js";
import { enrol, errand, lookAtPiles, takeNote } from "./notes.js";
import { Commissioned, Goal, Handed, notesOf, ownShare, Submitted, stillLacking, tellGoal, toMake } from "./slice.js";
import { awaited, brief, choices, missing, overview, verdict, withoutShare } from "./telling.js";
import { historyOf, traceEvent, trimLots } from "./trace.js";

function checkSettings(setup: Setup): Obstacle {
  const { make, each, at } = setup.settings(Goal);
  const { capacity, tools, dealTools } = setup.settings(Packs);
  const wanted = itemsIn(plus(make, each));
  if (wanted.length === 0 && !setup.has(Foe))
    return 'it asks for nothing. Give it "make: { axe: 1 }", "each", or a foe.';
  if (at && isEmpty(make)) return '"at" is where "make" is handed in. Add "make", or take "at" out.';
  if (at && isWall(setup, at)) return `nobody can stand on ${at}. Choose a terrain that does not block.`;
  if (bulkOf(setup, each) > capacity) return `"each" does not fit in a pack. Raise mechanics.packs.capacity.`;
  const dealt = dealTools && wanted.find((item) => tools.includes(item));
  if (dealt) return `the ${dealt} would be dealt to someone at the start. Set mechanics.packs.dealTools to false.`;
  return unknownItem(setup, wanted) ?? absentTerrain(setup, at ? [at] : []);
}

function verify(step: Step): void {
  const state = step.state(Goal);
  const { each, at } = step.settings(Goal);
  const short = withoutShare(step, ownShare(step));
  state.served = step.actors().filter((id) => !short.includes(id));
  const unbeaten = step.has(Foe) && !state.slain;
  if (state.met || unbeaten || step.actors().length === 0) return;
  if (!isEmpty(missing(step)) || withoutShare(step, each).length > 0) return;
  let wanted = at ? {} : stillLacking(step);
  const causes = [...state.trace.banked];
  for (const actor of step.actors()) {
    const counted = overlap(wanted, minus(packOf(step, actor), each));
    wanted = minus(wanted, counted);
    causes.push(...historyOf(step, actor, plus(each, counted)));
  }
  state.met = { turn: step.turn, causes };
  step.emit(GoalMet, { goal: tellGoal(step, toMake(step)) }, EVERYONE, causes);
}

const isMessage = (event: GameEvent): boolean =>
  (Spoke.is(event) || Whispered.is(event)) && (event.witnesses === EVERYONE || event.witnesses.length > 1);

export const goal = defineMechanic({
  ...Goal,
  requires: [Land.id, Packs.id],
  events: [Handed, Submitted, Commissioned, GoalMet, Traced],
  unrivalled: true,
  candid: { events: [Handed] },
  actions: [supply, hand, submit],
  powers: [commission],
  checkSettings,

  gist: (setup) =>
    `You all win or lose together. The goal: ${tellGoal(setup)}. Nobody sees another's pack, and words move nothing. supply (0 AP) is the easy way to work: turn after turn it gathers or crafts what "give" lists and brings it to its target, or with no target to the goal. By hand: hand (1 AP) gives to someone beside you; submit (1 AP) hands in.`,
  rules: (setup) =>
    `You all win or lose together. The goal is checked every night: ${tellGoal(setup)}. Each morning you learn where the others are, but never what they carry.`,

  setup: () => ({
    extra: {},
    submitted: {},
    served: [],
    slain: false,
    members: {},
    trace: { deeds: [], lots: {}, walks: {}, covers: {}, banked: [] },
    messages: 0,
    met: null,
  }),
  onArrive: (step, actor) => void enrol(step, actor),
  onExit(step, actor) {
    step.state(Goal).served = step.state(Goal).served.filter((id) => id !== actor);
  },
  onWork(step, actor) {
    notesOf(step, actor).order = null;
  },
  onEvent(step, event) {
    if (Slain.is(event)) step.state(Goal).slain = true;
    if (isMessage(event)) step.state(Goal).messages++;
    takeNote(step, event);
    traceEvent(step, event);
  },
  errand,

  phases: {
    dawn(step) {
      for (const actor of step.actors()) {
        lookAtPiles(step, actor);
        for (const other of step.actors().filter((id) => id !== actor))
          walkerOf(step, actor).sightings[other] = { at: positionOf(step, other), turn: step.turn };
      }
    },
    // Before the night's meals, so that a share of food counts.
    evening: verify,
    midnight: trimLots,
  },

  judge(scene) {
    const { met, members } = scene.state(Goal);
    if (!met) return undefined;
    const winners = Object.keys(members)
      .filter((id) => scene.statusOf(id) !== LEFT)
      .sort();
    return { outcome: "completed", winners, scores: Object.fromEntries(winners.map((id) => [id, 1])), final: true };
  },
  verdict,

  view(scene, actor) {
    const { members, submitted, served } = scene.state(Goal);
    const ids = scene.actors().toSorted();
    return {
      ...notesOf(scene, actor),
      crew: ids.map((id) => ({ id, roles: members[id]?.roles ?? [], late: walkerOf(scene, id).latecomer })),
      make: toMake(scene),
      lacking: stillLacking(scene),
      submitted,
      unserved: isEmpty(ownShare(scene)) ? [] : ids.filter((id) => !served.includes(id)),
    };
  },
  brief,
  choices,
  suggest(seen, reader) {
    const { at } = reader.settings(Goal);
    const { map, at: here } = reader.seen(Land);
    const holding = !isEmpty(overlap(seen.lacking, reader.seen(Packs).pack));
    const handIn = holding && (!at || terrainOn(reader, map, here) === at) ? [{ type: submit.type }] : [];
    return [...choices(seen, reader).map(({ intent }) => intent), ...handIn];
  },
  busySince: ({ order }) => order?.turn,
  presses({ order }, reader) {
    // Waiting is no reason to think again, unless there is someone to ask.
    const [talk, stuck] = [talkOf(reader), order ? itemsIn(awaited(reader, order)) : []];
    return !!talk && stuck.some((item) => !talk.requests.some((r) => r.to === reader.me && r.item === item));
  },
  dayOf(_, events) {
    const load = events.findLast(Submitted.is) ?? events.findLast(Handed.is);
    return load && ["deliver", ` ${allOf(itemsIn(load.items).map(pluralOf))}`];
  },
  overview,
});
