import type { Database } from "./database.js";

export class Outbox {
  constructor(private readonly database: Database) {}

  next(gameId: string): Promise<{ id: number; content: unknown } | null> {
    return this.database.post.findFirst({ where: { gameId, held: false }, orderBy: { id: "asc" } });
  }

  /** A game that came earlier in the channel and still has posts to send. */
  async gameAhead({ channelId, createdAt }: { channelId: string; createdAt: Date }): Promise<string | undefined> {
    const where = { held: false, game: { channelId, createdAt: { lt: createdAt } } };
    return (await this.database.post.findFirst({ where, select: { gameId: true } }))?.gameId;
  }

  async isHolding(gameId: string): Promise<boolean> {
    return (await this.database.post.count({ where: { gameId, held: true } })) > 0;
  }

  async remove(id: number): Promise<void> {
    await this.database.availability.patiently(() => this.database.post.deleteMany({ where: { id } }));
  }

  async clear(gameId: string): Promise<void> {
    await this.database.post.deleteMany({ where: { gameId } });
  }
}
