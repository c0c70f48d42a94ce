import { z } from "zod";
import type { GameEvent } from "../engine/events.js";
import { MemoryKind, Prisma } from "../generated/prisma/client.js";
import type { Database } from "./database.js";
import { jsonText, sql } from "./direct.js";
import { eventsWhere } from "./events.js";

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

const StoredMemory = z.object({
  id: z.int(),
  kind: z.enum(MemoryKind),
  number: z.int(),
  turn: z.int(),
  visibleFrom: z.int(),
  text: z.string(),
  weight: z.number(),
  about: jsonText(z.array(z.string())),
  vectorModel: z.string().nullable(),
  // Copied, since floats must start on a multiple of their size.
  vector: z
    .instanceof(Uint8Array)
    .refine(({ length }) => length % FLOAT_BYTES === 0)
    .transform((bytes) => new Float32Array(new Uint8Array(bytes).buffer))
    .nullable()
    .catch(null),
});
export type StoredMemory = z.infer<typeof StoredMemory>;
export type NewMemory = Omit<StoredMemory, "id" | "vector" | "vectorModel">;

export class MemoryStore {
  constructor(private readonly database: Database) {}

  of(gameId: string, actor: string): Promise<StoredMemory[]> {
    return this.database.direct.rows(
      StoredMemory,
      sql`SELECT "id", CAST("kind" AS TEXT) AS "kind", "number", "turn", "visibleFrom", "text", "weight", "vector", "vectorModel",
        CAST("about" AS TEXT) AS "about" FROM "Memory" WHERE "gameId" = ${gameId} AND "actor" = ${actor}
        AND "forgottenOn" IS NULL ORDER BY "id"`,
    );
  }

  /** Adding the same memory twice is harmless. */
  async add(gameId: string, actor: string, memories: NewMemory[]): Promise<void> {
    if (memories.length === 0) return;
    await this.database.direct.transaction(async (tx) => {
      for (const { kind, number, turn, visibleFrom, text, weight, about } of memories) {
        await tx.run(sql`INSERT INTO "Memory" ("gameId", "actor", "kind", "number", "turn", "visibleFrom", "text", "weight", "about")
          VALUES (${gameId}, ${actor}, ${kind}, ${number}, ${turn}, ${visibleFrom}, ${text}, ${weight}, ${JSON.stringify(about)})
          ON CONFLICT DO NOTHING`);
      }
    });
  }

  /** Their text stays, for a fork from an earlier turn. Their vectors are most of their size, and go. */
  async forget(ids: number[], turn: number): Promise<void> {
    const data = { forgottenOn: turn, vector: null, vectorModel: null };
    if (ids.length > 0) await this.database.memory.updateMany({ where: { id: { in: ids } }, data });
  }

  async saveVectors(vectorModel: string, vectors: Map<number, Float32Array<ArrayBuffer> | null>): Promise<void> {
    if (vectors.size === 0) return;
    await this.database.$transaction(async (tx) => {
      for (const [id, vector] of vectors) {
        const data = { vectorModel, vector: vector && new Uint8Array(vector.buffer) };
        await tx.memory.updateMany({ where: { id }, data });
      }
    });
  }

  /** Those numbered above `after` and up to `upTo`, but for some types. */
  eventsBetween(gameId: string, after: number, upTo: number | undefined, leftOut: string[]): Promise<GameEvent[]> {
    const end = upTo === undefined ? sql`` : sql`AND "number" <= ${upTo}`;
    const types = leftOut.length === 0 ? sql`` : sql`AND "type" NOT IN (${Prisma.join(leftOut)})`;
    return eventsWhere(this.database, gameId, sql`"number" > ${after} ${end} ${types}`);
  }
}
