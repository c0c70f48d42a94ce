import { counted } from "../common/text.js";
import { restore } from "../store/backup/restore.js";
import { backUp } from "../store/backup/write.js";

export async function runBackup(folder: string, file: string): Promise<void> {
  const { games } = await backUp(folder, file);
  console.log(`Backed up ${counted(games, "game")} to ${file}. It holds members' ids and words, so keep it private.`);
}

export async function runRestore(folder: string, file: string): Promise<void> {
  const { games, madeAt } = await restore(folder, file);
  console.log(`Restored ${counted(games, "game")} into ${folder}, from the backup of ${madeAt}.`);
  console.log("Anything that members have erased since then is back.");
}
