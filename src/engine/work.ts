import { actionPointsOf, attempt, costOf, tooCostly, understandAll } from "./acting.js";
import type { Draft } from "./draft.js";
import { activeActors } from "./state.js";

/** One tick per action point. An action lands on its last tick, and a refused one costs nothing. */
export function work(draft: Draft): void {
  const { rules, state } = draft;
  const workers = activeActors(state).map((actor) => ({
    actor,
    queue: understandAll(draft, actor, state.plans[actor] ?? []),
    points: actionPointsOf(rules, state, actor),
    spent: 0,
  }));
  const lastTick = Math.max(0, ...workers.map(({ points }) => points));
  for (let tick = 0; tick <= lastTick; tick++) {
    for (const worker of workers) {
      for (let act = worker.queue[0]; act; act = worker.queue[0]) {
        const cost = costOf(rules, act);
        const shortfall = tooCostly(cost, worker.points - worker.spent);
        if (!shortfall && worker.spent + cost > tick) break;
        worker.queue.shift();
        if (shortfall) draft.refuse(worker.actor, act.action.type, shortfall);
        else if (attempt(draft, worker.actor, act)) worker.spent += cost;
      }
    }
  }
}
