import type { Lineup, ModelRequest, Models } from "../models/contract.js";
import { menuPrompt } from "./menu/prompt.js";
import type { Agent, Perception } from "./mind.js";
import { buildPrompt } from "./prompt.js";
import { replySchema } from "./reply-schema.js";

/** What `model` is asked, to get this agent's decision. It need not be the agent's own model. */
export function requestFor(
  model: string,
  agent: Agent,
  perception: Perception,
  { models, lineup }: { models: Models; lineup: Lineup },
): ModelRequest {
  if (lineup.small.includes(model)) return { model, ...menuPrompt(agent, perception) };
  return {
    model,
    messages: buildPrompt(agent, perception, models.profile(model).promptTokens),
    schema: replySchema(perception.rules, perception.view),
  };
}
