import { readFileSync, writeFileSync } from "node:fs";
import { once } from "es-toolkit";
import { databaseFile, openDatabase } from "../../src/store/database.js";
import type { Source } from "../../src/store/source.js";
import { emptyPostgres, POSTGRES } from "./postgres.js";
import { tempFolder } from "./temp-folder.js";

const migrated = once(async () => {
  const copy = databaseFile(tempFolder());
  const database = await openDatabase(tempFolder());
  await database.$executeRaw`VACUUM INTO ${copy}`;
  await database.close();
  return readFileSync(copy);
});

/** A folder with an empty database, for the current test. Copying one is quicker than migrating it again. */
export async function dataFolder(): Promise<string> {
  const folder = tempFolder();
  writeFileSync(databaseFile(folder), await migrated());
  return folder;
}

/** An empty database of the kind that this run tests. */
export const emptyData = (): Promise<Source> => (POSTGRES ? emptyPostgres() : dataFolder());
