import { z } from "zod";
import type { Game } from "../generated/prisma/client.js";
import { Legacy } from "../mechanics/seasons/legacy.js";
import type { Database } from "./database.js";

/** In `waiting`, each character goes by its `person`, since a player's actor id differs from game to game. */
export const Season = z.object({ number: z.int().min(1), waiting: Legacy });
export type Season = z.infer<typeof Season>;

const INTERRUPTED = ["stopped", "budget", "model-error"];

/** A game that ended on its first turn leaves nothing to the next. */
export const isCutShort = ({ turn, outcome }: Pick<Game, "turn" | "outcome">): boolean =>
  turn <= 1 && INTERRUPTED.includes(outcome ?? "");

export class SeasonStore {
  constructor(private readonly database: Database) {}

  /** A game from before there were seasons, or whose season is damaged, counts as the first of one. */
  async of(gameId: string): Promise<Season> {
    const row = await this.database.season.findUnique({ where: { gameId } });
    return Season.safeParse(row).data ?? Season.parse({ number: 1, waiting: {} });
  }

  /** The ids of a channel's last finished games, newest first, less forks and any that was cut short, unless it began a season. */
  async played(where: Pick<Game, "serverId" | "channelId" | "worldId">, take: number): Promise<string[]> {
    const games = await this.database.game.findMany({
      where: {
        ...where,
        status: "ended",
        forkOf: null,
        OR: [{ turn: { gt: 1 } }, { outcome: { notIn: INTERRUPTED } }, { season: { number: 1 } }],
      },
      orderBy: { createdAt: "desc" },
      take,
      select: { id: true },
    });
    return games.map(({ id }) => id);
  }
}
