import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UserError } from "../common/errors.js";
import { opening } from "./folder.js";
import { type Client, openClient } from "./sqlite.js";

/** Long enough for a killed process to be gone, and for one of two that start together to win. */
const PATIENCE = "PRAGMA busy_timeout = 300";

/** A connection that was collected as garbage would let its lock go. */
const held = new Set<Client>();

/**
 * Makes this process the folder's one writer, until it ends or calls the result. The lock is SQLite's own, on an empty
 * file, so the system frees it however the process dies.
 */
export function lockData(
  folder: string,
  {
    name = "castaways.lock",
    taken = `Another Castaways process is already using the data in ${folder}. Stop it, or set CASTAWAYS_DATA to another folder.`,
  } = {},
): Promise<() => Promise<void>> {
  return opening(folder, async () => {
    mkdirSync(folder, { recursive: true });
    const client = openClient(pathToFileURL(join(folder, name)).href);
    try {
      for (const sql of [PATIENCE, "PRAGMA journal_mode = MEMORY", "BEGIN EXCLUSIVE"]) await client.execute(sql);
    } catch (error) {
      client.close();
      if (!messageOf(error).includes("SQLITE_BUSY")) throw error;
      throw new UserError(taken);
    }
    held.add(client);
    return async () => {
      if (!held.delete(client)) return;
      await client.execute("ROLLBACK");
      client.close();
    };
  });
}
