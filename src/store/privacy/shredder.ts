import { z } from "zod";
import { emptyLog } from "../connection.js";
import type { Database } from "../database.js";

/** Rebuilding stops the whole bot, so it may have only a small share of the time. */
const LEAST_REST_MILLISECONDS = 60_000;
const REST_FACTOR = 100;

const Header = z.tuple([z.object({ user_version: z.coerce.number() })]);

export interface Shredder {
  markDue(): Promise<void>;
  /** Resolves to whether all that can be done has been. If not, a later call finishes the job. */
  shred(now: Date, evenIfSoon?: boolean): Promise<boolean>;
}

/** A server's files are out of reach. It reuses a deleted row's space by itself, as docs/privacy.md says. */
const LEFT_TO_POSTGRES: Shredder = { markDue: async () => {}, shred: async () => true };

export const shredderFor = (database: Database): Shredder =>
  database.postgres ? LEFT_TO_POSTGRES : new FileShredder(database);

/** Deleted rows linger in SQLite's free space and in its log. This gets them out of both files. */
class FileShredder implements Shredder {
  #restUntil = 0;

  constructor(private readonly database: Database) {}

  /** The mark is in the file's header, so that a rebuild which is put off outlives a crash. */
  async markDue(): Promise<void> {
    await this.database.$executeRawUnsafe("PRAGMA user_version = 1");
  }

  async shred(now: Date, evenIfSoon = false): Promise<boolean> {
    const [{ user_version: due }] = Header.parse(await this.database.$queryRawUnsafe("PRAGMA user_version"));
    if (!due) return true;
    if (now.getTime() < this.#restUntil && !evenIfSoon) return false;
    const started = performance.now();
    try {
      await this.database.$executeRawUnsafe("VACUUM");
      const emptied = await emptyLog(this.database);
      if (emptied) await this.database.$executeRawUnsafe("PRAGMA user_version = 0");
      return emptied;
    } finally {
      const took = performance.now() - started;
      this.#restUntil = now.getTime() + Math.max(LEAST_REST_MILLISECONDS, took * REST_FACTOR);
    }
  }
}
