import { noop } from "es-toolkit";
import type { Trace } from "../../generated/prisma/client.js";
import type { Database } from "../database.js";
import { sql } from "../direct.js";
import { FilterStore } from "./filters.js";
import { InstallationStore } from "./installations.js";
import { PersonalDataStore } from "./records.js";
import { type Shredder, shredderFor } from "./shredder.js";

/** How long an erasure counts as under way once its process has died. */
const UNDER_WAY_MS = 30_000;

/** Resolves to whether an erasure, in any process, has overlapped some work so far. */
export type ErasureWatch = () => Promise<boolean>;

export class PrivacyStore {
  readonly filters: FilterStore;
  readonly installations: InstallationStore;
  readonly records: PersonalDataStore;
  readonly shredder: Shredder;

  constructor(private readonly database: Database) {
    this.filters = new FilterStore(database);
    this.installations = new InstallationStore(database);
    this.records = new PersonalDataStore(database);
    this.shredder = shredderFor(database);
  }

  /** For slow work that reads words and later writes. */
  watch(serverId: string): ErasureWatch {
    const { availability, direct } = this.database;
    const overlapping = sql`SELECT 1 FROM "Erasure" WHERE "serverId" = ${serverId} AND "until" > ${new Date()}`;
    return () => availability.patiently(() => direct.finds(overlapping));
  }

  /** A process runs one at a time. Another's in the same server is waited for, or else its end would pass for this one's. */
  erasing<Result>(serverId: string, work: () => Promise<Result>): Promise<Result> {
    return this.excludingErasure(serverId, () => this.#erasing(serverId, work));
  }

  /** Runs `work` while no other process erases in that server. */
  excludingErasure<Result>(serverId: string, work: () => Promise<Result>): Promise<Result> {
    return this.database.dialect.alone(`erasure ${serverId}`, work);
  }

  async #erasing<Result>(serverId: string, work: () => Promise<Result>): Promise<Result> {
    const { erasure } = this.database;
    const lasting = (milliseconds: number) => ({ until: new Date(Date.now() + milliseconds) });
    const mark = (milliseconds: number) => erasure.updateMany({ where: { serverId }, data: lasting(milliseconds) });
    const begun = lasting(UNDER_WAY_MS);
    await erasure.upsert({ where: { serverId }, create: { serverId, ...begun }, update: begun });
    const renewal = setInterval(() => mark(UNDER_WAY_MS).catch(noop), UNDER_WAY_MS / 3);
    try {
      return await work();
    } finally {
      clearInterval(renewal);
      await mark(0);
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
