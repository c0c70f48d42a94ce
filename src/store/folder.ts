import { chmodSync, closeSync, fsyncSync, openSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UserError } from "../common/errors.js";

export const databaseFile = (folder: string): string => join(folder, "castaways.db");

export const urlOf = (folder: string): string => pathToFileURL(databaseFile(folder)).href;

export const DAMAGE = /SQLITE_(CORRUPT|NOTADB)|malformed|not a database/;

export async function explained<Result>(
  what: string,
  cure: string | ((cause: string) => string),
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = messageOf(error);
    throw new UserError(`${what} (${cause}). ${typeof cure === "string" ? cure : cure(cause)}`);
  }
}

export const opening = <Result>(folder: string, work: () => Promise<Result>): Promise<Result> =>
  explained(
    `The database in ${folder} cannot be opened`,
    (cause) =>
      DAMAGE.test(cause)
        ? "It is damaged. Set CASTAWAYS_DATA to a new folder, and restore a backup there or start afresh."
        : "Set CASTAWAYS_DATA to a folder that you can write to, on a disk with room.",
    work,
  );

/** Gives a finished file its name, so that a crash never leaves half of one under it. Only its owner can read it. */
export function putInPlace(draft: string, file: string): void {
  chmodSync(draft, 0o600);
  const descriptor = openSync(draft, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(draft, file);
}
