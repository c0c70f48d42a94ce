import { groupBy } from "es-toolkit";
import { z } from "zod";
import type { Call, CallOutcome, Prisma } from "../generated/prisma/client.js";
import { asJson, type Database, type Transaction } from "./database.js";
import { sql } from "./direct.js";
import { book, dayOf, MOST, WHOLE_BOT } from "./totals.js";

export { dayOf, MOST };

/** The purposes of calls that decide nothing. A game goes on without them, so they are never what it paused at. */
export const ASIDES = ["embedding", "reflection", "interview", "reshape"];

export type Cap = "callLimit" | "tokenLimit" | "gameBudget" | "dailyBudget" | "serverBudget";
export type Amounts = Record<Cap, number>;
export type Charge = Pick<Call, "inputTokens" | "outputTokens" | "microDollars">;
export type NewCall = Charge & Pick<Call, "gameId" | "turn" | "actor" | "purpose" | "model" | "startedAt">;
export type Settlement = Charge & Pick<Call, "cachedTokens" | "milliseconds" | "estimated"> & { outcome: CallOutcome };

/** The calls that may yet settle: those with these ids, and any begun since then. */
export interface UnderWay {
  ids: number[];
  since: Date;
}

/** `forNow` when the call would fit but for what calls under way have reserved. */
export type Verdict = { id: number } | { cap: Cap; forNow: boolean; hostBudget: number | null } | "ended";

/** What a call takes from each cap. One with no game counts against the day alone. */
export function demandOf(call: Charge & { gameId: string | null; purpose: string }): Amounts {
  const inGame = (amount: number): number => (call.gameId === null ? 0 : amount);
  return {
    callLimit: inGame(call.purpose === "embedding" ? 0 : 1),
    tokenLimit: inGame(call.inputTokens + call.outputTokens),
    gameBudget: inGame(call.microDollars),
    dailyBudget: call.microDollars,
    serverBudget: inGame(call.microDollars),
  };
}

/** The first cap that has no room. A cap never stops a call that takes nothing from it. */
export function capPassed(used: Amounts, demand: Amounts, limits: Amounts): Cap | undefined {
  return (Object.keys(demand) as Cap[]).find((cap) => demand[cap] > 0 && used[cap] + demand[cap] > limits[cap]);
}

/** A host can only lower a game's cap. */
export function limitsFor(game: { hostBudget?: number | null } | null, limits: Amounts): Amounts {
  return { ...limits, gameBudget: Math.min(limits.gameBudget, game?.hostBudget ?? limits.gameBudget) };
}

const GAME_TOTALS = {
  id: true,
  serverId: true,
  status: true,
  modelCalls: true,
  inputTokens: true,
  outputTokens: true,
  microDollars: true,
  hostBudget: true,
} as const;
type GameTotals = Prisma.GameGetPayload<{ select: typeof GAME_TOTALS }>;

async function spentOn(tx: Transaction, time: Date, serverId = WHOLE_BOT): Promise<number> {
  const row = await tx.dailySpend.findUnique({ where: { day_serverId: { day: dayOf(time), serverId } } });
  return row?.microDollars ?? 0;
}

async function usedBy(tx: Transaction, game: Partial<GameTotals> | null, time: Date): Promise<Amounts> {
  return {
    callLimit: game?.modelCalls ?? 0,
    tokenLimit: (game?.inputTokens ?? 0) + (game?.outputTokens ?? 0),
    gameBudget: game?.microDollars ?? 0,
    dailyBudget: await spentOn(tx, time),
    serverBudget: game?.serverId ? await spentOn(tx, time, game.serverId) : 0,
  };
}

const Id = z.object({ id: z.int() });
const Reserved = z.object({
  gameId: z.string().nullable(),
  startedAt: z.coerce.date(),
  inputTokens: z.int(),
  outputTokens: z.int(),
  microDollars: z.int(),
});

/** What would be used if every call under way turned out to cost nothing. */
async function withoutOpen(tx: Transaction, used: Amounts, game: GameTotals | null, time: Date, underWay: UnderWay) {
  const open = await tx.call.findMany({
    where: { outcome: "open", OR: [{ id: { in: underWay.ids } }, { startedAt: { gt: underWay.since } }] },
    include: { game: { select: { serverId: true } } },
  });
  const least = { ...used };
  for (const call of open) {
    if (game && call.gameId === game.id) {
      least.tokenLimit -= call.inputTokens + call.outputTokens;
      least.gameBudget -= call.microDollars;
    }
    if (dayOf(call.startedAt) !== dayOf(time)) continue;
    least.dailyBudget -= call.microDollars;
    if (game && call.game?.serverId === game.serverId) least.serverBudget -= call.microDollars;
  }
  return least;
}

/** The books. Each total moves by a conditional update, so no other process comes between a check and its effect. */
export class CallStore {
  constructor(private readonly database: Database) {}

  /** Whether other processes may be making calls too. */
  get isShared(): boolean {
    return this.database.postgres !== undefined;
  }

  /** Books the call under every cap, or under none. `opened` is told before any other reservation can see it. */
  async reserve(
    call: NewCall,
    operators: Amounts,
    underWay: () => UnderWay,
    opened: (id: number) => void,
  ): Promise<Verdict> {
    const { gameId, turn, actor, purpose, model, inputTokens, outputTokens, microDollars, startedAt } = call;
    const booked = await this.database.direct.transaction(async (tx) => {
      const [row] = await tx.rows(
        Id,
        sql`INSERT INTO "Call" ("gameId", "turn", "actor", "purpose", "model", "inputTokens", "outputTokens", "microDollars", "startedAt")
            VALUES (${gameId}, ${turn}, ${actor}, ${purpose}, ${model}, ${inputTokens}, ${outputTokens}, ${microDollars}, ${startedAt})
            RETURNING "id"`,
      );
      const { id } = Id.parse(row);
      if (!(await book(tx, call, { ...call, calls: demandOf(call).callLimit }, operators)))
        return void (await tx.run(sql`DELETE FROM "Call" WHERE "id" = ${id}`));
      opened(id);
      return { id };
    });
    return (
      booked ?? (await this.#refusal(call, operators, underWay)) ?? this.reserve(call, operators, underWay, opened)
    );
  }

  /** Why a call had no room, by the books at one moment. Undefined if there is room again. */
  #refusal(call: NewCall, operators: Amounts, underWay: () => UnderWay): Promise<Verdict | undefined> {
    const { gameId: id, startedAt } = call;
    return this.database.$transaction(
      async (tx) => {
        const game = id === null ? null : await tx.game.findUniqueOrThrow({ where: { id }, select: GAME_TOTALS });
        if (game?.status === "ended") return "ended";
        const [limits, demand] = [limitsFor(game, operators), demandOf(call)];
        const used = await usedBy(tx, game, startedAt);
        const cap = capPassed(used, demand, limits);
        if (!cap) return undefined;
        const lasting = capPassed(await withoutOpen(tx, used, game, startedAt, underWay()), demand, limits);
        return { cap: lasting ?? cap, forNow: !lasting, hostBudget: game?.hostBudget ?? null };
      },
      { isolationLevel: "Serializable" },
    );
  }

  /** Replaces a reservation with what the call cost, on the day that it began. Only the first settlement counts. */
  settle(id: number, settlement: Settlement): Promise<void> {
    return this.database.availability.patiently(() => this.#settle(id, settlement));
  }

  #settle(id: number, settlement: Settlement): Promise<void> {
    const { inputTokens, cachedTokens, outputTokens, microDollars, milliseconds, estimated, outcome } = settlement;
    const isOpen = sql`"id" = ${id} AND "outcome" = 'open'`;
    return this.database.direct.transaction(async (tx) => {
      const [call] = await tx.rows(
        Reserved,
        sql`SELECT "gameId", "startedAt", "inputTokens", "outputTokens", "microDollars" FROM "Call" WHERE ${isOpen}`,
      );
      const settled =
        await tx.run(sql`UPDATE "Call" SET "inputTokens" = ${inputTokens}, "cachedTokens" = ${cachedTokens},
        "outputTokens" = ${outputTokens}, "microDollars" = ${microDollars}, "milliseconds" = ${milliseconds},
        "estimated" = ${estimated}, "outcome" = ${outcome} WHERE ${isOpen}`);
      if (!call || settled === 0) return;
      await book(tx, call, {
        calls: 0,
        inputTokens: inputTokens - call.inputTokens,
        outputTokens: outputTokens - call.outputTokens,
        microDollars: microDollars - call.microDollars,
      });
    });
  }

  async noteRefusal(id: string, refusedCall: object): Promise<void> {
    await this.database.game.updateMany({ where: { id }, data: { refusedCall: asJson(refusedCall) } });
  }

  /** Of each cap, by a game or by one that is yet to start in that server. */
  used(game: Partial<GameTotals> & { serverId: string }, time: Date): Promise<Amounts> {
    return usedBy(this.database, game, time);
  }

  ofGame(gameId: string | null): Promise<Call[]> {
    return this.database.call.findMany({ where: { gameId }, orderBy: { id: "asc" } });
  }

  /** Each decision that was asked of a model, and whether something else had to make it. */
  async asked(gameId: string): Promise<{ model: string; failed: boolean }[]> {
    const cast = await this.database.character.findMany({ where: { gameId }, select: { actor: true, model: true } });
    const rows = await this.database.decision.findMany({
      where: { gameId, source: { in: ["model", "fallback"] } },
      select: { turn: true, actor: true, source: true, model: true, trouble: true },
      orderBy: [{ turn: "asc" }, { phase: "asc" }, { actor: "asc" }],
    });
    const calls = await this.database.call.findMany({
      where: { gameId, purpose: { notIn: ASIDES } },
      select: { turn: true, actor: true, model: true },
      orderBy: { id: "asc" },
    });
    const called = groupBy(calls, ({ turn, actor }) => `${turn} ${actor}`);
    return rows.flatMap(({ turn, actor, source, model, trouble }) => {
      const now = cast.find((character) => character.actor === actor)?.model;
      // A mind that has been changed since must not answer for the one before it.
      const then = called[`${turn} ${actor}`]?.map((call) => call.model) ?? [];
      const own = then.includes(now ?? "") ? now : (then[0] ?? now);
      const failed = source === "fallback" || (model !== own && trouble !== null);
      const asked = failed ? own : (model ?? own);
      return asked ? { model: asked, failed } : [];
    });
  }
}
