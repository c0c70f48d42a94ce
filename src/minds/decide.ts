import { Decision } from "../engine/decision.js";
import type { Lineup, Meter, Models, Purpose } from "../models/contract.js";
import { ModelFault } from "../models/faults.js";
import { SCRIPTED } from "../models/providers.js";
import type { Agent, Answer, Perception } from "./mind.js";
import { readReply } from "./read-reply.js";
import { requestFor } from "./request.js";
import { autopilot } from "./scripted/autopilot.js";
import { scriptedDecision } from "./scripted/index.js";
import { Vocabulary } from "./vocabulary.js";

/** What a mind may call on. */
export interface Means {
  models: Models;
  lineup: Lineup;
  meter(purpose: Purpose): Meter;
}

/** Always gives a decision, unless the meter refuses the call or the fault is one that only the operator can mend. */
export async function decide(agent: Agent, perception: Perception, means: Means): Promise<Answer> {
  const { persona, model, seed } = agent;
  if (model === SCRIPTED) return { source: "scripted", decision: scriptedDecision(perception, persona, seed) };

  const { rules, view } = perception;
  const fallback = (reason: string, modelAnswered: boolean): Answer => ({
    source: "fallback",
    // The autopilot only works, and the floor is for words.
    decision: view.phase === "floor" ? Decision.parse({}) : autopilot(perception),
    trouble: { reason, modelAnswered },
  });
  try {
    const request = requestFor(model, agent, perception, means);
    const purpose = view.phase === "reply" || view.phase === "floor" ? view.phase : "plan";
    const { content, ending } = await means.models.complete(request, means.meter(purpose));
    // A cut-off reply is never repaired: its "1" may have been a "12".
    if (ending !== "whole")
      return fallback(`${model} ran out of room for its reply. Raise CASTAWAYS_MAX_REPLY_TOKENS.`, false);
    const decision = readReply(content, new Vocabulary(rules, view.names, view.me, view.turn));
    return decision
      ? { source: "model", model, decision }
      : fallback(`${model} did not reply with the JSON asked for.`, true);
  } catch (error) {
    if (error instanceof ModelFault && !error.lasting) return fallback(error.message, false);
    throw error;
  }
}
