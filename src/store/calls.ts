import { clamp, groupBy } from "es-toolkit";
import { type Call, type CallOutcome, Prisma } from "../generated/prisma/client.js";
import { asJson, type Database, type Transaction } from "./database.js";

/** Totals stop here, inside a 32-bit column and above any cap. */
export const MOST = 2_000_000_000;
const NO_LIMIT = Number.MAX_SAFE_INTEGER;
const WHOLE_BOT = "";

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

export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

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

/** Another process has taken the room since it was looked at. */
class Overtaken extends Error {}

/** Moves a day's total in one statement, unless that would take it past `limit`. */
async function bookOnDay(tx: Transaction, time: Date, serverId: string, change: number, limit: number): Promise<void> {
  const total = Prisma.sql`CAST("DailySpend"."microDollars" AS BIGINT) + ${change}`;
  const moved = await tx.$executeRaw`
    INSERT INTO "DailySpend" ("day", "serverId", "microDollars") VALUES (${dayOf(time)}, ${serverId}, ${clamp(change, 0, MOST)})
    ON CONFLICT ("day", "serverId") DO UPDATE
    SET "microDollars" = CASE WHEN ${total} < 0 THEN 0 WHEN ${total} > ${MOST} THEN ${MOST} ELSE ${total} END
    WHERE ${total} <= ${limit}`;
  if (moved === 0) throw new Overtaken();
}

/** Moves the totals of a game, its server and the day. Every process wants the day's row, so it is locked last. */
async function book(
  tx: Transaction,
  game: GameTotals | null,
  time: Date,
  change: Charge,
  { calls = 0, serverBudget = NO_LIMIT, dailyBudget = NO_LIMIT } = {},
): Promise<void> {
  if (game) {
    const total = (column: keyof Charge): number => clamp(game[column] + change[column], 0, MOST);
    await tx.game.updateMany({
      where: { id: game.id },
      data: {
        modelCalls: { increment: calls },
        inputTokens: total("inputTokens"),
        outputTokens: total("outputTokens"),
        microDollars: total("microDollars"),
      },
    });
  }
  if (change.microDollars === 0) return;
  if (game) await bookOnDay(tx, time, game.serverId, change.microDollars, serverBudget);
  await bookOnDay(tx, time, WHOLE_BOT, change.microDollars, dailyBudget);
}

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

/** The books. No other process comes between a check and its update: a game is locked, and a day's total is fenced. */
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
    try {
      return await this.database.$transaction(async (tx) => {
        const game = await this.#lockGame(tx, call.gameId);
        if (game?.status === "ended") return "ended";
        const limits = limitsFor(game, operators);
        const demand = demandOf(call);
        const used = await usedBy(tx, game, call.startedAt);
        const cap = capPassed(used, demand, limits);
        if (cap) {
          const lasting = capPassed(await withoutOpen(tx, used, game, call.startedAt, underWay()), demand, limits);
          // A call may have settled between the two readings.
          if (lasting && (await usedBy(tx, game, call.startedAt))[lasting] < used[lasting]) throw new Overtaken();
          return { cap: lasting ?? cap, forNow: !lasting, hostBudget: game?.hostBudget ?? null };
        }
        const { id } = await tx.call.create({ data: call, select: { id: true } });
        await book(tx, game, call.startedAt, call, { ...limits, calls: demand.callLimit });
        opened(id);
        return { id };
      });
    } catch (error) {
      if (error instanceof Overtaken) return this.reserve(call, operators, underWay, opened);
      throw error;
    }
  }

  async #lockGame(tx: Transaction, id: string | null): Promise<GameTotals | null> {
    if (id === null) return null;
    await this.database.dialect.lock(tx, `books ${id}`);
    return tx.game.findUniqueOrThrow({ where: { id }, select: GAME_TOTALS });
  }

  /** Replaces a reservation with what the call cost, on the day that it began. Only the first settlement counts. */
  settle(id: number, settlement: Settlement): Promise<void> {
    return this.database.availability.patiently(() => this.#settle(id, settlement));
  }

  #settle(id: number, settlement: Settlement): Promise<void> {
    return this.database.$transaction(async (tx) => {
      const call = await tx.call.findUnique({ where: { id, outcome: "open" } });
      if (!call) return;
      const game = await this.#lockGame(tx, call.gameId);
      if ((await tx.call.updateMany({ where: { id, outcome: "open" }, data: settlement })).count === 0) return;
      await book(tx, game, call.startedAt, {
        inputTokens: settlement.inputTokens - call.inputTokens,
        outputTokens: settlement.outputTokens - call.outputTokens,
        microDollars: settlement.microDollars - call.microDollars,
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
