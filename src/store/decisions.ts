import { z } from "zod";
import { Decision, Source } from "../engine/decision.js";
import { asJson, type Database } from "./database.js";

const SavedDecision = z.object({
  actor: z.string(),
  phase: z.string(),
  source: Source,
  decision: Decision,
  model: z.string().nullish(),
  repeated: z.string().nullish(),
  trouble: z.object({ reason: z.string(), modelAnswered: z.boolean() }).nullish(),
  ready: z.boolean().optional(),
});
export type SavedDecision = z.infer<typeof SavedDecision>;

export class DecisionStore {
  constructor(private readonly database: Database) {}

  async ofTurn(gameId: string, turn: number): Promise<SavedDecision[]> {
    return SavedDecision.array().parse(await this.database.decision.findMany({ where: { gameId, turn } }));
  }

  /** Only a player's replaces one that is there: a slow model must not undo the plan of someone who took over. */
  async save(
    gameId: string,
    turn: number,
    { actor, phase, source, decision, model, repeated, trouble, ready }: SavedDecision,
  ): Promise<void> {
    const key = { gameId, turn, phase, actor };
    const data = { source, decision: asJson(decision), model, repeated, trouble: trouble ?? undefined, ready };
    await this.database.decision.upsert({
      where: { gameId_turn_phase_actor: key },
      create: { ...key, ...data },
      update: source === "player" ? data : {},
    });
  }

  async tally(gameId: string): Promise<{ agentTurns: number; fallbacks: number }> {
    const { decision } = this.database;
    return {
      agentTurns: await decision.count({
        where: { gameId, phase: "plan", source: { in: ["model", "scripted", "fallback", "order"] } },
      }),
      fallbacks: await decision.count({ where: { gameId, source: "fallback" } }),
    };
  }
}
