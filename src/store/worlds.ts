import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Prisma } from "../generated/prisma/client.js";
import { asJson, type Database, type Transaction } from "./database.js";
import { sql } from "./direct.js";

const Row = z.object({ edition: z.string(), text: z.string() });

/** Each takes up to half a megabyte. */
export const WORLDS_KEPT = 64;

/** The one way to write a copy, since readers go by its edition. */
export async function saveWorld(tx: Transaction, gameId: string, world: object): Promise<void> {
  const copy = {
    edition: createHash("sha256").update(JSON.stringify(world)).digest("base64url"),
    world: asJson(world),
  };
  await tx.worldCopy.upsert({ where: { gameId }, create: { gameId, ...copy }, update: copy, select: { gameId: true } });
}

/** Reads games' copies of their worlds. Most are alike, so each edition is read and parsed once. */
export class WorldCopies {
  readonly #parsed = new LRUCache<string, { world: Prisma.JsonValue }>({ max: WORLDS_KEPT });

  constructor(private readonly database: Database) {}

  /** The answer is shared with other games: do not change it. It is null if the copy is missing. */
  async of(gameId: string, edition: string | null): Promise<Prisma.JsonValue> {
    const known = edition === null ? undefined : this.#parsed.get(edition);
    if (known) return known.world;
    const [row] = await this.database.direct.rows(
      Row,
      sql`SELECT "edition", CAST("world" AS TEXT) AS "text" FROM "WorldCopy" WHERE "gameId" = ${gameId}`,
    );
    if (!row) return null;
    // It may have changed since `edition` was read, or have been read by another game meanwhile.
    const parsed = this.#parsed.get(row.edition) ?? { world: JSON.parse(row.text) };
    this.#parsed.set(row.edition, parsed);
    return parsed.world;
  }
}
