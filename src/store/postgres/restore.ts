import { difference } from "es-toolkit";
import type pg from "pg";
import { UserError } from "../../common/errors.js";
import { loadEmbedded, withEmbeddedSnapshot } from "../backup/embedded.js";
import { fill, type Target } from "../backup/fill.js";
import type { Contents } from "../backup/format.js";
import { readBackup } from "../backup/read.js";
import type { Restored } from "../backup/restore.js";
import { partsOf } from "../backup/snapshot.js";
import { explained, urlOf } from "../folder.js";
import { knownMigrations } from "../migrate.js";
import { scratchFolder } from "../scratch.js";
import { nameOf } from "../source.js";
import { reaching, withPostgres } from "./client.js";
import { othersUsing } from "./others.js";
import { BOOKKEEPING, holdsData, tableNames } from "./tables.js";
import { PostgresTarget } from "./target.js";
import { appliedInPostgres, applyMigrations, holdMigrations, postgresMigrations } from "./versions.js";

async function isOlder(file: string): Promise<boolean> {
  for await (const part of readBackup(file))
    if ("migrations" in part) return difference(knownMigrations(), part.migrations).length > 0;
  return false;
}

/** Only the embedded database has every version's migrations, so an older backup passes through one. */
async function fillFromOlder(file: string, target: Target): Promise<Contents> {
  const upgrading = <Made>(work: () => Promise<Made>): Promise<Made> =>
    explained(
      `${file} is from an older Castaways, and could not be upgraded`,
      "Nothing was restored. Set TMPDIR to a folder that you can write to, with room for the database twice over.",
      work,
    );
  const draft = await upgrading(async () => scratchFolder());
  try {
    const { madeAt } = await upgrading(() => loadEmbedded(urlOf(draft.path), file));
    const contents = await withEmbeddedSnapshot(urlOf(draft.path), (snapshot) => fill(file, partsOf(snapshot), target));
    return { ...contents, madeAt };
  } finally {
    draft.remove();
  }
}

async function requireNoData(url: URL, client: pg.Client): Promise<void> {
  if (await holdsData(client))
    throw new UserError(
      `${nameOf(url)} has data, and a restore never replaces data. Make a new database with \`createdb\`, and set DATABASE_URL to it.`,
    );
}

/** It is one transaction, with the making of the tables. A process that starts meanwhile waits for it. */
export function restorePostgres(url: URL, file: string): Promise<Restored> {
  return withPostgres(url, (client) =>
    reaching(url, async () => {
      await holdMigrations(client);
      const pending = difference(postgresMigrations(), await appliedInPostgres(client));
      await requireNoData(url, client);
      if (await othersUsing(client))
        throw new UserError(
          `Another Castaways process is using ${nameOf(url)}. Stop every bot and worker, and restore again.`,
        );
      const older = await isOlder(file);

      await client.query("BEGIN");
      await applyMigrations(client, pending);
      await client.query(`LOCK ${(await tableNames(client)).map((name) => client.escapeIdentifier(name)).join(", ")}`);
      // Only now can nothing more be written.
      await requireNoData(url, client);
      for (const table of BOOKKEEPING) await client.query(`DELETE FROM "${table}"`);
      const target = new PostgresTarget(client, file);
      const contents = await (older ? fillFromOlder(file, target) : fill(file, readBackup(file), target));
      await client.query("COMMIT");
      return { ...contents, changes: target.changes };
    }),
  );
}
