import type { Bundle, Intent } from "../../../engine/decision.js";
import type { Reader } from "../../../engine/mechanic.js";
import { type Ask, asksOf } from "../../../mechanics/forge/asks.js";
import { mayFight, roleToCover } from "../../../mechanics/forge/duties.js";
import { Foe, fight } from "../../../mechanics/forge/foe.js";
import { Goal } from "../../../mechanics/forge/goal/slice.js";
import type { Task } from "../../../mechanics/forge/goal/steps.js";
import { awaited } from "../../../mechanics/forge/goal/telling.js";
import { jobsOf, orderFor, taskNow } from "../../../mechanics/forge/jobs.js";
import { cover } from "../../../mechanics/forge/roles.js";
import { isEmpty, listItems } from "../../../mechanics/items.js";
import { practice } from "./practice.js";

/** So that a plan's work is not cut off behind its requests. */
const MOST_ASKS = 10;

export interface Plan {
  doing: "covering" | "working" | "waiting" | "fighting" | "dawdling" | "idle";
  work: Intent[];
  asks: Ask[];
  task?: Task;
  /** What the task waits for from others. */
  awaits?: Bundle;
  thought: string;
}

function atLeisure(reader: Reader): Omit<Plan, "asks"> {
  if (!mayFight(reader)) return { doing: "idle", work: [], thought: "Nobody needs anything from me just now." };
  const work = reader.seen(Foe).since === null ? [{ type: fight.type }] : [];
  return { doing: "fighting", work, thought: `My part is done. Now for the ${reader.settings(Foe).name}.` };
}

/** One who makes no `asks` does not wait for any either. One who is `lazy` puts off a new task for a turn. */
export function planTurn(reader: Reader, manner: { asks: boolean; lazy: boolean }): Plan {
  const role = roleToCover(reader);
  if (role) {
    const thought = `Without a ${role} we are stuck. It falls to me.`;
    return { doing: "covering", work: [{ type: cover.type, item: role }], asks: [], thought };
  }
  const jobs = jobsOf(reader, !manner.asks);
  const asks = manner.asks ? asksOf(reader, jobs).slice(0, Math.min(MOST_ASKS, reader.limits.whispers)) : [];
  const now = taskNow(reader, jobs);
  if (!now) return { ...atLeisure(reader), asks };

  const { task, isNew } = now;
  const awaits = awaited(reader, task);
  const receiver = task.to === null ? "the goal" : task.to === reader.me ? "myself" : reader.name(task.to);
  const job = `${listItems(task.items)} for ${receiver}`;
  const drill = practice(reader, task);
  if (drill) return { doing: "working", work: drill, asks, thought: `I need more skill before I can manage ${job}.` };
  const work = isNew ? [orderFor(task)] : [];
  if (!isEmpty(awaits))
    return {
      doing: "waiting",
      work,
      asks,
      task,
      awaits,
      thought: `No ${job} until I am brought ${listItems(awaits)}.`,
    };
  if (manner.lazy && !reader.seen(Goal).order && task.to !== reader.me)
    return { doing: "dawdling", work: [], asks, task, thought: `${job}. It can wait a turn.` };
  return { doing: "working", work, asks, task, thought: `Next: ${job}.` };
}
