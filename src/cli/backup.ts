import { counted } from "../common/text.js";
import { restore } from "../store/backup/restore.js";
import { backUp } from "../store/backup/write.js";
import { nameOf, type Source } from "../store/source.js";

export async function runBackup(source: Source, file: string): Promise<void> {
  const { games } = await backUp(source, file);
  console.log(`Backed up ${counted(games, "game")} to ${file}. It holds members' ids and words, so keep it private.`);
}

export async function runRestore(source: Source, file: string): Promise<void> {
  const { games, madeAt, changes = [] } = await restore(source, file);
  console.log(`Restored ${counted(games, "game")} into ${nameOf(source)}, from the backup of ${madeAt}.`);
  for (const change of changes) console.log(change);
  console.log("Anything that members have erased since then is back.");
}
