import type { Database } from "./database.js";

export class Outbox {
  constructor(private readonly database: Database) {}

  next(gameId: string): Promise<{ id: number; content: unknown } | null> {
    return this.database.post.findFirst({ where: { gameId, held: false }, orderBy: { id: "asc" } });
  }

  async isHolding(gameId: string): Promise<boolean> {
    return (await this.database.post.count({ where: { gameId, held: true } })) > 0;
  }

  async remove(id: number): Promise<void> {
    await this.database.post.deleteMany({ where: { id } });
  }

  async clear(gameId: string): Promise<void> {
    await this.database.post.deleteMany({ where: { gameId } });
  }
}
