import type { Prisma } from "../generated/prisma/client.js";
import type { Database } from "./database.js";

/** Each takes up to half a megabyte. */
export const WORLDS_KEPT = 64;

/**
 * Reads games' copies of their worlds. A copy is some 100 KB, and most are alike, so each text is parsed once. The text
 * itself is read every time, which is why it does not matter who changes it.
 */
export class WorldCopies {
  /** By their text, from the least recently used to the most. */
  readonly #parsed = new Map<string, { text: string; world: Prisma.JsonValue }>();

  constructor(private readonly database: Database) {}

  /** The answer is shared with other games: do not change it. */
  async of(gameId: string): Promise<Prisma.JsonValue> {
    const [row] = await this.database.$queryRaw<{ text: string }[]>`
      SELECT CAST("world" AS TEXT) AS "text" FROM "Game" WHERE "id" = ${gameId}`;
    if (!row) throw new Error(`Game ${gameId} has been deleted.`);
    // It goes back under the text that was first read, so that each later reading is soon garbage.
    const { text, world } = this.#parsed.get(row.text) ?? { text: row.text, world: JSON.parse(row.text) };
    this.#parsed.delete(text);
    this.#parsed.set(text, { text, world });
    for (const stale of [...this.#parsed.keys()].slice(0, -WORLDS_KEPT)) this.#parsed.delete(stale);
    return world;
  }
}
