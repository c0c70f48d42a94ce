import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Prisma } from "../generated/prisma/client.js";
import type { Database } from "./database.js";
import { sql } from "./direct.js";

const Row = z.object({ text: z.string() });

/** Each takes up to half a megabyte. */
export const WORLDS_KEPT = 64;

/**
 * Reads games' copies of their worlds. A copy is some 100 KB, and most are alike, so each text is parsed once. The text
 * itself is read every time, which is why it does not matter who changes it.
 */
export class WorldCopies {
  /** By their text. */
  readonly #parsed = new LRUCache<string, { world: Prisma.JsonValue }>({
    max: WORLDS_KEPT,
    memoMethod: (text) => ({ world: JSON.parse(text) }),
  });

  constructor(private readonly database: Database) {}

  /** The answer is shared with other games: do not change it. */
  async of(gameId: string): Promise<Prisma.JsonValue> {
    const [row] = await this.database.direct.rows(
      Row,
      sql`SELECT CAST("world" AS TEXT) AS "text" FROM "Game" WHERE "id" = ${gameId}`,
    );
    if (!row) throw new Error(`Game ${gameId} has been deleted.`);
    return this.#parsed.memo(row.text).world;
  }
}
