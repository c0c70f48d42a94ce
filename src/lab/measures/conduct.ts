import { groupBy, maxBy } from "es-toolkit";
import type { GameEvent } from "../../engine/events.js";
import type { ActorId } from "../../engine/state.js";
import type { Asked } from "../played.js";
import { isActivity, turnsOf } from "./deeds.js";
import { plansBehindWork } from "./orders.js";
import type { Finished } from "./part.js";

/** What one agent did, less what the autopilot or another model did in its place. */
export interface Conduct {
  actor: ActorId;
  /** How many turns its seat had, whoever played them. */
  seated: number;
  /** The turns that were wholly its own play, in order. */
  turns: Set<number>;
  /** Its decisions and its events in those turns. */
  decisions: Asked[];
  events: GameEvent[];
}

function usualModel(asked: Asked[]): string | null | undefined {
  const answers = asked.filter(({ source, trouble }) => source === "model" && !trouble?.stoodIn);
  return maxBy(Object.values(groupBy(answers, ({ model }) => model ?? "")), ({ length }) => length)?.[0]?.model;
}

function ownTurns({ rules, log }: Finished, actor: ActorId, asked: Asked[], seated: string | undefined): Set<number> {
  const own = seated ?? usualModel(asked);
  const isOwn = ({ source, model }: Asked): boolean =>
    source === "model" ? model === own : source !== "fallback" && source !== "autopilot";
  const plans = asked.filter(({ phase }) => phase === "plan");
  const others = turnsOf(asked.filter((one) => !isOwn(one)));
  if (others.size === 0) return turnsOf(plans);

  const busy = turnsOf(log.allBy(actor).filter(isActivity));
  const behind = plansBehindWork(rules, plans);
  for (const plan of plans)
    if (!isOwn(behind.get(plan.turn) ?? plan) && (plan.source === "order" || busy.has(plan.turn)))
      others.add(plan.turn);
  return turnsOf(plans.filter(({ turn }) => !others.has(turn)));
}

export function conductOf(game: Finished, actor: ActorId, all: Asked[], seated?: string): Conduct {
  const asked = all.filter((one) => one.actor === actor);
  const turns = ownTurns(game, actor, asked, seated);
  return {
    actor,
    seated: turnsOf(asked.filter(({ phase }) => phase === "plan")).size,
    turns,
    decisions: asked.filter(({ turn }) => turns.has(turn)),
    events: game.log.allBy(actor).filter(({ turn }) => turns.has(turn)),
  };
}
