import type { CastMember, Game } from "../generated/prisma/client.js";
import { asJson, type Database } from "./database.js";

export type CastRow = CastMember;
export type CastKey = Pick<CastMember, "serverId" | "worldId">;

export class CastStore {
  constructor(private readonly database: Database) {}

  /** The last to be added come first. */
  of({ serverId, worldId }: CastKey): Promise<CastRow[]> {
    return this.database.castMember.findMany({ where: { serverId, worldId }, orderBy: { added: "desc" } });
  }

  async save(row: Omit<CastRow, "persona"> & { persona: object }): Promise<void> {
    const { serverId, worldId, name } = row;
    const data = { ...row, persona: asJson(row.persona) };
    const where = { serverId_worldId_name: { serverId, worldId, name } };
    await this.database.castMember.upsert({ where, create: data, update: data });
  }

  async remove({ serverId, worldId }: CastKey, name: string): Promise<void> {
    await this.database.castMember.deleteMany({ where: { serverId, worldId, name } });
  }

  /** The server's unfinished games in that world. */
  liveGames({ serverId, worldId }: CastKey): Promise<Pick<Game, "id" | "channelId">[]> {
    return this.database.game.findMany({
      where: { serverId, worldId, status: { not: "ended" } },
      select: { id: true, channelId: true },
    });
  }
}
