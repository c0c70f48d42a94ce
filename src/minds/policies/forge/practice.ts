import { range } from "es-toolkit";
import { sortedEntries } from "../../../common/records.js";
import type { Intent } from "../../../engine/decision.js";
import type { Reader } from "../../../engine/mechanic.js";
import { nextStep, type Task } from "../../../mechanics/forge/goal/steps.js";
import { stockOf, workerOf } from "../../../mechanics/forge/jobs.js";
import { canMake, shortfall } from "../../../mechanics/forge/ways.js";
import { isLocked } from "../../../mechanics/gathering.js";
import { amountOf, itemsIn, only } from "../../../mechanics/items.js";
import { Skills } from "../../../mechanics/variants/skills.js";

/** This turn's work toward a skill without which the task cannot be done, if there is such a skill. */
export function practice(reader: Reader, task: Task): Intent[] | undefined {
  if (!reader.has(Skills)) return undefined;
  const worker = workerOf(reader);
  const { raw, crafted } = shortfall(reader, worker.roles, task.items, stockOf(worker));
  const locked = [...itemsIn(raw), ...crafted].filter((item) => isLocked(reader, item));
  const item = sortedEntries(reader.settings(Skills))
    .flatMap(([, { items, unlocks }]) => (locked.some((wanted) => unlocks[wanted]) ? items : []))
    .find((open) => !isLocked(reader, open) && canMake(reader, worker.roles, open));
  if (!item) return undefined;
  // To pick up what was put down would teach nothing.
  const oneMore = { to: reader.me, items: { [item]: amountOf(worker.pack, item) + 1 } };
  const step = nextStep(reader, { ...worker, piles: {} }, oneMore);
  if (!step) return worker.pack[item] ? [{ type: "drop", give: only(worker.pack, [item]) }] : undefined;
  return step.type === "go" ? range(reader.limits.actionPoints).map(() => step) : [step];
}
