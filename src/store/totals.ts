import { clamp } from "es-toolkit";
import { z } from "zod";
import { Prisma } from "../generated/prisma/client.js";
import type { Amounts, Charge } from "./calls.js";
import { type Sender, sql } from "./direct.js";

/** Totals stop here, inside a 32-bit column and above any cap. */
export const MOST = 2_000_000_000;
export const WHOLE_BOT = "";
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

type Change = Charge & { calls: number };

const Server = z.object({ serverId: z.string() });

const wide = (column: string): Prisma.Sql => Prisma.raw(`CAST(${column} AS BIGINT)`);

function moved(column: string, change: number): Prisma.Sql {
  const total = sql`${wide(column)} + ${change}`;
  return sql`CASE WHEN ${total} < 0 THEN 0 WHEN ${total} > ${MOST} THEN ${MOST} ELSE ${total} END`;
}

/** A cap never stops what takes nothing from it. */
const fits = (used: Prisma.Sql, change: number, limit: number): Prisma.Sql =>
  change > 0 ? sql`${used} + ${change} <= ${Math.min(limit, NO_LIMIT)}` : sql`TRUE`;

function roomInGame({ calls, inputTokens, outputTokens, microDollars }: Change, limits: Amounts): Prisma.Sql {
  const spent = wide(`"microDollars"`);
  return sql`"status" <> 'ended' AND ${fits(wide(`"modelCalls"`), calls, limits.callLimit)}
    AND ${fits(sql`${wide(`"inputTokens"`)} + "outputTokens"`, inputTokens + outputTokens, limits.tokenLimit)}
    AND ${fits(spent, microDollars, limits.gameBudget)}
    AND ("hostBudget" IS NULL OR ${fits(sql`${spent} - "hostBudget"`, microDollars, 0)})`;
}

/** Resolves to the game's server, unless the game has no room. */
async function bookInGame(tx: Sender, id: string, change: Change, limits?: Amounts): Promise<string | undefined> {
  const [game] = await tx.rows(
    Server,
    sql`UPDATE "Game" SET "modelCalls" = "modelCalls" + ${change.calls},
      "inputTokens" = ${moved(`"inputTokens"`, change.inputTokens)},
      "outputTokens" = ${moved(`"outputTokens"`, change.outputTokens)},
      "microDollars" = ${moved(`"microDollars"`, change.microDollars)}
      WHERE "id" = ${id} AND ${limits ? roomInGame(change, limits) : sql`TRUE`} RETURNING "serverId"`,
  );
  return game?.serverId;
}

async function bookOnDay(tx: Sender, time: Date, serverId: string, change: number, limit = NO_LIMIT): Promise<boolean> {
  const total = `"DailySpend"."microDollars"`;
  const statement = sql`INSERT INTO "DailySpend" ("day", "serverId", "microDollars")
    VALUES (${dayOf(time)}, ${serverId}, ${clamp(change, 0, MOST)}) ON CONFLICT ("day", "serverId")
    DO UPDATE SET "microDollars" = ${moved(total, change)} WHERE ${fits(wide(total), change, limit)}`;
  return change <= limit && (await tx.run(statement)) > 0;
}

const opposite = ({ calls, inputTokens, outputTokens, microDollars }: Change): Change => ({
  calls: -calls,
  inputTokens: -inputTokens,
  outputTokens: -outputTokens,
  microDollars: -microDollars,
});

/**
 * Moves the totals of a game, its server and the day, or none if a cap would be passed or the game has ended. Every
 * process wants the day's row, so it is locked last. A refusal takes back what it booked: rolling back an update of a row
 * that foreign keys have locked can fail the next one, with PostgreSQL's "new multixact has more than one updating member".
 */
export async function book(
  tx: Sender,
  { gameId, startedAt }: { gameId: string | null; startedAt: Date },
  change: Change,
  limits?: Amounts,
): Promise<boolean> {
  const { microDollars } = change;
  const serverId = gameId === null ? undefined : await bookInGame(tx, gameId, change, limits);
  if (gameId !== null && serverId === undefined && limits) return false;
  if (microDollars === 0) return true;
  const fitsServer =
    serverId === undefined || (await bookOnDay(tx, startedAt, serverId, microDollars, limits?.serverBudget));
  if (fitsServer && (await bookOnDay(tx, startedAt, WHOLE_BOT, microDollars, limits?.dailyBudget))) return true;
  if (gameId !== null) await bookInGame(tx, gameId, opposite(change));
  if (fitsServer && serverId !== undefined) await bookOnDay(tx, startedAt, serverId, -microDollars);
  return false;
}
