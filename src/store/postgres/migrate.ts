import { difference } from "es-toolkit";
import type pg from "pg";
import { UserError } from "../../common/errors.js";
import { dump } from "../backup/snapshot.js";
import { keepCopy } from "../copies.js";
import { explained } from "../folder.js";
import { nameOf } from "../source.js";
import { describeFault, reaching, withPostgres } from "./client.js";
import { othersUsing } from "./others.js";
import { inSnapshot } from "./snapshot.js";
import { appliedInPostgres, applyMigrations, holdMigrations, MIGRATIONS, postgresMigrations } from "./versions.js";

export const fromOlder = (url: URL): UserError =>
  new UserError(
    `${nameOf(url)} is from an older Castaways. Start this version's bot once to upgrade it, or use the version that wrote it.`,
  );

async function requireUnused(url: URL, client: pg.Client): Promise<void> {
  if (await othersUsing(client))
    throw new UserError(
      `${nameOf(url)} must be upgraded, but an older Castaways is still using it. Nothing was changed. Stop every bot and worker, and then start the new ones.`,
    );
}

/**
 * Applies the pending migrations: all or none, and once however many processes start together. Existing data is first
 * copied into `dataFolder`, and is not upgraded without one.
 */
export function migratePostgres(url: URL, dataFolder?: string, migrations = MIGRATIONS): Promise<void> {
  return withPostgres(url, (client) =>
    reaching(url, async () => {
      await holdMigrations(client);
      const applied = await appliedInPostgres(client, migrations);
      const pending = difference(postgresMigrations(migrations), applied);
      if (pending.length === 0) return;
      if (applied.length > 0) {
        if (dataFolder === undefined) throw fromOlder(url);
        await requireUnused(url, client);
        await explained(
          `${nameOf(url)} is from an older Castaways, and no copy could be made before updating it`,
          `Nothing was changed. Make room for a backup in ${dataFolder}, or set CASTAWAYS_DATA to a folder that you can write to.`,
          () =>
            keepCopy(dataFolder, `before-${pending[0]}.jsonl.gz`, (file) =>
              inSnapshot(client, (snapshot) => dump(snapshot, file), migrations),
            ),
        );
        // One that had lost its connections may be back.
        await requireUnused(url, client);
      }
      await client.query("BEGIN");
      await applyMigrations(client, pending, migrations).catch((error: unknown) => {
        // Classes 22 and 23 are faults of the data, which no setting cures.
        if (!/^2[23]/.test(describeFault(error))) throw error;
        throw new UserError(
          `${nameOf(url)} could not be upgraded (${describeFault(error)}). Nothing was changed. Go on with the older version, and report this.`,
        );
      });
      await client.query("COMMIT");
    }),
  );
}
