import { setImmediate as letOthersRun } from "node:timers/promises";
import { groupBy } from "es-toolkit";
import type { Prisma } from "../generated/prisma/client.js";
import type { Database } from "./database.js";
import { isWithin, type Scope } from "./scope.js";
import { SeasonStore } from "./seasons.js";

/** Finds and deletes finished games that have been kept for long enough. */
export class RetentionStore {
  constructor(private readonly database: Database) {}

  /** Up to `most` finished Discord games whose last turn opened before then, and that nothing still needs. */
  async expired(before: Date, most: number, scope: Scope = {}): Promise<string[]> {
    const { game, pendingErasure } = this.database;
    const old = await game.findMany({
      where: { platform: "discord", status: "ended", turnOpenedAt: { lt: before }, posts: { none: { held: false } } },
      orderBy: { createdAt: "asc" },
      select: { id: true, serverId: true, channelId: true, worldId: true },
    });
    const erasing = (await pendingErasure.findMany()).map(({ gameId }) => gameId);
    // Each channel's last game stays for good, so in time most old games are of that kind.
    const channels = await game.groupBy({ by: ["channelId"], _count: true });
    const single = new Set(channels.flatMap(({ channelId, _count }) => (_count === 1 ? channelId : [])));
    const own = old.filter((row) => isWithin(scope, row) && !single.has(row.channelId));
    const found: string[] = [];
    for (const series of Object.values(groupBy(own, ({ channelId, worldId }) => `${channelId}/${worldId}`))) {
      const [first] = series;
      const needed = new Set([...erasing, ...(first ? await this.#latestOf(first) : [])]);
      found.push(...series.flatMap(({ id }) => (needed.has(id) ? [] : id)).slice(0, most - found.length));
      if (found.length === most) break;
      await letOthersRun();
    }
    return found;
  }

  /** The game that the channel's commands show, the one that a rematch plays, and the one that its season goes on from. */
  async #latestOf({ serverId, channelId, worldId }: Parameters<SeasonStore["played"]>[0]): Promise<string[]> {
    const last = (where: Prisma.GameWhereInput) =>
      this.database.game.findMany({ where, orderBy: { createdAt: "desc" }, take: 1, select: { id: true } });
    const shown = [...(await last({ channelId })), ...(await last({ channelId, forkOf: null }))];
    const followed = await new SeasonStore(this.database).played({ serverId, channelId, worldId }, 1);
    return [...shown.map(({ id }) => id), ...followed];
  }

  /** Daily totals of spending stay. A call would outlive its game, and pass for a check of the set-up. */
  async drop(ids: string[]): Promise<void> {
    for (const id of ids) {
      await this.database.$transaction(async (tx) => {
        await tx.call.deleteMany({ where: { gameId: id } });
        await tx.game.deleteMany({ where: { id } });
      });
      await letOthersRun();
    }
  }
}
