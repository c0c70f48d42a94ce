import { z } from "zod";
import type { Database } from "./database.js";
import { jsonText, sql } from "./direct.js";
import { type Arrival, keepReceipt } from "./receipts.js";

const Waiting = z.object({
  id: z.int(),
  gameId: z.string(),
  content: jsonText(z.unknown()),
  /** Set once it has been tried: if it arrived, it is later than this message. */
  sentAfter: z.string().nullable(),
});
export type Waiting = z.infer<typeof Waiting>;

export class Outbox {
  constructor(private readonly database: Database) {}

  /** One that has been tried comes first, even through a pause, since it may be in the channel already. */
  async next(gameId: string): Promise<Waiting | null> {
    const [row] = await this.database.direct.rows(
      Waiting,
      sql`SELECT "id", "gameId", CAST("content" AS TEXT) AS "content", "sentAfter" FROM "Post"
        WHERE "gameId" = ${gameId} AND (NOT "held" OR "sentAfter" IS NOT NULL) ORDER BY "sentAfter" NULLS LAST, "id" LIMIT 1`,
    );
    return row ?? null;
  }

  /** A game that came earlier in the channel and still has posts to send. */
  async gameAhead({ channelId, createdAt }: { channelId: string; createdAt: Date }): Promise<string | undefined> {
    const [row] = await this.database.direct.rows(
      Waiting.pick({ gameId: true }),
      sql`SELECT "gameId" FROM "Game" JOIN "Post" ON "gameId" = "Game"."id"
        WHERE "channelId" = ${channelId} AND "Game"."createdAt" < ${createdAt} AND NOT "held" LIMIT 1`,
    );
    return row?.gameId;
  }

  isHolding(gameId: string): Promise<boolean> {
    return this.database.direct.finds(sql`SELECT 1 FROM "Post" WHERE "gameId" = ${gameId} AND "held" LIMIT 1`);
  }

  async markTried(id: number, sentAfter: string): Promise<void> {
    await this.database.direct.run(sql`UPDATE "Post" SET "sentAfter" = ${sentAfter} WHERE "id" = ${id}`);
  }

  /** For a channel that has no messages to find again, and no board. */
  async remove(id: number): Promise<void> {
    await this.database.availability.patiently(() => this.database.post.deleteMany({ where: { id } }));
  }

  /** Takes a row out, notes where it arrived if it did, and leaves the board owing. */
  settle(row: Waiting, arrival: Arrival | undefined): Promise<void> {
    return this.database.availability.patiently(() => this.#settle(row, arrival));
  }

  #settle({ id, gameId }: Waiting, arrival: Arrival | undefined): Promise<void> {
    return this.database.direct.transaction(async (tx) => {
      // The game may have been erased while its post was on the way.
      if ((await tx.run(sql`DELETE FROM "Post" WHERE "id" = ${id}`)) === 0) return;
      await tx.run(sql`INSERT INTO "Bookmark" ("gameId", "boardOwed", "lastMessage")
        VALUES (${gameId}, ${id}, ${arrival?.messageId ?? null}) ON CONFLICT ("gameId") DO UPDATE
        SET "boardOwed" = excluded."boardOwed", "lastMessage" = coalesce(excluded."lastMessage", "Bookmark"."lastMessage")`);
      if (arrival) await keepReceipt(tx, gameId, arrival);
    });
  }

  async clear(gameId: string): Promise<void> {
    await this.database.post.deleteMany({ where: { gameId } });
  }
}
