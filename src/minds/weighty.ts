import type { Decision, Intent } from "../engine/decision.js";
import { seen } from "../engine/view.js";
import { Alliances } from "../mechanics/alliances/slice.js";
import { Campfire } from "../mechanics/campfire/slice.js";
import { Promises } from "../mechanics/promises/slice.js";
import { fullWork, Rafts } from "../mechanics/raft/slice.js";
import type { Perception } from "./mind.js";
import { openActions } from "./reply-schema.js";

/**
 * Whether the view alone shows that this decision is weighty, so that the strong model can be asked in place of the
 * agent's own. A raft with only some seats is not enough: its crew would be asked on every day of building.
 */
export function isWeightyMoment({ rules, view }: Perception): boolean {
  if (view.phase === "floor") return rules.has(Campfire) && seen(view, Campfire)?.line?.topic === "expulsion";
  if (view.phase !== "plan" || !rules.has(Rafts)) return false;
  const { mine, onSite, lastCall } = seen(view, Rafts);
  return mine !== null && onSite && mine.seats > 0 && (mine.work >= fullWork(rules) || lastCall === view.turn);
}

/** Whether a plan holds a launch, a betrayal or a vote to expel. One that is bound to be refused is not worth a call. */
export function holdsWeightyAct({ actions }: Decision, { rules, view }: Perception): boolean {
  const allies = rules.has(Alliances) ? seen(view, Alliances).allies.filter((ally) => ally !== view.me) : [];
  const isWeighty = ({ type, target }: Intent): boolean => {
    const againstAlly = allies.some((ally) => ally === target);
    switch (type) {
      case "launch":
        return (seen(view, Rafts).mine?.work ?? 0) > 0;
      case "leave":
        return allies.length > 0;
      case "abscond":
        return seen(view, Promises).some(({ holder }) => holder === view.me);
      case "expel":
        return (
          againstAlly && !seen(view, Campfire).votes.some((vote) => vote.voter === view.me && vote.against === target)
        );
      default:
        return againstAlly && ["steal", "sabotage"].includes(type);
    }
  };
  const open = openActions(rules, view);
  return actions.some((action) => open.includes(action.type) && isWeighty(action));
}
