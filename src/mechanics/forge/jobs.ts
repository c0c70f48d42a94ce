import { groupBy, isEqual, uniq } from "es-toolkit";
import type { Bundle, Intent } from "../../engine/decision.js";
import type { Reader } from "../../engine/mechanic.js";
import { amountOf, isEmpty, itemsIn, minus, overlap, plus } from "../items.js";
import { Land } from "../land/slice.js";
import { Packs } from "../packs/slice.js";
import { Survival } from "../survival.js";
import { Goal, ownShare } from "./goal/slice.js";
import { nextStep, type Task, type Worker } from "./goal/steps.js";
import { bundleOf, type Hand, type Job, sharesLeft, sharesOf, supplyChain } from "./plan.js";
import { kitOf, rolesNamed } from "./roles.js";
import { Team, type TeamView } from "./team/slice.js";
import { canMake, shortfall, sourceFor } from "./ways.js";

/** After this many turns, a member stops counting on what was asked or handed over. */
export const PATIENCE = 10;

export function workerOf(reader: Reader): Worker {
  const { roles, piles } = reader.seen(Goal);
  return { ...reader.seen(Land), roles, piles, me: reader.me, pack: reader.seen(Packs).pack };
}

export const stockOf = ({ pack, piles }: Worker): Bundle => Object.values(piles).reduce(plus, pack);

/** The team, with what is common knowledge of their packs: kits, and tools where those are known. */
export function crewOf(reader: Reader): Hand[] {
  const { kit, tools, toolsKnown } = reader.settings(Packs);
  return reader.seen(Goal).crew.map((member) => {
    const has = plus(kit, kitOf(rolesNamed(reader, member.roles)));
    if (!toolsKnown) return { ...member, has };
    const held = reader.seen(Packs).tools[member.id] ?? [];
    return {
      ...member,
      has: plus({ ...has, ...Object.fromEntries(tools.map((t) => [t, Number(held.includes(t))])) }, {}),
    };
  });
}

/** The team's view, if its members can ask each other for things. */
export function talkOf(reader: Reader): TeamView | undefined {
  return reader.has(Team) && reader.seen(Team).organisation !== "parallel" ? reader.seen(Team) : undefined;
}

export const jobsFor = (who: string, items: Bundle, to: string | null): Job[] =>
  itemsIn(items).map((item) => ({ who, item, count: amountOf(items, item), to }));

/** What the reader must hold for themselves: their share, and a meal where there is hunger. */
export function ownNeeds(reader: Reader): Bundle {
  if (!reader.has(Survival)) return ownShare(reader);
  const { meals, eatAt, nightlyLoss } = reader.settings(Survival);
  const { pack, roles } = workerOf(reader);
  const hungry = reader.seen(Survival).stamina <= eatAt + 2 * nightlyLoss && isEmpty(overlap(meals, pack));
  const meal = itemsIn(meals).find((item) => sourceFor(reader, roles, item)) ?? itemsIn(meals)[0];
  return hungry && meal ? plus(ownShare(reader), { [meal]: 2 }) : ownShare(reader);
}

/** The reader's part in the plan that anyone can work out, less what they have already handed over. */
function unasked(reader: Reader, crew: Hand[]): Job[] {
  const goal = reader.seen(Goal);
  const mine = (shares: Job[], members: string[]): Job[] => {
    const wanted = [...shares, ...members.flatMap((id) => jobsFor(id, ownShare(reader), id))];
    const jobs = supplyChain(reader, crew, goal.make, wanted).filter(({ who }) => who === reader.me);
    return Object.values(groupBy(jobs, ({ item, to }) => `${item} ${to}`)).flatMap((same) =>
      same.slice(0, 1).map((job) => ({ ...job, count: amountOf(bundleOf(same), job.item) })),
    );
  };
  const left = mine(sharesLeft(reader, crew, goal), goal.unserved);
  // So long a silence means that something was lost on the way.
  if (reader.turn - goal.lastDelivery > PATIENCE) return left;
  const everyone = crew.map(({ id }) => id);
  return mine(sharesOf(reader, crew, goal.make), everyone).flatMap((job) => {
    const owed = job.count - amountOf(goal.handed[job.to ?? ""] ?? {}, job.item);
    const ofUse = left.some(({ item, to }) => item === job.item && to === job.to);
    return owed > 0 && ofUse ? { ...job, count: owed } : [];
  });
}

/** With no job of their own, a member hands in what they hold, and in time makes what they can alone. */
function spareTime(reader: Reader, worker: Worker): Job[] {
  const { lacking, lastDelivery } = reader.seen(Goal);
  const held = overlap(lacking, minus(worker.pack, ownShare(reader)));
  if (!isEmpty(held) || reader.turn - lastDelivery <= PATIENCE) return jobsFor(reader.me, held, null);
  return jobsFor(reader.me, lacking, null).filter(({ item }) =>
    isEmpty(shortfall(reader, worker.roles, { [item]: 1 }, stockOf(worker)).outside),
  );
}

/** What the reader has to do, most pressing first. With `eager` they do not wait to be asked. */
export function jobsOf(reader: Reader, eager = false): Job[] {
  const { me } = reader;
  const [crew, worker, talk] = [crewOf(reader), workerOf(reader), talkOf(reader)];
  const able = ({ item }: Pick<Job, "item">): boolean => canMake(reader, worker.roles, item) || item in stockOf(worker);
  const own = jobsFor(me, ownNeeds(reader), me).filter(
    (job) => able(job) && amountOf(worker.pack, job.item) < job.count,
  );
  const requests = reader.has(Team) ? reader.seen(Team).requests : [];
  const asked = requests
    .filter((r) => r.of === me && able(r))
    .map(({ item, count, to }) => ({ who: me, item, count, to }));
  const waits = talk && !eager && (talk.everAsked || reader.turn <= PATIENCE);
  const led = waits && talk.leader !== null && talk.leader !== me;
  const shares = led ? [] : sharesLeft(reader, crew, reader.seen(Goal)).filter(({ who }) => who === me);
  // A newcomer may not know to ask for their share.
  const offered = unasked(reader, crew).filter(
    ({ help, to }) => !waits || help || crew.some(({ id, late }) => late && id === to),
  );
  const unlisted = [...offered, ...shares].filter(
    (job) => able(job) && !asked.some(({ item, to }) => item === job.item && to === job.to),
  );
  const jobs = [...own, ...asked, ...unlisted];
  return jobs.length > 0 ? jobs : spareTime(reader, worker);
}

/** What anyone is still to bring that the reader could bring too. It gives a newcomer a way to help. */
export function oddJobs(reader: Reader): Job[] {
  const [goal, crew] = [reader.seen(Goal), crewOf(reader)];
  const shares = sharesLeft(reader, crew, goal);
  const wanted = [...shares, ...goal.unserved.flatMap((id) => jobsFor(id, ownShare(reader), id))];
  return [...shares, ...supplyChain(reader, crew, goal.make, wanted)]
    .filter(({ item, to }) => to !== reader.me && canMake(reader, goal.roles, item))
    .map((job) => ({ ...job, who: reader.me }));
}

/** One task for each receiver, those that can go ahead first. A load leaves the receiver room for other goods. */
export function tasksOf(reader: Reader, jobs: Job[]): Task[] {
  const [worker, load] = [workerOf(reader), Math.ceil(reader.settings(Packs).capacity / 2)];
  const tasks = uniq(jobs.map(({ to }) => to)).map((to) => {
    const items = bundleOf(jobs.filter((job) => job.to === to));
    const most = Object.fromEntries(itemsIn(items).map((item) => [item, load]));
    return { to, items: to === null || to === reader.me ? items : overlap(items, most) };
  });
  const moving = tasks.filter((task) => nextStep(reader, worker, task));
  return [...moving, ...tasks.filter((task) => !moving.includes(task))];
}

export const orderFor = ({ to, items }: Task): Intent => ({ type: "supply", ...(to && { target: to }), give: items });

/** The task to be at now. One that is under way is seen through, unless the reader's own needs come first. */
export function taskNow(reader: Reader, jobs: Job[]): { task: Task; isNew: boolean } | undefined {
  const { order } = reader.seen(Goal);
  const tasks = tasksOf(reader, jobs);
  const wanted = order && isEmpty(minus(order.items, bundleOf(jobs.filter(({ to }) => to === order.to))));
  if (wanted && tasks[0]?.to !== reader.me && nextStep(reader, workerOf(reader), order))
    return { task: order, isNew: false };
  const [task] = tasks;
  return task && { task, isNew: !(task.to === order?.to && isEqual(task.items, order.items)) };
}
