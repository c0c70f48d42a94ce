import { EVERYONE } from "../../engine/events.js";
import type { Step } from "../../engine/mechanic.js";
import type { ActorId } from "../../engine/state.js";
import { type Deed, type Opinions, OpinionsChanged, Reputation, StandingChanged } from "./slice.js";

// The only two ways in which a reputation changes. Each emits the event that becomes its rows.

function enter(step: Step, book: Opinions, actor: ActorId, deed: Deed, change: number): void {
  const before = book[actor];
  const weightier =
    before && before.weight > Math.abs(change) ? before : { ...deed, weight: Math.abs(change), turn: step.turn };
  book[actor] = { ...weightier, others: [...weightier.others], score: (before?.score ?? 0) + change };
}

export function changeStanding(step: Step, actor: ActorId, deed: Deed, change: number): void {
  if (change === 0) return;
  enter(step, step.state(Reputation).standing, actor, deed, change);
  step.emit(StandingChanged, { actor, change, ...deed }, EVERYONE);
}

/** `changeIn` gives the change in each castaway's opinion of the actor. */
export function changeOpinions(step: Step, actor: ActorId, deed: Deed, changeIn: (holder: ActorId) => number): void {
  const changes: Record<ActorId, number> = {};
  for (const [holder, book] of Object.entries(step.state(Reputation).opinions)) {
    const change = holder === actor ? 0 : changeIn(holder);
    if (change === 0) continue;
    changes[holder] = change;
    enter(step, book, actor, deed, change);
  }
  if (Object.keys(changes).length > 0) step.emit(OpinionsChanged, { actor, changes, ...deed }, []);
}

export const reasonIn = ({ deed, others, via, earlier }: Deed): Deed => ({
  deed,
  others,
  ...(via && { via }),
  ...(earlier && { earlier }),
});
