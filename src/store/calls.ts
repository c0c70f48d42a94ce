import { clamp, groupBy } from "es-toolkit";
import type { Call, CallOutcome, Prisma } from "../generated/prisma/client.js";
import { asJson, type Database, type Transaction } from "./database.js";

/** Totals stop here, inside a 32-bit column and above any cap. */
export const MOST = 2_000_000_000;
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

async function gameOf(tx: Transaction, id: string | null): Promise<GameTotals | null> {
  return id === null ? null : tx.game.findUniqueOrThrow({ where: { id }, select: GAME_TOTALS });
}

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

/** Moves the totals of a game, its server and the day. */
async function book(tx: Transaction, game: GameTotals | null, time: Date, change: Charge, calls = 0): Promise<void> {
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
  for (const serverId of game ? [WHOLE_BOT, game.serverId] : [WHOLE_BOT]) {
    const key = { day: dayOf(time), serverId };
    const microDollars = clamp((await spentOn(tx, time, serverId)) + change.microDollars, 0, MOST);
    await tx.dailySpend.upsert({
      where: { day_serverId: key },
      create: { ...key, microDollars },
      update: { microDollars },
    });
  }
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

/** The books. A transaction holds the database's write lock from its start, so no other process comes between a check and its update. */
export class CallStore {
  constructor(private readonly database: Database) {}

  /** Books the call under every cap, or under none. `opened` is told before any other reservation can run. */
  reserve(call: NewCall, operators: Amounts, underWay: () => UnderWay, opened: (id: number) => void): Promise<Verdict> {
    return this.database.$transaction(async (tx) => {
      const game = await gameOf(tx, call.gameId);
      if (game?.status === "ended") return "ended";
      const limits = limitsFor(game, operators);
      const demand = demandOf(call);
      const used = await usedBy(tx, game, call.startedAt);
      const cap = capPassed(used, demand, limits);
      if (cap) {
        const lasting = capPassed(await withoutOpen(tx, used, game, call.startedAt, underWay()), demand, limits);
        return { cap: lasting ?? cap, forNow: !lasting, hostBudget: game?.hostBudget ?? null };
      }
      await book(tx, game, call.startedAt, call, demand.callLimit);
      const { id } = await tx.call.create({ data: call, select: { id: true } });
      opened(id);
      return { id };
    });
  }

  /** Replaces a reservation with what the call cost, on the day that it began. Only the first settlement counts. */
  settle(id: number, settlement: Settlement): Promise<void> {
    return this.database.availability.patiently(() => this.#settle(id, settlement));
  }

  #settle(id: number, settlement: Settlement): Promise<void> {
    return this.database.$transaction(async (tx) => {
      const call = await tx.call.findUnique({ where: { id, outcome: "open" } });
      if (!call) return;
      await tx.call.updateMany({ where: { id }, data: settlement });
      await book(tx, await gameOf(tx, call.gameId), call.startedAt, {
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
