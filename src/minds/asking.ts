import type { Decision } from "../engine/decision.js";
import type { Lineup, Meter, ModelRequest, Models, Purpose } from "../models/contract.js";
import { ModelFault } from "../models/faults.js";
import { estimateTokens } from "../models/tokens.js";
import type { Agent, Perception } from "./mind.js";
import { answerIn, examine, type Problem } from "./read-reply.js";
import { requestFor } from "./request.js";
import { type Consultation, wishIn } from "./tools/consultation.js";
import { Vocabulary } from "./vocabulary.js";

/** What a mind may call on. */
export interface Means {
  models: Models;
  lineup: Lineup;
  meter(purpose: Purpose): Meter;
  /** Tells the operator of a tool that failed. */
  warn?: (message: string) => void;
  /** Set for one decision, where there are tools. */
  consultation?: Consultation;
}

export interface Failure {
  model: string;
  /** For the host. It never holds the reply's words. */
  reason: string;
  modelAnswered: boolean;
  /** Whether asking the same model again might help. The client has already retried what it could see to be wrong. */
  worthRetry: boolean;
  /** A whole answer that could not be read. Never a refusal, and never one cut off: its "1" may have been a "12". */
  unread?: string;
}

export type Attempt = { model: string; decision: Decision } | Failure;

const REASONS: Record<Problem, string> = {
  unreadable: "did not reply with the JSON asked for. If it keeps on, name it in CASTAWAYS_SMALL_MODELS or replace it.",
  "cut-off": "broke off its reply. Raise CASTAWAYS_MAX_REPLY_TOKENS.",
  empty: "sent an empty reply. If it keeps on, raise CASTAWAYS_MAX_REPLY_TOKENS or replace it.",
  refused: "sent a refusal or an error in place of a move. If it keeps on, replace it.",
};
const STILL_ASKING = "asked for a tool when it had to decide. If it keeps on, replace it or turn the tools off.";

/** The usual request, with a note at its end that the prompt makes room for. */
function withNote(model: string, note: string, agent: Agent, perception: Perception, means: Means): ModelRequest {
  const { models, lineup } = means;
  const tighter: Models = {
    complete: (...call) => models.complete(...call),
    embed: (...call) => models.embed(...call),
    profile: (name) => ({
      ...models.profile(name),
      promptTokens: models.profile(name).promptTokens - estimateTokens(note),
    }),
  };
  const request = requestFor(model, agent, perception, { models: tighter, lineup });
  // Some chat templates refuse two user messages in a row.
  const messages = request.messages.map((message, index, all) =>
    index === all.length - 1 ? { ...message, content: `${message.content}\n\n${note}` } : message,
  );
  return { ...request, messages };
}

const isEmpty = ({ say, actions }: Decision): boolean => say === "" && actions.length === 0;

/**
 * Asks one model for an agent's decision: one call, and one more after each tool that it asks. Lasting faults and the
 * meter's refusals are thrown.
 */
export async function ask(
  model: string,
  agent: Agent,
  perception: Perception,
  means: Means,
  options: { note?: string; purpose?: Purpose } = {},
): Promise<Attempt> {
  const { rules, view } = perception;
  const { purpose } = options;
  const round = view.phase === "reply" || view.phase === "floor" ? view.phase : "plan";
  // A small model has its menu, and a repair is only to put a decision into shape.
  const consultation = means.lineup.small.includes(model) ? undefined : means.consultation;
  const offering = consultation?.isOpen && purpose !== "repair" ? consultation : undefined;
  const note = [consultation?.note(Boolean(offering)), options.note].filter(Boolean).join("\n\n");
  try {
    const usual = note ? withNote(model, note, agent, perception, means) : requestFor(model, agent, perception, means);
    const request = offering ? { ...usual, schema: offering.widen(usual.schema) } : usual;
    const { content, ending } = await means.models.complete(request, means.meter(purpose ?? round));
    if (ending !== "whole")
      return { model, reason: `${model} ${REASONS[ending]}`, modelAnswered: false, worthRetry: false };

    const wish = consultation && wishIn(content);
    if (wish && offering) {
      await offering.grant(wish);
      return await ask(model, agent, perception, means, options);
    }
    const instructions = request.messages.find(({ role }) => role === "system")?.content;
    const reading = examine(content, new Vocabulary(rules, view.names, view.me, view.turn), instructions);
    if ("decision" in reading && !(wish && isEmpty(reading.decision))) return { model, decision: reading.decision };
    if ("decision" in reading || wish)
      return { model, reason: `${model} ${STILL_ASKING}`, modelAnswered: true, worthRetry: false };
    const { problem } = reading;
    return {
      model,
      reason: `${model} ${REASONS[problem]}`,
      modelAnswered: true,
      worthRetry: problem !== "refused",
      unread: problem === "unreadable" ? answerIn(content)?.trim() : undefined,
    };
  } catch (error) {
    if (!(error instanceof ModelFault) || error.lasting) throw error;
    return { model, reason: error.message, modelAnswered: false, worthRetry: false };
  }
}
