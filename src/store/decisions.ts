import { z } from "zod";
import { Decision, Source } from "../engine/decision.js";
import { asJson, type Database } from "./database.js";
import { jsonText, sql } from "./direct.js";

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

const Row = SavedDecision.extend({
  decision: jsonText(Decision),
  trouble: jsonText(Trouble.nullable()),
  ready: z.coerce.boolean(),
});

const Outcome = SavedDecision.pick({ phase: true, source: true, model: true, trouble: true }).extend({ turn: z.int() });
/** How asking a model went. */
export type Outcome = z.infer<typeof Outcome>;

export class DecisionStore {
  constructor(private readonly database: Database) {}

  ofTurn(gameId: string, turn: number): Promise<SavedDecision[]> {
    return this.database.direct.rows(
      Row,
      sql`SELECT "actor", "phase", "source", "model", "repeated", "ready", CAST("decision" AS TEXT) AS "decision",
        CAST("trouble" AS TEXT) AS "trouble" FROM "Decision" WHERE "gameId" = ${gameId} AND "turn" = ${turn} ORDER BY "phase", "actor"`,
    );
  }

  /** Only a player's replaces one that is there: a slow model must not undo the plan of someone who took over. */
  async save(
    gameId: string,
    turn: number,
    { actor, phase, source, decision, model, repeated, trouble, ready }: SavedDecision,
  ): Promise<void> {
    const key = { gameId, turn, phase, actor };
    if (source === "player") {
      const data = { source, decision: asJson(decision), model, repeated, trouble: trouble ?? undefined, ready };
      const where = { gameId_turn_phase_actor: key };
      return void (await this.database.decision.upsert({ where, create: { ...key, ...data }, update: data }));
    }
    await this.database.direct.run(sql`
      INSERT INTO "Decision" ("gameId", "turn", "phase", "actor", "source", "decision", "model", "repeated", "trouble", "ready")
      VALUES (${gameId}, ${turn}, ${phase}, ${actor}, ${source}, ${JSON.stringify(decision)}, ${model ?? null},
        ${repeated ?? null}, ${trouble ? JSON.stringify(trouble) : null}, ${ready ?? true}) ON CONFLICT DO NOTHING`);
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
