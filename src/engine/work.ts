import { type Act, actionPointsOf, attempt, costOf, tooCostly, understandAll } from "./acting.js";
import { MAX_ACTIONS } from "./decision.js";
import type { Draft } from "./draft.js";
import { type ActorId, activeActors } from "./state.js";

interface Worker {
  actor: ActorId;
  queue: Act[];
  points: number;
  spent: number;
}

/** One tick per action point. An action lands on its last tick, and a refused one costs nothing. */
export function work(draft: Draft): void {
  const { rules, state } = draft;
  const workers = activeActors(state).map((actor) => ({
    actor,
    queue: understandAll(draft, actor, state.plans[actor] ?? []),
    points: actionPointsOf(rules, state, actor),
    spent: 0,
  }));
  for (const { actor, queue } of workers)
    if (queue.length > 0) draft.each((mechanic, step) => mechanic.onWork?.(step, actor));
  const lastTick = Math.max(0, ...workers.map(({ points }) => points));
  for (let tick = 0; tick <= lastTick; tick++) {
    for (const worker of workers) {
      doPlanned(draft, worker, tick);
      if (worker.queue.length === 0) doErrands(draft, worker, tick);
    }
  }
}

function doPlanned(draft: Draft, worker: Worker, tick: number): void {
  for (let act = worker.queue[0]; act; act = worker.queue[0]) {
    const cost = costOf(draft.rules, act);
    const shortfall = tooCostly(cost, worker.points - worker.spent);
    if (!shortfall && worker.spent + cost > tick) break;
    worker.queue.shift();
    if (shortfall) draft.refuse(worker.actor, act.action.type, shortfall);
    else if (attempt(draft, worker.actor, act)) worker.spent += cost;
  }
}

/** A step that there is no time for waits for the next turn. Steps may be free, so their number is bounded. */
function doErrands(draft: Draft, worker: Worker, tick: number): void {
  let thwarted = false;
  for (let steps = 0; steps < MAX_ACTIONS; steps++) {
    const intent = draft.each((mechanic, step) => mechanic.errand?.(step, worker.actor, thwarted)).find(Boolean);
    const [act] = intent ? understandAll(draft, worker.actor, [intent]) : [];
    if (!act || worker.spent + costOf(draft.rules, act) > Math.min(tick, worker.points)) return;
    thwarted = !attempt(draft, worker.actor, act);
    if (!thwarted) worker.spent += costOf(draft.rules, act);
  }
}
