import { z } from "zod";
import type { Database } from "../../src/store/database.js";
import type { Begun, LiveGame } from "./lateness.js";

const Size = z.tuple([z.object({ bytes: z.coerce.number() })]);

/** The bot's database, as the benchmark reads it. It does not matter here which process played a turn. */
export class Books {
  constructor(readonly database: Database) {}

  live(): Promise<LiveGame[]> {
    const select = { id: true, channelId: true, status: true, turn: true, nextTurnAt: true } as const;
    return this.database.game.findMany({ where: { liveChannel: { not: null } }, select });
  }

  /** When each turn's first model call was booked. */
  async begun(): Promise<Begun[]> {
    const turns = await this.database.call.groupBy({
      by: ["gameId", "turn"],
      where: { purpose: "plan" },
      _min: { startedAt: true },
    });
    return turns.map(({ gameId, turn, _min }) => ({ gameId, turn, at: Number(_min.startedAt) }));
  }

  async totals(): Promise<{ turns: number; calls: number; bytes: number }> {
    const { _sum, _count } = await this.database.game.aggregate({
      _sum: { turn: true, modelCalls: true },
      _count: true,
    });
    // A game's number is that of its open turn.
    return { turns: (_sum.turn ?? 0) - _count, calls: _sum.modelCalls ?? 0, bytes: await this.#bytes() };
  }

  async #bytes(): Promise<number> {
    const sql = this.database.postgres
      ? "SELECT pg_database_size(current_database()) AS bytes"
      : "SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()";
    return Size.parse(await this.database.$queryRawUnsafe(sql))[0].bytes;
  }
}
