import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { escapeRegExp } from "es-toolkit";
import { explained, putInPlace, urlOf } from "./folder.js";
import { appliedIn, knownMigrations } from "./migrate.js";
import { SCRATCH_PREFIX, scratchFolder } from "./scratch.js";
import { snapshot, withClient } from "./sqlite.js";

// Erasure does not reach these copies, so they are few and short-lived. docs/privacy.md states both figures.
const COPIES_KEPT = 2;
const KEPT_MILLISECONDS = 7 * 86_400_000;

const COPY = /^before-\d+_\w+\.(db|jsonl\.gz)$/;
const DRAFT = new RegExp(`^${escapeRegExp(SCRATCH_PREFIX)}[A-Za-z\\d]{6}$`);

/** Copies data that is about to be migrated. A migration that keeps failing replaces its own copy, and no other. */
export async function copyBeforeMigrating(folder: string): Promise<void> {
  const applied = await withClient(urlOf(folder), appliedIn);
  const next = knownMigrations().find((name) => !applied.includes(name));
  if (!next || applied.length === 0) return;
  await explained(
    `The database in ${folder} is from an older Castaways, and no copy could be made before updating it`,
    "Nothing was changed. Make room for one on that disk.",
    () => keepCopy(folder, `before-${next}.db`, (file) => snapshot(urlOf(folder), file)),
  );
}

/** Gives what `write` makes that name among the folder's copies, once it is whole. */
export async function keepCopy(folder: string, name: string, write: (file: string) => Promise<unknown>): Promise<void> {
  mkdirSync(join(folder, "copies"), { recursive: true });
  const draft = scratchFolder(folder);
  try {
    await write(join(draft.path, name));
    putInPlace(join(draft.path, name), join(folder, "copies", name));
  } finally {
    draft.remove();
  }
}

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Also removes what a killed copy or restore left. A draft that was begun lately may be a backup under way. */
export function dropOldCopies(folder: string, now = Date.now()): void {
  const isOld = (path: string): boolean =>
    (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now) <= now - KEPT_MILLISECONDS;
  const copies = namesIn(join(folder, "copies")).flatMap((name) =>
    COPY.test(name) ? join(folder, "copies", name) : [],
  );
  const drafts = namesIn(folder).flatMap((name) => (DRAFT.test(name) ? join(folder, name) : []));
  const surplus = copies.sort().slice(0, -COPIES_KEPT);
  for (const path of [...surplus, ...[...copies, ...drafts].filter(isOld)])
    rmSync(path, { recursive: true, force: true });
}
