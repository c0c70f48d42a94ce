import { uniq } from "es-toolkit";
import type { Bundle } from "../../engine/decision.js";
import type { Reader } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { amountOf, itemsIn, plus } from "../items.js";
import { Goal } from "./goal/slice.js";
import { crewOf, ownNeeds, PATIENCE, stockOf, talkOf, workerOf } from "./jobs.js";
import { bundleOf, type Job, sharesLeft, sourcesOf } from "./plan.js";
import type { TeamView } from "./team/slice.js";
import { canMake, shortfall } from "./ways.js";

export type Ask = { type: "request" | "assign"; target: ActorId; give: Bundle };

/** What the reader needs from others to do these jobs. */
export function lackingFor(reader: Reader, jobs: Job[]): Bundle {
  const worker = workerOf(reader);
  const wanted = plus(ownNeeds(reader), bundleOf(jobs.filter(({ to }) => to !== reader.me)));
  return shortfall(reader, worker.roles, wanted, stockOf(worker)).outside;
}

/** Whom to ask for an item on someone's behalf. One who has let a request go stale is passed over. */
function whomToAsk(reader: Reader, { requests }: TeamView, item: string, count: number, to: ActorId): Job[] {
  const awaited = requests.filter((r) => r.item === item && r.to === to && r.of !== reader.me).map(({ of }) => of);
  const crew = crewOf(reader).filter(({ id }) => id === to || (id !== reader.me && !awaited.includes(id)));
  return sourcesOf(reader, crew, item, count, to);
}

function ownAsks(reader: Reader, talk: TeamView, jobs: Job[]): Ask[] {
  const { me, turn } = reader;
  const lacking = lackingFor(reader, jobs);
  const fresh = talk.requests.filter((r) => r.to === me && turn - r.turn <= PATIENCE);
  const open = itemsIn(lacking).filter((item) => !fresh.some((r) => r.item === item));
  const parts =
    talk.leader && talk.leader !== me
      ? open.map((item) => ({ who: talk.leader ?? "", item, count: amountOf(lacking, item) }))
      : open.flatMap((item) => whomToAsk(reader, talk, item, amountOf(lacking, item), me));
  // A newcomer is given something to do, though nothing hangs on it.
  const spare =
    talk.leader && talk.leader !== me ? [] : reader.seen(Goal).crew.filter(({ id, late }) => late && id !== me);
  const trials = spare.flatMap(({ id, roles }) => {
    const item = itemsIn(lacking).find((lacked) => canMake(reader, roles, lacked));
    const busy = talk.requests.some(({ of }) => of === id) || parts.some(({ who }) => who === id);
    return item && !busy ? { who: id, item, count: Math.min(2, amountOf(lacking, item)) } : [];
  });
  const all = [...parts, ...trials];
  return uniq(all.map(({ who }) => who)).map((target) => ({
    type: "request",
    target,
    give: bundleOf(all.filter(({ who }) => who === target)),
  }));
}

/** A leader passes on what they cannot supply, and gives out the parts of the goal. */
function assignments(reader: Reader, talk: TeamView): Ask[] {
  const worker = workerOf(reader);
  const pleas = talk.requests.filter(({ of }) => of === reader.me);
  const relayed = pleas
    .filter(({ item }) => !canMake(reader, worker.roles, item) && !worker.pack[item])
    .flatMap(({ item, count, to }) => {
      const fresh = whomToAsk(reader, talk, item, count, to ?? "");
      return fresh.length > 0 ? fresh : sourcesOf(reader, crewOf(reader), item, count, to);
    });
  const shares = sharesLeft(reader, crewOf(reader), reader.seen(Goal)).filter(
    ({ who, item }) =>
      !pleas.some((plea) => plea.item === item) &&
      !talk.requests.some((r) => r.of === who && r.to === null && r.item === item),
  );
  const all = [...relayed, ...shares].filter(({ who }) => who !== reader.me);
  return uniq(all.map(({ who }) => who)).map((target) => ({
    type: "assign",
    target,
    give: bundleOf(all.filter(({ who }) => who === target)),
  }));
}

/** The requests and assignments worth making now. */
export function asksOf(reader: Reader, jobs: Job[]): Ask[] {
  const talk = talkOf(reader);
  if (!talk) return [];
  return [...ownAsks(reader, talk, jobs), ...(talk.leader === reader.me ? assignments(reader, talk) : [])];
}
