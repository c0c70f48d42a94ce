import { z } from "zod";
import type { Game } from "../generated/prisma/client.js";
import { Legacy } from "../mechanics/seasons/legacy.js";
import type { Database } from "./database.js";

/** In `waiting`, each character goes by its `person`, since a player's actor id differs from game to game. */
export const Season = z.object({ number: z.int().min(1), waiting: Legacy });
export type Season = z.infer<typeof Season>;

export class SeasonStore {
  constructor(private readonly database: Database) {}

  /** A game from before there were seasons, or whose season is damaged, counts as the first of one. */
  async of(gameId: string): Promise<Season> {
    const row = await this.database.season.findUnique({ where: { gameId } });
    return Season.safeParse(row).data ?? Season.parse({ number: 1, waiting: {} });
  }

  /** The ids of a channel's last finished games, newest first, less those that were cut short on their first turn. */
  async played(where: Pick<Game, "serverId" | "channelId" | "worldId">, take: number): Promise<string[]> {
    const games = await this.database.game.findMany({
      where: {
        ...where,
        status: "ended",
        OR: [{ turn: { gt: 1 } }, { outcome: { notIn: ["stopped", "budget", "model-error"] } }],
      },
      orderBy: { createdAt: "desc" },
      take,
      select: { id: true },
    });
    return games.map(({ id }) => id);
  }
}
