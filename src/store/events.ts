import { z } from "zod";
import { GameEvent } from "../engine/events.js";
import type { Prisma } from "../generated/prisma/client.js";
import type { Database } from "./database.js";
import { jsonText, sql } from "./direct.js";

const Row = z.object({ data: jsonText(GameEvent) });

/** A game's events that meet `condition`, oldest first: all, or only the `last` so many. */
export async function eventsWhere(
  { direct }: Database,
  gameId: string,
  condition: Prisma.Sql,
  last?: number,
): Promise<GameEvent[]> {
  const rows = await direct.rows(
    Row,
    sql`SELECT CAST("data" AS TEXT) AS "data" FROM "Event" WHERE "gameId" = ${gameId} AND ${condition}
      ORDER BY "number" DESC ${last === undefined ? sql`` : sql`LIMIT ${last}`}`,
  );
  return rows.map(({ data }) => data).reverse();
}
