import type { Prediction } from "../../generated/prisma/client.js";
import { RaftAdvanced } from "../../mechanics/raft/slice.js";
import type { Database } from "../database.js";

export type { Prediction };

export class PredictionStore {
  constructor(private readonly database: Database) {}

  async save(prediction: Prediction): Promise<void> {
    const { gameId, userId } = prediction;
    await this.database.prediction.upsert({
      where: { gameId_userId: { gameId, userId } },
      create: prediction,
      update: prediction,
    });
  }

  /** Earliest first, less those of members who have played in that game or know its secrets. */
  async counting(gameIds: string[]): Promise<Prediction[]> {
    const { prediction, player, insider } = this.database;
    const where = { gameId: { in: gameIds } };
    const select = { gameId: true, userId: true };
    const insiders = [...(await player.findMany({ where, select })), ...(await insider.findMany({ where, select }))];
    const barred = new Set(insiders.map(({ gameId, userId }) => `${gameId}/${userId}`));
    const all = await prediction.findMany({ where, orderBy: [{ turn: "asc" }, { userId: "asc" }] });
    return all.filter(({ gameId, userId }) => !barred.has(`${gameId}/${userId}`));
  }

  /** Whether any raft has ever had all its materials. The state would forget one that was robbed or wrecked. */
  async raftStocked(gameId: string): Promise<boolean> {
    return (await this.database.event.count({ where: { gameId, type: RaftAdvanced.type } })) > 0;
  }
}
