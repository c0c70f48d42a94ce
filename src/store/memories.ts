import { z } from "zod";
import { GameEvent } from "../engine/events.js";
import { MemoryKind } from "../generated/prisma/client.js";
import type { Database } from "./database.js";

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

const StoredMemory = z.object({
  id: z.int(),
  kind: z.enum(MemoryKind),
  number: z.int(),
  turn: z.int(),
  visibleFrom: z.int(),
  text: z.string(),
  weight: z.number(),
  about: z.array(z.string()),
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

  async of(gameId: string, actor: string): Promise<StoredMemory[]> {
    const rows = await this.database.memory.findMany({ where: { gameId, actor }, orderBy: { id: "asc" } });
    return StoredMemory.array().parse(rows);
  }

  /** Adding the same memory twice is harmless. */
  async add(gameId: string, actor: string, memories: NewMemory[]): Promise<void> {
    if (memories.length === 0) return;
    await this.database.$transaction(async (tx) => {
      for (const memory of memories) {
        await tx.memory.upsert({
          where: { gameId_actor_kind_number: { gameId, actor, kind: memory.kind, number: memory.number } },
          create: { gameId, actor, ...memory },
          update: { actor },
        });
      }
    });
  }

  async forget(ids: number[]): Promise<void> {
    if (ids.length > 0) await this.database.memory.deleteMany({ where: { id: { in: ids } } });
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

  async eventsAfter(gameId: string, number: number): Promise<GameEvent[]> {
    const rows = await this.database.event.findMany({
      where: { gameId, number: { gt: number } },
      orderBy: { number: "asc" },
      select: { data: true },
    });
    return rows.map(({ data }) => GameEvent.parse(data));
  }
}
