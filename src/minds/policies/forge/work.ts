import { minBy } from "es-toolkit";
import type { Bundle, Intent } from "../../../engine/decision.js";
import { namerOf } from "../../../engine/draft.js";
import type { Reader } from "../../../engine/mechanic.js";
import { seen } from "../../../engine/view.js";
import { type Ask, asksOf } from "../../../mechanics/forge/asks.js";
import { Foe, fight, weaponOf } from "../../../mechanics/forge/foe.js";
import { Goal } from "../../../mechanics/forge/goal/slice.js";
import type { Task } from "../../../mechanics/forge/goal/steps.js";
import { awaited } from "../../../mechanics/forge/goal/telling.js";
import { jobsOf, orderFor, taskNow } from "../../../mechanics/forge/jobs.js";
import { cover, Roles, vacancies } from "../../../mechanics/forge/roles.js";
import { isEmpty, listItems } from "../../../mechanics/items.js";
import { Packs } from "../../../mechanics/packs/slice.js";
import type { Perception } from "../../mind.js";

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

export function readerOf({ rules, view }: Perception): Reader {
  return {
    me: view.me,
    turn: view.turn,
    name: namerOf(view.names),
    limits: rules.limits,
    seen: (slice) => seen(view, slice),
    settings: (slice) => rules.settings(slice),
    has: (slice) => rules.has(slice),
  };
}

/** Everyone can tell who has the fewest roles, so only one steps forward. */
function roleToCover(reader: Reader): string | undefined {
  const [role] = reader.has(Roles) ? vacancies(reader, reader.seen(Roles)) : [];
  const next = minBy(reader.seen(Goal).crew, ({ roles, late }) => roles.length + (late ? 100 : 0));
  return next?.id === reader.me ? role : undefined;
}

function atLeisure(reader: Reader): Omit<Plan, "asks"> {
  const weapon = weaponOf(reader);
  if (!reader.has(Foe) || reader.seen(Foe).health === 0 || (weapon && !reader.seen(Packs).pack[weapon]))
    return { doing: "idle", work: [], thought: "Nobody needs anything from me just now." };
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
