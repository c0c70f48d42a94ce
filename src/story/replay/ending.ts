import { attempt, sortBy } from "es-toolkit";
import { allOf } from "../../common/text.js";
import type { Namer } from "../../engine/events.js";
import type { Verdict } from "../../engine/mechanic.js";
import { ACTIVE, type ActorId } from "../../engine/state.js";
import { Sailed } from "../../mechanics/raft/slice.js";
import type { Chronicle, Figure } from "../chronicle/chronicle.js";
import { highlights } from "../highlights.js";
import type { Ending, Who } from "./data.js";

const CUT_SHORT: Record<string, string> = {
  budget: "The game reached a cap on what it could spend.",
  "model-error": "The game could not go on without its models.",
  stopped: "The game was stopped.",
};

const OUTCOMES: Record<string, string> = {
  ...CUT_SHORT,
  completed: "The goal was reached.",
  exhausted: "Nobody was left.",
  "turn-limit": "Time ran out.",
};

const STRANDED: Record<string, string> = {
  ...OUTCOMES,
  "turn-limit": "Time ran out, and nobody got away.",
  stopped: "The game was stopped before anyone got away.",
};

interface Telling {
  name: Namer;
  who(actor: ActorId): Who;
  rafts: boolean;
  /** From the mechanic that decided the game, if it gives one and the game could be run again. */
  verdict?: Verdict;
}

function linesOf(outcome: string, winners: ActorId[], { name, rafts, verdict }: Telling): string[] {
  if (verdict?.lines.length) return [CUT_SHORT[outcome] ?? [], verdict.lines].flat();
  if (winners.length > 0) return [`${allOf(winners.map(name))} ${rafts ? "escaped first" : "won"}.`];
  return [(rafts ? STRANDED : OUTCOMES)[outcome] ?? "The game is over."];
}

function fateOf({ actor, status }: Figure, { rafts, verdict }: Telling): string {
  return verdict?.byActor[actor] ?? (status !== ACTIVE ? status : rafts ? "still stranded" : "");
}

export function endingOf(chronicle: Chronicle, telling: Telling): Ending | undefined {
  const { status, outcome, cast, entries, otherRules } = chronicle;
  if (status !== "ended") return undefined;
  const { name, who } = telling;
  const events = entries.map(({ event }) => event);
  // The winners are kept in the state, which may be damaged.
  const crew = events.find(Sailed.is)?.crew;
  const winners = chronicle.winners.length > 0 || !Array.isArray(crew) ? chronicle.winners : crew;
  const [, sections] = attempt(() => (otherRules ? [] : highlights(events, name)));
  const [verdict = "", ...details] = linesOf(outcome ?? "", winners, telling);
  // Without rafts a score need not be points, and the verdict says what it is.
  const scored = telling.rafts || (!telling.verdict && cast.some(({ score }) => score !== 0));
  return {
    verdict,
    details,
    winners: winners.map(who),
    scores: sortBy(cast, [({ score }) => -score]).map((figure) => ({
      who: who(figure.actor),
      points: scored ? figure.score : undefined,
      fate: fateOf(figure, telling),
    })),
    highlights: (sections ?? []).map(({ title, lines }) => ({ title, lines })),
  };
}
