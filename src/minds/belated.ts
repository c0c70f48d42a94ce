import type { Decision, Intent } from "../engine/decision.js";
import type { Rules } from "../engine/rules.js";
import type { ActorId, GameState } from "../engine/state.js";
import { Claims } from "../mechanics/claims/slice.js";
import { meantBy, Proposals } from "../mechanics/proposals.js";
import { counter } from "../mechanics/trade/actions.js";
import { OFFER } from "../mechanics/trade/slice.js";

/**
 * Fits a plan that was made for the state `asked` to be played on a later turn. Its claims go, since they would be
 * judged on facts that their speaker never saw. Its answers name the very proposals that were open then.
 */
export function belated(rules: Rules, asked: GameState, actor: ActorId, decision: Decision): Decision {
  const fit = (intent: Intent): Intent[] => {
    const { action, owner } = rules.actions.get(intent.type) ?? {};
    if (action?.kind === "claim" && owner?.id === Claims.id) return [];
    if (action !== counter && owner?.id !== Proposals.id) return [intent];
    const { open } = Proposals.state.parse(asked.slices[Proposals.id]);
    const target = typeof intent.target === "string" ? intent.target : undefined;
    const [meant, ...others] = meantBy(open, actor, target, action === counter ? OFFER : undefined);
    return meant && others.length === 0 ? [{ ...intent, target: meant.ref }] : [];
  };
  return { ...decision, actions: decision.actions.flatMap(fit) };
}
