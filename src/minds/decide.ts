import { Decision } from "../engine/decision.js";
import type { Meter, Models } from "../models/client.js";
import { ModelFault } from "../models/faults.js";
import { SCRIPTED } from "../models/providers.js";
import type { Persona, World } from "../worlds/world.js";
import type { Answer, Perception } from "./mind.js";
import { buildPrompt } from "./prompt.js";
import { readReply } from "./read-reply.js";
import { replySchema } from "./reply-schema.js";
import { autopilot } from "./scripted/autopilot.js";
import { scriptedDecision } from "./scripted/index.js";
import { Vocabulary } from "./vocabulary.js";

export interface Agent {
  world: World;
  persona: Persona;
  model: string;
  seed: number;
}

/** Always gives a decision, unless the meter refuses the call or the fault is one that only the operator can mend. */
export async function decide(agent: Agent, perception: Perception, models: Models, meter: Meter): Promise<Answer> {
  const { world, persona, model, seed } = agent;
  if (model === SCRIPTED) return { source: "scripted", decision: scriptedDecision(perception, persona, seed) };

  const { rules, view } = perception;
  const fallback = (reason: string, modelAnswered: boolean): Answer => ({
    source: "fallback",
    // The autopilot only works, and the floor is for words.
    decision: view.phase === "floor" ? Decision.parse({}) : autopilot(perception),
    trouble: { reason, modelAnswered },
  });
  try {
    const request = {
      model,
      messages: buildPrompt(world, persona, perception),
      schema: replySchema(rules, view),
    };
    const { content, cutOff } = await models.complete(request, meter);
    // A cut-off reply is never repaired: its "1" may have been a "12".
    if (cutOff) return fallback(`${model} ran out of room for its reply. Raise CASTAWAYS_MAX_REPLY_TOKENS.`, false);
    const decision = readReply(content, new Vocabulary(rules, view.names, view.me, view.turn));
    return decision ? { source: "model", decision } : fallback(`${model} did not reply with the JSON asked for.`, true);
  } catch (error) {
    if (error instanceof ModelFault && !error.lasting) return fallback(error.message, false);
    throw error;
  }
}
