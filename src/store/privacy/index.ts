import type { Trace } from "../../generated/prisma/client.js";
import type { Database } from "../database.js";
import { FilterStore } from "./filters.js";
import { InstallationStore } from "./installations.js";
import { PersonalDataStore } from "./records.js";
import { Shredder } from "./shredder.js";

export class PrivacyStore {
  readonly filters: FilterStore;
  readonly installations: InstallationStore;
  readonly records: PersonalDataStore;
  readonly shredder: Shredder;
  /** By server, how often an erasure has begun or ended. It is odd during one. */
  readonly #edges = new Map<string, number>();

  constructor(private readonly database: Database) {
    this.filters = new FilterStore(database);
    this.installations = new InstallationStore(database);
    this.records = new PersonalDataStore(database);
    this.shredder = new Shredder(database);
  }

  /** For slow work that reads words and later writes: the result says whether an erasure has overlapped it so far. */
  watch(serverId: string): () => boolean {
    const edges = (): number => this.#edges.get(serverId) ?? 0;
    const atFirst = edges();
    return () => atFirst % 2 === 1 || edges() !== atFirst;
  }

  /** Only one may be under way at a time. */
  async erasing<Result>(serverId: string, work: () => Promise<Result>): Promise<Result> {
    const count = () => this.#edges.set(serverId, (this.#edges.get(serverId) ?? 0) + 1);
    count();
    try {
      return await work();
    } finally {
      count();
    }
  }

  async noteTrace({ serverId, channelId }: Omit<Trace, "path">, path: string): Promise<void> {
    await this.database.trace.create({ data: { serverId, channelId, path } });
  }

  async traces(channelIds: string[]): Promise<string[]> {
    const rows = await this.database.trace.findMany({ where: { channelId: { in: channelIds } } });
    return [...new Set(rows.map(({ path }) => path))];
  }
}
