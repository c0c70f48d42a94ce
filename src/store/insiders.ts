import type { Database } from "./database.js";

export class InsiderStore {
  constructor(private readonly database: Database) {}

  async add(gameId: string, userId: string): Promise<void> {
    const insider = { gameId, userId };
    await this.database.insider.upsert({ where: { gameId_userId: insider }, create: insider, update: insider });
  }

  async has(gameId: string, userId: string): Promise<boolean> {
    return (await this.database.insider.count({ where: { gameId, userId } })) > 0;
  }
}
