import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Prisma } from "../generated/prisma/client.js";
import { asJson, type Database, type Transaction } from "./database.js";
import { sql } from "./direct.js";

const Row = z.object({ edition: z.string(), text: z.string() });

/** Each takes up to half a megabyte. */
export const WORLDS_KEPT = 64;
/** Each takes some 200 bytes. A game from before editions were hashes has one to itself. */
const EDITIONS_KEPT = 50_000;

const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64url");

/** The one way to write a copy, since readers go by its edition. With no `uploaderId`, it keeps the one that it has. */
export async function saveWorld(tx: Transaction, gameId: string, world: object, uploaderId?: string): Promise<void> {
  const copy = { edition: hashOf(JSON.stringify(world)), world: asJson(world), userId: uploaderId };
  await tx.worldCopy.upsert({ where: { gameId }, create: { gameId, ...copy }, update: copy, select: { gameId: true } });
}

/** Reads games' copies of their worlds. Most are alike, so each edition is read once, and each text parsed once. */
export class WorldCopies {
  /** By edition. */
  readonly #hashes = new LRUCache<string, string>({ max: EDITIONS_KEPT });
  /** By the hash of the text. */
  readonly #parsed = new LRUCache<string, { world: Prisma.JsonValue }>({ max: WORLDS_KEPT });

  constructor(private readonly database: Database) {}

  /** The answer is shared with other games: do not change it. It is null if the copy is missing. */
  async of(gameId: string, edition: string | null): Promise<Prisma.JsonValue> {
    const knownHash = edition === null ? undefined : this.#hashes.get(edition);
    const known = knownHash === undefined ? undefined : this.#parsed.get(knownHash);
    if (known) return known.world;
    const [row] = await this.database.direct.rows(
      Row,
      sql`SELECT "edition", CAST("world" AS TEXT) AS "text" FROM "WorldCopy" WHERE "gameId" = ${gameId}`,
    );
    if (!row) return null;
    // It may have changed since `edition` was read, or have been read by another game meanwhile.
    const hash = hashOf(row.text);
    const parsed = this.#parsed.get(hash) ?? { world: JSON.parse(row.text) };
    this.#hashes.set(row.edition, hash);
    this.#parsed.set(hash, parsed);
    return parsed.world;
  }
}
