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

  /** Takes the place of the row called `was`, if there is one. */
  save(row: Omit<CastRow, "persona"> & { persona: object }, was: string): Promise<void> {
    return this.database.$transaction(async (tx) => {
      await tx.castMember.deleteMany({ where: { serverId: row.serverId, worldId: row.worldId, name: was } });
      await tx.castMember.create({ data: { ...row, persona: asJson(row.persona) } });
    });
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
