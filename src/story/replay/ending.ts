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

/** For a game with no verdict of its own: a race for the rafts, or one whose world can no longer be read. */
function plainVerdict(outcome: string | null, winners: string[], rafts: boolean): string {
  if (winners.length > 0) return `${allOf(winners)} ${rafts ? "escaped first" : "won"}.`;
  return (rafts && WITHOUT_WINNERS[outcome ?? ""]) || "The game is over.";
}

export function endingOf(
  chronicle: Chronicle,
  name: Namer,
  who: (actor: ActorId) => Who,
  rafts: boolean,
): Ending | undefined {
  const { status, outcome, cast, entries, otherRules, verdict: own } = chronicle;
  if (status !== "ended") return undefined;
  const events = entries.map(({ event }) => event);
  // The winners are kept in the state, which may be damaged.
  const crew = events.find(Sailed.is)?.crew;
  const winners = chronicle.winners.length > 0 || !Array.isArray(crew) ? chronicle.winners : crew;
  const [, sections] = attempt(() => (otherRules ? [] : highlights(events, name)));
  const [verdict = "", ...details] = own?.lines ?? [plainVerdict(outcome, winners.map(name), rafts)];
  const scored = (rafts && !own) || cast.some(({ score }) => score !== 0);
  return {
    verdict,
    details,
    winners: winners.map(who),
    scores: sortBy(cast, [
      ({ actor }) => Number(own !== undefined && !winners.includes(actor)),
      ({ score }) => -score,
    ]).map(({ actor, score, status: fate }) => ({
      who: who(actor),
      // A score need not be points, and what the verdict says of someone takes its place.
      points: scored && !own?.byActor[actor] ? score : undefined,
      fate: own?.byActor[actor] || (fate !== ACTIVE ? fate : rafts ? "still stranded" : ""),
    })),
    highlights: (sections ?? []).map(({ title, lines }) => ({ title, lines })),
  };
}
