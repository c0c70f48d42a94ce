import type { Schedule } from "../generated/prisma/client.js";
import { asJson, type Database } from "./database.js";
import { columnsOf, isWithin, type Scope } from "./scope.js";

export type ScheduleRow = Schedule;
export type SchedulePatch = Partial<Omit<Schedule, "channelId" | "serverId" | "platform" | "gameOptions">> & {
  gameOptions?: object;
};
type Owner = Pick<Schedule, "platform" | "channelId" | "serverId" | "userId">;

export const NO_GAMES: SchedulePatch = {
  gamesCron: null,
  gameOptions: {},
  nextGameAt: null,
  lastTry: null,
  lastTryAt: null,
};

const dataOf = ({ gameOptions, ...rest }: SchedulePatch) => ({
  ...rest,
  ...(gameOptions && { gameOptions: asJson(gameOptions) }),
});

export class ScheduleStore {
  constructor(private readonly database: Database) {}

  of(channelId: string): Promise<ScheduleRow | null> {
    return this.database.schedule.findUnique({ where: { channelId } });
  }

  async all(scope: Scope & { serverId?: string }): Promise<ScheduleRow[]> {
    const schedules = await this.database.schedule.findMany({ where: columnsOf(scope) });
    return schedules.filter((schedule) => isWithin(scope, schedule));
  }

  async set(owner: Owner, patch: SchedulePatch): Promise<void> {
    const { channelId, serverId, platform, userId } = owner;
    const create = { channelId, serverId, platform, userId, ...dataOf(patch) };
    await this.database.schedule.upsert({ where: { channelId }, create, update: dataOf(patch) });
  }

  /** Returns false if there is no such row, or it is no longer as `expected`. So only one sweep can claim a run. */
  async update(
    channelId: string,
    patch: SchedulePatch,
    expected: Partial<Pick<Schedule, "nextGameAt" | "nextRecapAt">> = {},
  ): Promise<boolean> {
    const { count } = await this.database.schedule.updateMany({
      where: { channelId, ...expected },
      data: dataOf(patch),
    });
    return count > 0;
  }

  async remove(channelId: string): Promise<void> {
    await this.database.schedule.deleteMany({ where: { channelId } });
  }

  async removeIfEmpty(channelId: string): Promise<void> {
    await this.database.schedule.deleteMany({
      where: { channelId, gamesCron: null, quietFrom: null, recapAt: null, idleSeconds: null },
    });
  }

  /** Takes off the games that would play a file of this member's. Resolves to whether there were any. */
  async clearUploads({ serverId, userId }: Pick<Schedule, "serverId" | "userId">): Promise<boolean> {
    // As text, so that damaged JSON is found too.
    const found = await this.database.$queryRaw<{ channelId: string }[]>`
      SELECT "channelId" FROM "Schedule"
      WHERE "serverId" = ${serverId} AND "userId" = ${userId} AND CAST("gameOptions" AS TEXT) LIKE '%"upload":%'`;
    for (const { channelId } of found) {
      await this.database.schedule.updateMany({ where: { channelId, userId }, data: dataOf(NO_GAMES) });
      await this.removeIfEmpty(channelId);
    }
    return found.length > 0;
  }

  /** The channels whose games a schedule has paused. */
  async resting(scope: Scope): Promise<string[]> {
    const games = await this.database.game.findMany({
      where: { ...columnsOf(scope), status: "paused", pauseKind: { in: ["quietHours", "idle"] } },
      select: { channelId: true, serverId: true },
    });
    return games.filter((game) => isWithin(scope, game)).map(({ channelId }) => channelId);
  }

  /** The ids of a channel's last games, newest first. */
  async lastGames(channelId: string, take: number): Promise<string[]> {
    const games = await this.database.game.findMany({
      where: { channelId },
      orderBy: { createdAt: "desc" },
      take,
      select: { id: true },
    });
    return games.map(({ id }) => id);
  }
}
