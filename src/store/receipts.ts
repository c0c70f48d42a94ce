import type { Database } from "./database.js";
import { type Sender, sql } from "./direct.js";
import { isWithin, type Scope } from "./scope.js";

/** A message that has been posted. */
export interface Arrival {
  placeId: string;
  messageId: string;
  /** Set if it took several tries, one of which may yet arrive. */
  watch?: { sentAfter: string; lookAt: Date };
}

export interface Watch {
  gameId: string;
  placeId: string;
  messageId: string;
  sentAfter: string;
  looks: number;
}

/** While a place is watched, each post there gets a receipt, so that words said again are not taken for a double. */
export async function keepReceipt(tx: Sender, gameId: string, arrival: Arrival): Promise<void> {
  const { placeId, messageId, watch } = arrival;
  const watches = sql`SELECT 1 FROM "Receipt" WHERE "placeId" = ${placeId} AND "lookAt" IS NOT NULL LIMIT 1`;
  if (!watch && !(await tx.finds(watches))) return;
  await tx.run(sql`INSERT INTO "Receipt" ("gameId", "placeId", "messageId", "sentAfter", "lookAt")
    VALUES (${gameId}, ${placeId}, ${messageId}, ${watch?.sentAfter ?? null}, ${watch?.lookAt ?? null}) ON CONFLICT DO NOTHING`);
}

/** The posts whose doubles are being watched for. */
export class ReceiptStore {
  constructor(private readonly database: Database) {}

  async due(now: Date, scope: Scope = {}): Promise<Watch[]> {
    const rows = await this.database.receipt.findMany({
      where: { lookAt: { lte: now } },
      include: { game: { select: { serverId: true } } },
    });
    return rows.flatMap(({ sentAfter, game, ...row }) =>
      sentAfter !== null && isWithin(scope, game) ? { ...row, sentAfter } : [],
    );
  }

  /** Those of the messages that are no post's own. Undefined while one could be that of a post which is under way. */
  strays({ gameId, placeId, messageId: watched }: Watch, messageIds: string[]): Promise<string[] | undefined> {
    return this.database.$transaction(async (tx) => {
      // A post's mark gives way to its receipt at any moment, and read in this order one of them is always seen.
      const { channelId } = await tx.game.findUniqueOrThrow({ where: { id: gameId }, select: { channelId: true } });
      const posts = await tx.post.findMany({ where: { sentAfter: { not: null }, game: { channelId } } });
      const boards = await tx.bookmark.findMany({ where: { game: { liveChannel: channelId } } });
      const receipts = await tx.receipt.findMany({ where: { placeId } });
      // A sweep can read a watch just before another closes it, which takes the receipts away.
      if (!receipts.some(({ messageId }) => messageId === watched)) return [];
      const strays = messageIds.filter((id) => !receipts.some(({ messageId }) => messageId === id));
      const marks = [...posts.map(({ sentAfter }) => sentAfter), ...boards.map(({ boardAfter }) => boardAfter)];
      const claimable = marks.some((mark) => mark !== null && strays.some((id) => BigInt(id) > BigInt(mark)));
      return claimable ? undefined : strays;
    });
  }

  async lookAgain({ messageId }: Watch, lookAt: Date, looks: number): Promise<void> {
    await this.database.receipt.updateMany({ where: { messageId }, data: { lookAt, looks } });
  }

  close({ messageId, placeId }: Watch): Promise<void> {
    return this.database.$transaction(async (tx) => {
      await tx.receipt.updateMany({ where: { messageId }, data: { lookAt: null } });
      const watches = await tx.receipt.count({ where: { placeId, lookAt: { not: null } } });
      if (watches === 0) await tx.receipt.deleteMany({ where: { placeId, lookAt: null } });
    });
  }
}
