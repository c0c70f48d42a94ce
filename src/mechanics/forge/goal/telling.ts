import { allOf, counted } from "../../../common/text.js";
import type { Bundle } from "../../../engine/decision.js";
import type { Choice, Overview, Reader, Scene, Verdict } from "../../../engine/mechanic.js";
import type { ActorId } from "../../../engine/state.js";
import { amountOf, isEmpty, itemsIn, listItems, minus } from "../../items.js";
import { Packs, packOf } from "../../packs/slice.js";
import { asksOf } from "../asks.js";
import { effectiveness, percent } from "../effectiveness.js";
import { Foe } from "../foe.js";
import { jobsOf, oddJobs, orderFor, stockOf, tasksOf, workerOf } from "../jobs.js";
import { shortfall } from "../ways.js";
import { Goal, type GoalView, ownShare, stillLacking, toMake } from "./slice.js";
import { nextStep, type Task } from "./steps.js";

const MOST_CHOICES = 3;

const receiver = ({ to }: Task, { me, name }: Reader): string =>
  to === null ? "the goal" : to === me ? "yourself" : name(to);

/** What a task waits for from others, when it can go no further. */
export function awaited(reader: Reader, task: Task): Bundle {
  const worker = workerOf(reader);
  return nextStep(reader, worker, task) ? {} : shortfall(reader, worker.roles, task.items, stockOf(worker)).outside;
}

export function brief({ make, lacking, unserved, order, piles }: GoalView, reader: Reader): string[] {
  const names = unserved.map((id) => (id === reader.me ? "you" : reader.name(id)));
  const stuck = order ? awaited(reader, order) : {};
  return [
    !isEmpty(make) && `Still to hand in: ${listItems(lacking)}.`,
    names.length > 0 && `Still without ${listItems(ownShare(reader))}: ${allOf(names)}.`,
    order !== null &&
      `Your standing order is to supply ${receiver(order, reader)} with ${listItems(order.items)}. ${isEmpty(stuck) ? "It goes on unless you plan other work." : `It waits for ${listItems(stuck)}, which you cannot get yourself.`}`,
    ...Object.keys(piles)
      .filter((tile) => !reader.seen(Packs).ground[tile])
      .sort()
      .map((tile) => `You know of ${listItems(piles[tile] ?? {})} lying at ${tile}.`),
  ].filter((line) => line !== false);
}

export function choices(_: GoalView, reader: Reader): Choice[] {
  const [given, foreseen] = [jobsOf(reader), jobsOf(reader, true)];
  const jobs = [given, foreseen].find(({ length }) => length > 0) ?? oddJobs(reader);
  const tasks = tasksOf(reader, jobs).map((task) => {
    const stuck = awaited(reader, task);
    const why = isEmpty(stuck) ? `wanted for ${receiver(task, reader)}` : `once you are brought ${listItems(stuck)}`;
    return { intent: orderFor(task), why };
  });
  const asks = asksOf(reader, jobs).map((intent) => ({
    intent,
    why: intent.type === "assign" ? "nobody is on it yet" : "you cannot get it yourself",
  }));
  return [...tasks.slice(0, MOST_CHOICES), ...asks.slice(0, MOST_CHOICES)];
}

export const withoutShare = (scene: Scene, share: Bundle): ActorId[] =>
  scene.actors().filter((id) => !isEmpty(minus(share, packOf(scene, id))));

/** Where nothing need be handed in, what the members hold beyond their own shares counts. */
export function missing(scene: Scene): Bundle {
  const { at, each } = scene.settings(Goal);
  const spare = scene.actors().map((id) => minus(packOf(scene, id), each));
  return at ? stillLacking(scene) : spare.reduce(minus, stillLacking(scene));
}

export function overview(scene: Scene, open: boolean): Overview {
  const [make, lacking] = [toMake(scene), open ? missing(scene) : stillLacking(scene)];
  const { each } = scene.settings(Goal);
  const progress = itemsIn(make).map(
    (item) => `${item} ${amountOf(make, item) - amountOf(lacking, item)}/${make[item]}`,
  );
  const team = scene.actors().length;
  const served = open ? team - withoutShare(scene, each).length : scene.state(Goal).served.length;
  if (!isEmpty(each)) progress.push(`${served}/${team} hold ${listItems(each)}`);
  return { notes: progress.length > 0 ? [`Goal: ${progress.join(", ")}.`] : [] };
}

function whatWasMissing(scene: Scene): string {
  const { each } = scene.settings(Goal);
  const short = withoutShare(scene, each).map(scene.name);
  return allOf(
    [
      !isEmpty(missing(scene)) && `it lacked ${listItems(missing(scene))}`,
      short.length > 0 && `${allOf(short)} went without ${listItems(each)}`,
      scene.has(Foe) && !scene.state(Goal).slain && `the ${scene.settings(Foe).name} still stands`,
    ].filter((part) => part !== false),
  );
}

export function verdict(scene: Scene): Verdict {
  const { met, trace, messages, members } = scene.state(Goal);
  const { useful, total, share } = effectiveness(trace.deeds, met?.causes);
  const account = (id: ActorId): string => {
    const [done, counting] = [trace.deeds, useful].map((deeds) => deeds.filter(({ actor }) => actor === id).length);
    const work = met ? `${counting} of ${counted(done ?? 0, "action")} led to the goal` : counted(done ?? 0, "action");
    return [allOf(members[id]?.roles ?? []), work].filter(Boolean).join(", ");
  };
  return {
    lines: [
      met
        ? `The team did it in ${met.turn} of ${counted(scene.limits.turns, "turn")}, with ${counted(messages, "message")}.`
        : `The team fell short after ${counted(scene.turn, "turn")} and ${counted(messages, "message")}: ${whatWasMissing(scene) || "time ran out"}.`,
      `Causal collaboration effectiveness: ${percent(share)} (${met ? `${useful.length} of ${counted(total, "action")} led to the goal` : "a failed task scores nothing"}).`,
    ],
    byActor: Object.fromEntries(
      Object.keys(members)
        .sort()
        .map((id) => [id, account(id)]),
    ),
  };
}
