import { z } from "zod";
import { Decision, Source } from "../engine/decision.js";
import { asJson, type Database } from "./database.js";

const Trouble = z.object({
  reason: z.string(),
  modelAnswered: z.boolean(),
  /** The model that failed. */
  model: z.string().optional(),
  /** Whether the fallback model made the decision in its place. */
  stoodIn: z.boolean().optional(),
});

const SavedDecision = z.object({
  actor: z.string(),
  phase: z.string(),
  source: Source,
  decision: Decision,
  model: z.string().nullish(),
  repeated: z.string().nullish(),
  trouble: Trouble.nullish(),
  ready: z.boolean().optional(),
});
export type SavedDecision = z.infer<typeof SavedDecision>;

const Outcome = SavedDecision.pick({ phase: true, source: true, model: true, trouble: true }).extend({ turn: z.int() });
/** How asking a model went. */
export type Outcome = z.infer<typeof Outcome>;

export class DecisionStore {
  constructor(private readonly database: Database) {}

  async ofTurn(gameId: string, turn: number): Promise<SavedDecision[]> {
    return SavedDecision.array().parse(
      await this.database.decision.findMany({ where: { gameId, turn }, orderBy: [{ phase: "asc" }, { actor: "asc" }] }),
    );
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
      // Given nothing to update, Prisma reads and then inserts, and two processes could both insert.
      update: source === "player" ? data : { actor },
    });
  }

  /** Those of the plans and replies that models were asked for, oldest first. */
  outcomes(gameId: string): Promise<Outcome[]> {
    return this.#outcomes(gameId, ["plan", "reply"]);
  }

  async #outcomes(gameId: string, phases?: string[]): Promise<Outcome[]> {
    const rows = await this.database.decision.findMany({
      where: { gameId, phase: phases && { in: phases }, source: { in: ["model", "fallback"] } },
      select: { turn: true, phase: true, source: true, model: true, trouble: true },
      orderBy: [{ turn: "asc" }, { phase: "asc" }, { actor: "asc" }],
    });
    return Outcome.array().parse(rows);
  }

  async countByFallbackModel(gameId: string): Promise<number> {
    return (await this.#outcomes(gameId)).filter(({ trouble }) => trouble?.stoodIn).length;
  }

  /** Only scripted stand-ins count as `fallbacks`. */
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
