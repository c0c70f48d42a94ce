import { attempt, sortBy } from "es-toolkit";
import { allOf } from "../../common/text.js";
import type { Namer } from "../../engine/events.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { Sailed } from "../../mechanics/raft/slice.js";
import type { Chronicle } from "../chronicle/chronicle.js";
import { highlights } from "../highlights.js";
import type { Ending, Who } from "./data.js";

const WITHOUT_WINNERS: Record<string, string> = {
  completed: "The goal was reached.",
  exhausted: "Nobody was left.",
  "turn-limit": "Time ran out, and nobody got away.",
  budget: "The game reached a cap on what it could spend.",
  "model-error": "The game could not go on without its models.",
  stopped: "The game was stopped before anyone got away.",
};

export function endingOf(chronicle: Chronicle, name: Namer, who: (actor: ActorId) => Who): Ending | undefined {
  const { status, outcome, cast, entries, otherRules } = chronicle;
  if (status !== "ended") return undefined;
  const events = entries.map(({ event }) => event);
  // The winners are kept in the state, which may be damaged.
  const crew = events.find(Sailed.is)?.crew;
  const winners = chronicle.winners.length > 0 || !Array.isArray(crew) ? chronicle.winners : crew;
  const [, sections] = attempt(() => (otherRules ? [] : highlights(events, name)));
  return {
    verdict:
      winners.length > 0
        ? `${allOf(winners.map(name))} escaped first.`
        : (WITHOUT_WINNERS[outcome ?? ""] ?? "The game is over."),
    winners: winners.map(who),
    scores: sortBy(cast, [({ score }) => -score]).map((figure) => ({
      who: who(figure.actor),
      points: figure.score,
      fate: figure.status === ACTIVE ? "still stranded" : figure.status,
    })),
    highlights: (sections ?? []).map(({ title, lines }) => ({ title, lines })),
  };
}
