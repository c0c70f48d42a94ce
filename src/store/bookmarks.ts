import { type Bookmark, Prisma } from "../generated/prisma/client.js";
import type { Database } from "./database.js";
import { columnList, sql } from "./direct.js";
import { type Arrival, keepReceipt } from "./receipts.js";
import { isWithin, type Scope } from "./scope.js";

const COLUMNS = columnList(Object.keys(Prisma.BookmarkScalarFieldEnum));

/** How far each game's posts and board have got, for a process that takes over from one that died. */
export class BookmarkStore {
  constructor(private readonly database: Database) {}

  async of(gameId: string): Promise<Bookmark | null> {
    const [bookmark] = await this.database.direct.records<Bookmark>(
      sql`SELECT ${COLUMNS} FROM "Bookmark" WHERE "gameId" = ${gameId}`,
    );
    return bookmark ?? null;
  }

  async markBoardTried(gameId: string, boardAfter: string): Promise<void> {
    await this.database.bookmark.upsert({ where: { gameId }, create: { gameId, boardAfter }, update: { boardAfter } });
  }

  settleBoard(gameId: string, arrival: Arrival): Promise<void> {
    return this.database.direct.transaction(async (tx) => {
      await tx.run(sql`INSERT INTO "Fixture" ("gameId", "kind", "externalId") VALUES (${gameId}, 'board', ${arrival.messageId})
        ON CONFLICT ("gameId", "kind") DO UPDATE SET "externalId" = excluded."externalId"`);
      await tx.run(sql`UPDATE "Bookmark" SET "boardAfter" = NULL WHERE "gameId" = ${gameId}`);
      await keepReceipt(tx, gameId, arrival);
    });
  }

  /** The games whose boards may be behind. */
  async boardsOwed(scope: Scope = {}): Promise<string[]> {
    const games = await this.database.game.findMany({
      where: { bookmark: { boardOwed: { not: null } } },
      select: { id: true, serverId: true },
    });
    return games.filter((game) => isWithin(scope, game)).map(({ id }) => id);
  }

  /** Changes nothing if more has been delivered since `boardOwed` was read. */
  async boardCaughtUp(gameId: string, boardOwed: number): Promise<void> {
    await this.database.direct.run(
      sql`UPDATE "Bookmark" SET "boardOwed" = NULL WHERE "gameId" = ${gameId} AND "boardOwed" = ${boardOwed}`,
    );
  }
}
