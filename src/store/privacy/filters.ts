import { z } from "zod";
import type { Database, Transaction } from "../database.js";
import { sql } from "../direct.js";

const Filter = z.object({ builtIn: z.boolean(), words: z.array(z.string().min(1)).catch([]) });
export type Filter = z.infer<typeof Filter>;

const USUAL: Filter = { builtIn: true, words: [] };

async function read(database: Transaction, serverId: string): Promise<Filter> {
  return Filter.parse((await database.wordFilter.findUnique({ where: { serverId } })) ?? USUAL);
}

export class FilterStore {
  constructor(private readonly database: Database) {}

  async of(serverId: string): Promise<Filter> {
    const hasOwn = await this.database.direct.finds(sql`SELECT 1 FROM "WordFilter" WHERE "serverId" = ${serverId}`);
    return hasOwn ? read(this.database, serverId) : Filter.parse(USUAL);
  }

  change(serverId: string, change: (filter: Filter) => Filter): Promise<Filter> {
    return this.database.$transaction(async (tx) => {
      await this.database.dialect.lock(tx, `filter ${serverId}`);
      const filter = change(await read(tx, serverId));
      await tx.wordFilter.upsert({ where: { serverId }, create: { serverId, ...filter }, update: filter });
      return filter;
    });
  }
}
