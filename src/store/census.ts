import type { Game } from "../generated/prisma/client.js";
import type { Database } from "./database.js";

/** Counts for limits and monitoring. None loads a game's world or state. */
export class Census {
  constructor(private readonly database: Database) {}

  /** The server's unfinished games in its other channels. */
  liveElsewhere({ serverId, channelId }: Pick<Game, "serverId" | "channelId">): Promise<number> {
    // The operator's fork of a server's game stays that server's data, but takes none of its places.
    return this.database.game.count({
      where: { serverId, platform: "discord", status: { not: "ended" }, channelId: { not: channelId } },
    });
  }

  /** What each of a server's games has spent or reserved. */
  spendingIn(serverId: string): Promise<Pick<Game, "channelId" | "microDollars">[]> {
    return this.database.game.findMany({ where: { serverId }, select: { channelId: true, microDollars: true } });
  }

  /** Unfinished games in Discord. */
  async live(): Promise<(Pick<Game, "status" | "pauseKind"> & { count: number })[]> {
    const groups = await this.database.game.groupBy({
      by: ["status", "pauseKind"],
      where: { platform: "discord", status: { in: ["running", "paused"] } },
      _count: true,
    });
    return groups.map(({ status, pauseKind, _count }) => ({ status, pauseKind, count: _count }));
  }

  /** Posts for Discord that have not been sent. */
  posts(held: boolean): Promise<number> {
    return this.database.post.count({ where: { held, game: { platform: "discord" } } });
  }

  /** Null for a game that has been erased. */
  clockOf(id: string): Promise<Pick<Game, "platform" | "status" | "turn" | "nextTurnAt"> | null> {
    return this.database.game.findUnique({
      where: { id },
      select: { platform: true, status: true, turn: true, nextTurnAt: true },
    });
  }

  /** Rejects if the database does not answer. */
  async ping(): Promise<void> {
    await this.database.game.findFirst({ select: { id: true } });
  }
}
