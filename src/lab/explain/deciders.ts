import { groupBy, uniq } from "es-toolkit";
import type { GameEvent } from "../../engine/events.js";
import { actionIn } from "../../games/causes/actions.js";
import type { Recording } from "../../store/archive.js";

/** Who chose an action, in words, if that is known. */
export type Decider = (event: GameEvent) => string | undefined;

type Saved = Recording["sources"][number] & { model?: string | null };

const SOURCES: Record<string, string> = {
  scripted: "scripted",
  fallback: "autopilot, as the model failed",
  autopilot: "autopilot",
  player: "a player",
  order: "a standing order",
};

/** Work is done in the same step as the replies, but it was chosen with the plan. */
function roundOf(step: string | undefined, kind: "work" | "words"): string | undefined {
  if (step === "propose" || (step === "resolve" && kind === "work")) return "plan";
  if (step === "resolve") return "reply";
  return step === "speak" ? "floor" : undefined;
}

export function decidersOf({ events, sources }: Pick<Recording, "events" | "sources">): Decider {
  const steps = new Map(events.map(({ number, step }) => [number, step]));
  const saved = groupBy(sources, ({ turn, actor, phase }) => `${turn} ${phase.split(" ")[0]} ${actor}`);
  return (event) => {
    const kind = actionIn(event);
    const round = kind && roundOf(steps.get(event.id), kind);
    const made: Saved[] = saved[`${event.turn} ${round} ${event.actor}`] ?? [];
    const names = uniq(made.map(({ source, model }) => SOURCES[source] ?? model ?? "a model"));
    // Someone can have the floor twice in a night, and which line this was is not stored.
    return names.length === 1 ? names[0] : undefined;
  };
}
