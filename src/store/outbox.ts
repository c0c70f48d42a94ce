import type { Database } from "./database.js";
import { type Arrival, keepReceipt } from "./receipts.js";

export interface Waiting {
  id: number;
  gameId: string;
  content: unknown;
  /** Set once it has been tried: if it arrived, it is later than this message. */
  sentAfter: string | null;
}

export class Outbox {
  constructor(private readonly database: Database) {}

  /** One that has been tried comes first, even through a pause, since it may be in the channel already. */
  next(gameId: string): Promise<Waiting | null> {
    return this.database.post.findFirst({
      where: { gameId, OR: [{ held: false }, { sentAfter: { not: null } }] },
      orderBy: [{ sentAfter: { sort: "asc", nulls: "last" } }, { id: "asc" }],
    });
  }

  /** A game that came earlier in the channel and still has posts to send. */
  async gameAhead({ channelId, createdAt }: { channelId: string; createdAt: Date }): Promise<string | undefined> {
    const where = { held: false, game: { channelId, createdAt: { lt: createdAt } } };
    return (await this.database.post.findFirst({ where, select: { gameId: true } }))?.gameId;
  }

  async isHolding(gameId: string): Promise<boolean> {
    return (await this.database.post.count({ where: { gameId, held: true } })) > 0;
  }

  async markTried(id: number, sentAfter: string): Promise<void> {
    await this.database.post.updateMany({ where: { id }, data: { sentAfter } });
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
    return this.database.$transaction(async (tx) => {
      // The game may have been erased while its post was on the way.
      if ((await tx.post.deleteMany({ where: { id } })).count === 0) return;
      const mark = { boardOwed: id, lastMessage: arrival?.messageId };
      await tx.bookmark.upsert({ where: { gameId }, create: { gameId, ...mark }, update: mark });
      if (arrival) await keepReceipt(tx, gameId, arrival);
    });
  }

  async clear(gameId: string): Promise<void> {
    await this.database.post.deleteMany({ where: { gameId } });
  }
}
