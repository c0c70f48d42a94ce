import { quote } from "../common/text.js";
import { Decision } from "../engine/decision.js";
import { SCRIPTED } from "../models/providers.js";
import { type Attempt, ask, type Failure, type Means } from "./asking.js";
import type { Agent, Answer, Perception } from "./mind.js";
import { autopilot, scriptedDecision } from "./policies/index.js";
import { Consultation } from "./tools/consultation.js";
import { holdsWeightyAct, isWeightyMoment } from "./weighty.js";

export type { Means };

/** A longer reply is not worth a repair, and a part of it might say something else. */
const LONGEST_REPAIRED = 1500;
const CORRECTION = "Your last reply could not be read. Reply with one short JSON object, and nothing else.";

const repairNote = (reply: string): string =>
  `A draft of your reply could not be read: ${quote(reply)}\nWrite what it decides as the JSON object, adding nothing. If it decides nothing, decide for yourself.`;

const reviewNote = ({ say, actions }: Decision): string =>
  `Your first thought was ${JSON.stringify({ say, actions })}. Much hangs on it. Keep it or change it, and reply in full.`;

function troubleOf({ model, reason, modelAnswered }: Failure, stoodIn = false) {
  return { model, reason, modelAnswered, stoodIn };
}

/** Always gives a decision, unless the meter refuses a call or the fault is one that only the operator can mend. */
export async function decide(agent: Agent, perception: Perception, given: Means): Promise<Answer> {
  const { persona, model, seed } = agent;
  if (model === SCRIPTED) return { source: "scripted", decision: scriptedDecision(perception, persona, seed) };
  const { strong, tools } = given.lineup;
  const means = tools?.length ? { ...given, consultation: new Consultation(tools, perception, given.warn) } : given;
  if (!strong || strong === model || strong === SCRIPTED) return climb(agent, perception, means);

  const draft = isWeightyMoment(perception) ? undefined : await climb(agent, perception, means);
  if (draft && (draft.source !== "model" || draft.model === strong || !holdsWeightyAct(draft.decision, perception)))
    return draft;
  const weighed = await ask(strong, agent, perception, means, { note: draft && reviewNote(draft.decision) });
  if ("decision" in weighed) {
    const trouble = draft?.trouble && { ...draft.trouble, stoodIn: false };
    return { source: "model", ...weighed, ...(trouble && { trouble }) };
  }
  const own = draft ?? (await climb(agent, perception, means));
  return { ...own, trouble: own.trouble ?? troubleOf(weighed) };
}

/** The agent's own model, then at most one more call, then the autopilot. */
async function climb(agent: Agent, perception: Perception, means: Means): Promise<Answer> {
  const first = await ask(agent.model, agent, perception, means);
  if ("decision" in first) return { source: "model", ...first };

  const second = await askAgain(first, agent, perception, means);
  if (second && "decision" in second)
    return { source: "model", ...second, trouble: troubleOf(first, second.model !== agent.model) };
  const reason = second && second.reason !== first.reason ? `${first.reason} ${second.reason}` : first.reason;
  return {
    source: "fallback",
    // The autopilot only works, and the floor is for words.
    decision: perception.view.phase === "floor" ? Decision.parse({}) : autopilot(perception),
    trouble: troubleOf({ ...first, reason }),
  };
}

async function askAgain(
  { model, unread, worthRetry }: Failure,
  agent: Agent,
  perception: Perception,
  means: Means,
): Promise<Attempt | undefined> {
  const { fallback } = means.lineup;
  if (!fallback || fallback === model || fallback === SCRIPTED)
    return worthRetry ? ask(model, agent, perception, means, { note: CORRECTION, purpose: "repair" }) : undefined;
  if (unread === undefined) return ask(fallback, agent, perception, means);
  const note = unread.length <= LONGEST_REPAIRED ? repairNote(unread) : undefined;
  return ask(fallback, agent, perception, means, { note, purpose: "repair" });
}
