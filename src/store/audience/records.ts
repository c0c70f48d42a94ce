import { attempt, groupBy } from "es-toolkit";
import { z } from "zod";
import type { Outcome } from "../../engine/state.js";
import { type Character, type Game, type Player, Prisma } from "../../generated/prisma/client.js";
import { SAILED } from "../../mechanics/packs/index.js";
import type { Database } from "../database.js";

/** The endings of a game that ran its course. */
export const FINISHED: Outcome[] = ["escaped", "completed", "exhausted", "turn-limit"];

/** One castaway's part in one game. */
export interface Part extends Pick<Character, "gameId" | "actor" | "name" | "person" | "model" | "userId"> {
  /** Every member who played it, for any length of time. */
  players: Pick<Player, "userId" | "ranked">[];
  escaped: boolean;
  kept: number;
  broken: number;
  lies: number;
}

const Won = z.object({ result: z.object({ winners: z.array(z.string()) }) });

const keyOf = (...parts: (string | null)[]): string => JSON.stringify(parts);

/** What the tables are made from. It takes the same few queries for any number of games. */
export class RecordStore {
  constructor(private readonly database: Database) {}

  /** The ids of a server's latest finished games, newest first. Forks do not count. */
  async finished({ platform, serverId }: Pick<Game, "platform" | "serverId">, take: number): Promise<string[]> {
    const games = await this.database.game.findMany({
      where: { platform, serverId, forkOf: null, outcome: { in: FINISHED } },
      orderBy: { createdAt: "desc" },
      take,
      select: { id: true },
    });
    return games.map(({ id }) => id);
  }

  /** In the order of `gameIds`. */
  async parts(gameIds: string[]): Promise<Part[]> {
    const { character, player, promise, claim } = this.database;
    const where = { gameId: { in: gameIds } };
    const promises = await promise.groupBy({ by: ["gameId", "promiserActor", "status"], where, _count: true });
    const lies = await claim.groupBy({
      by: ["gameId", "speakerActor"],
      where: { ...where, deceit: true },
      _count: true,
    });
    const counts = new Map([
      ...promises.map((row) => [keyOf(row.gameId, row.promiserActor, row.status), row._count] as const),
      ...lies.map((row) => [keyOf(row.gameId, row.speakerActor, "lies"), row._count] as const),
    ]);
    const players = groupBy(await player.findMany({ where, orderBy: { userId: "asc" } }), ({ gameId, actor }) =>
      keyOf(gameId, actor),
    );
    const cast = groupBy(await character.findMany({ where, orderBy: { actor: "asc" } }), ({ gameId }) => gameId);
    return gameIds
      .flatMap((id) => cast[id] ?? [])
      .map(({ gameId, actor, name, person, model, userId, status }) => {
        const count = (what: string): number => counts.get(keyOf(gameId, actor, what)) ?? 0;
        return {
          ...{ gameId, actor, name, person, model, userId, players: players[keyOf(gameId, actor)] ?? [] },
          ...{ escaped: status === SAILED, kept: count("kept"), broken: count("broken"), lies: count("lies") },
        };
      });
  }

  /** By game. One whose state is damaged is left out. */
  async winners(gameIds: string[]): Promise<Map<string, string[]>> {
    if (gameIds.length === 0) return new Map();
    const rows = await this.database.$queryRaw<{ id: string; state: string }[]>`
      SELECT "id", CAST("state" AS TEXT) AS "state" FROM "Game" WHERE "id" IN (${Prisma.join(gameIds)})`;
    return new Map(
      rows.flatMap(({ id, state }) => {
        const [, actors] = attempt(() => Won.parse(JSON.parse(state)).result.winners);
        return actors ? [[id, actors] as const] : [];
      }),
    );
  }
}
