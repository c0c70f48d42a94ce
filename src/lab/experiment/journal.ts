import { randomBytes } from "node:crypto";
import { appendFileSync, createReadStream, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { attempt } from "es-toolkit";
import { z } from "zod";
import { messageOf, UserError } from "../../common/errors.js";
import { lockData } from "../../store/lock.js";
import { GameResult } from "../result.js";

const FILE = "games.jsonl";
const FORMAT = 1;

const Header = z.object({ format: z.int(), run: z.string().regex(/^[\da-f]+$/) });

export interface Entries {
  /** Marks this folder's games in the database. */
  run: string | undefined;
  /** By key. It may hold games that the file no longer asks for. */
  results: Map<string, GameResult>;
}

/** A line that a crash cut short is passed over, and its game is read from the database or played again. */
export async function readJournal(folder: string): Promise<Entries> {
  const path = join(folder, FILE);
  const entries: Entries = { run: undefined, results: new Map() };
  if (!existsSync(path)) return entries;
  for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Number.POSITIVE_INFINITY })) {
    const [, entry] = attempt(() => JSON.parse(line.trim()) as unknown);
    const header = Header.safeParse(entry).data;
    if (header && header.format > FORMAT)
      throw new UserError(`${path} was written by a newer Castaways. Upgrade, or give --out another folder.`);
    entries.run ??= header?.run;
    const result = GameResult.safeParse(entry).data;
    if (result) entries.results.set(result.key, result);
  }
  return entries;
}

/** A folder's finished games, a line each. One process at a time has it. */
export class Journal implements Entries {
  private constructor(
    private readonly path: string,
    readonly run: string,
    readonly results: Map<string, GameResult>,
    readonly close: () => Promise<void>,
  ) {}

  static async open(folder: string): Promise<Journal> {
    const [error] = attempt(() => mkdirSync(folder, { recursive: true }));
    if (error)
      throw new UserError(`${folder} cannot be made (${messageOf(error)}). Give --out a folder that you can write to.`);
    const unlock = await lockData(folder, {
      name: ".lock",
      taken: `Another experiment is writing to ${folder}. Wait for it, or give --out another folder.`,
    });
    const { run, results } = await readJournal(folder);
    const journal = new Journal(join(folder, FILE), run ?? randomBytes(6).toString("hex"), results, unlock);
    if (!run) journal.#append({ format: FORMAT, run: journal.run });
    return journal;
  }

  add(result: GameResult): void {
    this.#append(result);
    this.results.set(result.key, result);
  }

  /** The line break comes first, so that a line which was cut short spoils no other. */
  #append(entry: object): void {
    const [error] = attempt(() =>
      appendFileSync(this.path, `${existsSync(this.path) ? "\n" : ""}${JSON.stringify(entry)}`),
    );
    if (error)
      throw new UserError(`${this.path} cannot be written (${messageOf(error)}). Make room, and run this again.`);
  }
}
