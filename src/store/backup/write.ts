import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../common/errors.js";
import { databaseFile, explained, opening, putInPlace, urlOf } from "../folder.js";
import { appliedIn } from "../migrate.js";
import { scratchFolder } from "../scratch.js";
import { isPostgres, nameOf, type Source } from "../source.js";
import { withClient } from "../sqlite.js";
import { withEmbeddedSnapshot } from "./embedded.js";
import { type Contents, Header } from "./format.js";
import { linesIn } from "./lines.js";
import { dump, type Snapshot } from "./snapshot.js";

async function mayReplace(file: string): Promise<boolean> {
  if (!existsSync(file)) return true;
  if (!statSync(file).isFile()) return false;
  try {
    for await (const first of linesIn(file)) return Header.safeParse(first).success;
  } catch {}
  return false;
}

async function withSnapshot(source: Source, use: (snapshot: Snapshot) => Promise<Contents>): Promise<Contents> {
  if (isPostgres(source)) return (await import("../postgres/snapshot.js")).withPostgresSnapshot(source, use);
  const hasData = () => opening(source, async () => (await withClient(urlOf(source), appliedIn)).length > 0);
  if (!existsSync(databaseFile(source)) || !(await hasData()))
    throw new UserError(`There is no database in ${source} to back up. Set CASTAWAYS_DATA to the bot's data folder.`);
  return withEmbeddedSnapshot(urlOf(source), use);
}

/** Writes all that the database holds, in the tables of whichever version wrote it. It changes no data. */
export function backUp(source: Source, file: string): Promise<Contents> {
  async function write(snapshot: Snapshot): Promise<Contents> {
    if (!(await mayReplace(file))) throw new UserError(`${file} exists and is not a backup. Give another name.`);
    const draft = scratchFolder(dirname(file));
    try {
      const contents = await dump(snapshot, join(draft.path, "backup"));
      // A nightly job must not replace the last good backup just after the data is lost.
      if (contents.games === 0 && existsSync(file))
        throw new UserError(`The database in ${nameOf(source)} has no games, so ${file} was kept. Give another name.`);
      putInPlace(join(draft.path, "backup"), file);
      return contents;
    } finally {
      draft.remove();
    }
  }
  return explained(
    `No backup could be written to ${file}`,
    "Give a path in a folder that you can write to, on a disk with room. `doctor` checks the database.",
    () => withSnapshot(source, write),
  );
}
