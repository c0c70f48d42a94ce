import type { CastMember, CastText, Game } from "../generated/prisma/client.js";
import type { Database, Transaction } from "./database.js";

export type CastRow = CastMember;
export type CastKey = Pick<CastMember, "serverId" | "worldId">;
export type { CastText };

type Character = CastKey & Pick<CastMember, "name">;

/** Takes a character's texts out of use: those of some parts, or all. */
async function retire(tx: Transaction, { serverId, worldId, name }: Character, parts?: string[]): Promise<void> {
  const live = await tx.game.findMany({ where: { serverId, worldId, status: { not: "ended" } }, select: { id: true } });
  await tx.castText.updateMany({
    where: { serverId, worldId, name, inUse: true, part: parts && { in: parts } },
    data: { inUse: false, replacedIn: live.map(({ id }) => id) },
  });
}

export class CastStore {
  constructor(private readonly database: Database) {}

  /** The last to be added come first. */
  of({ serverId, worldId }: CastKey): Promise<CastRow[]> {
    return this.database.castMember.findMany({
      where: { serverId, worldId },
      orderBy: [{ added: { sort: "desc", nulls: "last" } }, { name: "asc" }],
    });
  }

  /** Those that are out of use too. */
  texts({ serverId, worldId }: CastKey): Promise<CastText[]> {
    return this.database.castText.findMany({ where: { serverId, worldId }, orderBy: { id: "asc" } });
  }

  async save(row: CastRow): Promise<void> {
    const { serverId, worldId, name } = row;
    const where = { serverId_worldId_name: { serverId, worldId, name } };
    await this.database.castMember.upsert({ where, create: row, update: row });
  }

  /** Each part that is given becomes this host's. An empty one is cleared. */
  async write({ serverId, worldId, name }: Character, userId: string, parts: Record<string, string>): Promise<void> {
    const character = { serverId, worldId, name };
    const data = Object.entries(parts).flatMap(([part, text]) => (text ? { ...character, userId, part, text } : []));
    await this.database.$transaction(async (tx) => {
      await this.database.dialect.lock(tx, `cast ${serverId}`);
      await retire(tx, character, Object.keys(parts));
      await tx.castText.createMany({ data });
    });
  }

  async remove({ serverId, worldId, name }: Character): Promise<void> {
    await this.database.$transaction(async (tx) => {
      await retire(tx, { serverId, worldId, name });
      await tx.castMember.deleteMany({ where: { serverId, worldId, name } });
    });
  }

  /** The server's unfinished games in that world. */
  liveGames({ serverId, worldId }: CastKey): Promise<Pick<Game, "id" | "channelId">[]> {
    return this.database.game.findMany({
      where: { serverId, worldId, status: { not: "ended" } },
      select: { id: true, channelId: true },
    });
  }
}
