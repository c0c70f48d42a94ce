import { z } from "zod";
import type { Rules } from "../../engine/rules.js";
import { openGame } from "../../games/game.js";
import type { Recording } from "../../store/archive.js";
import { type Choice, type Decider, deciderOf } from "./choices.js";

export type { Decider };

const Step = z.object({
  step: z.string(),
  decisions: z
    .record(z.string(), z.object({ actions: z.array(z.object({ type: z.string() })).default([]) }))
    .default({}),
});

const ROUNDS: Record<string, string> = { propose: "plan", resolve: "reply", speak: "floor" };

type Stored = Pick<Recording, "steps" | "events" | "sources"> & { record: { turn: number } };

/** By turn and actor. A step does not name its turn, so they are counted back from the last. */
function plansIn({ steps, record }: Stored): Map<string, Choice["decision"]> {
  const plans = new Map<string, Choice["decision"]>();
  let { turn } = record;
  for (const { input } of steps.toReversed()) {
    const { step, decisions = {} } = Step.safeParse(input).data ?? {};
    if (step === "begin") turn--;
    if (step === "propose") for (const [actor, plan] of Object.entries(decisions)) plans.set(`${turn} ${actor}`, plan);
  }
  return plans;
}

/** Who decided what in a stored game. */
export function storedDecider(rules: Rules, recording: Stored): Decider {
  const plans = plansIn(recording);
  const rounds = new Map(recording.events.map(({ number, step }) => [number, ROUNDS[step]]));
  const choices = recording.sources.map((saved) => ({
    ...saved,
    decision: plans.get(`${saved.turn} ${saved.actor}`) ?? { actions: [] },
  }));
  return deciderOf(rules, choices, ({ id }, made) =>
    made.filter(({ phase }) => phase.split(" ")[0] === rounds.get(id)),
  );
}

export const decidersOf = (recording: Recording): Decider => storedDecider(openGame(recording.record).rules, recording);
