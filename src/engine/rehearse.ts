import { sumBy } from "es-toolkit";
import { actionPointsOf, attemptFree, costOf, foreseeableObstacle, ofKind, understandAll } from "./acting.js";
import type { Intent } from "./decision.js";
import { Draft } from "./draft.js";
import { Refused } from "./events.js";
import { FREE_KINDS } from "./mechanic.js";
import type { Rules } from "./rules.js";
import type { ActorId, GameState } from "./state.js";

export interface Rehearsal {
  cost: number;
  points: number;
  cautions: string[];
  problem?: { action: string; reason: string };
}

/**
 * Tries one actor's plan on a copy of the game, to find what cannot work whatever the others do.
 * It stops at the first uncertain act, so it gives away nothing that the actor has not seen.
 */
export function rehearse(rules: Rules, state: GameState, actor: ActorId, intents: Intent[]): Rehearsal {
  const draft = new Draft(rules, state);
  const acts = understandAll(draft, actor, intents);
  const cautions = acts
    .filter(({ action }) => action.kind !== "work")
    .map(({ action, owner, args }) =>
      action.check?.(draft.stepFor(owner), actor, args)
        ? ""
        : (action.caution?.(draft.stepFor(owner), actor, args) ?? ""),
    );
  for (const kind of FREE_KINDS) attemptFree(draft, actor, acts, kind);

  const work = ofKind(acts, "work");
  const cost = sumBy(work, (act) => costOf(rules, act));
  const points = actionPointsOf(rules, state, actor);
  if (cost > points)
    draft.refuse(actor, "do all that", `It takes ${cost} AP and you have ${points} this turn. Drop a step.`);

  const revealed = draft.events.some((event) => rules.mechanics.some((mechanic) => mechanic.reveals?.(event)));
  for (const act of revealed ? [] : work) {
    const step = draft.stepFor(act.owner);
    if (act.action.needless?.(step, actor, act.args)) continue;
    const obstacle = foreseeableObstacle(draft, actor, act);
    if (obstacle) draft.refuse(actor, act.action.type, obstacle);
    cautions.push(act.action.caution?.(step, actor, act.args) ?? "");
    if (obstacle || act.action.uncertain?.(step, actor, act.args)) break;
    (act.action.imagine ?? act.action.apply)(step, actor, act.args);
  }
  const refusal = draft.events.find(Refused.is);
  return {
    cost,
    points,
    cautions: cautions.filter(Boolean),
    problem: refusal && { action: refusal.action, reason: refusal.reason },
  };
}
