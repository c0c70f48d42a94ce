import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../common/errors.js";
import { databaseFile, explained, putInPlace, urlOf } from "../folder.js";
import { lockData } from "../lock.js";
import { scratchFolder } from "../scratch.js";
import { isPostgres, type Source } from "../source.js";
import { snapshot } from "../sqlite.js";
import { loadEmbedded } from "./embedded.js";
import type { Contents } from "./format.js";

async function build(folder: string, file: string): Promise<Contents> {
  const draft = scratchFolder(folder);
  try {
    const url = urlOf(draft.path);
    const contents = await loadEmbedded(url, file);
    // The draft is two files, and libsql may still have them open.
    await snapshot(url, join(draft.path, "whole"));
    putInPlace(join(draft.path, "whole"), databaseFile(folder));
    return contents;
  } finally {
    draft.remove();
  }
}

async function restoreFolder(folder: string, file: string): Promise<Contents> {
  const unlock = await lockData(folder);
  try {
    // A log that has lost its database would be played into the new one.
    const inTheWay = ["", "-wal"].map((end) => databaseFile(folder) + end).find(existsSync);
    if (inTheWay)
      throw new UserError(
        `${inTheWay} exists, and a restore never replaces data. Move its folder away, or set CASTAWAYS_DATA to a new one.`,
      );
    return await explained(
      `${file} could not be restored into ${folder}`,
      "Nothing was restored. The disk needs room for the database twice over.",
      () => build(folder, file),
    );
  } finally {
    await unlock();
  }
}

export interface Restored extends Contents {
  /** What PostgreSQL could not hold as it was, for the operator. */
  changes?: string[];
}

/** Puts a backup where there is no data, migrated to this version: all of it or nothing. */
export async function restore(source: Source, file: string): Promise<Restored> {
  if (!isPostgres(source)) return restoreFolder(source, file);
  return (await import("../postgres/restore.js")).restorePostgres(source, file);
}
