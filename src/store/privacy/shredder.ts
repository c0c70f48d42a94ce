import { z } from "zod";
import type { Database } from "../database.js";

/** Rebuilding stops the whole bot. Once it takes this long, it may have only a small share of the time. */
const NOTICEABLE_MILLISECONDS = 1000;
const REST_FACTOR = 100;

const Checkpoint = z.tuple([z.object({ busy: z.coerce.number() })]);

/** Deleted rows linger in SQLite's free space and in its log. This gets them out of both files. */
export class Shredder {
  #due = false;
  #restUntil = 0;

  constructor(private readonly database: Database) {}

  markDue(): void {
    this.#due = true;
  }

  /** Resolves to whether the files are now clean. If not, a later call finishes the job. */
  async shred(evenIfSoon = false): Promise<boolean> {
    const started = performance.now();
    if (!this.#due) return true;
    if (started < this.#restUntil && !evenIfSoon) return false;
    this.#due = false;
    let clean = false;
    try {
      await this.database.$executeRawUnsafe("VACUUM");
      // Another process that is reading keeps the log from being emptied.
      clean = Checkpoint.parse(await this.database.$queryRawUnsafe("PRAGMA wal_checkpoint(TRUNCATE)"))[0].busy === 0;
      return clean;
    } finally {
      this.#due ||= !clean;
      const took = performance.now() - started;
      if (took > NOTICEABLE_MILLISECONDS) this.#restUntil = performance.now() + took * REST_FACTOR;
    }
  }
}
