import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { messageOf, UserError } from "../common/errors.js";
import { type Prisma, PrismaClient } from "../generated/prisma/client.js";
import { BUSY_TIMEOUT, migrate, needsMigrating, snapshot } from "./migrate.js";
import { scratchFolder } from "./scratch.js";

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** As shipped, libsql opens a connection per transaction and leaks it, until the process has no descriptors left. */
class OneConnection extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql["createClient"]>[0]): ReturnType<PrismaLibSql["createClient"]> {
    const client = super.createClient(config);
    const transaction = async () => {
      await client.execute("BEGIN IMMEDIATE");
      return {
        execute: client.execute.bind(client),
        commit: () => client.execute("COMMIT"),
        rollback: () => client.execute("ROLLBACK"),
      };
    };
    return Object.assign(client, { transaction });
  }
}

export const databaseFile = (folder: string): string => join(folder, "castaways.db");

const urlOf = (folder: string): string => pathToFileURL(databaseFile(folder)).href;

async function explained<Result>(what: string, cure: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${what} (${messageOf(error)}). ${cure}`);
  }
}

const opening = <Result>(folder: string, work: () => Promise<Result>): Promise<Result> =>
  explained(
    `The database in ${folder} cannot be opened`,
    "Set CASTAWAYS_DATA to a folder that you can write to.",
    work,
  );

async function connect(folder: string): Promise<Database> {
  const database = new PrismaClient({
    adapter: new OneConnection({ url: urlOf(folder) }),
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
  await database.$queryRawUnsafe(BUSY_TIMEOUT);
  return database;
}

export async function openDatabase(folder: string): Promise<Database> {
  await opening(folder, async () => {
    mkdirSync(folder, { recursive: true });
    await migrate(urlOf(folder));
  });
  return connect(folder);
}

type Reader<Result> = (database: Database) => Promise<Result>;

/** Lends an existing database that refuses writes. An older bot may be using it, so only a copy is ever migrated. */
export async function readDatabase<Result>(folder: string, read: Reader<Result>): Promise<Result> {
  if (!(await opening(folder, () => needsMigrating(urlOf(folder))))) return readOnly(folder, read);
  const copying = <Made>(work: () => Promise<Made>): Promise<Made> =>
    explained(
      `The database in ${folder} is from an older Castaways, and no copy could be made to read`,
      "Set TMPDIR to a folder that you can write to, with room for one.",
      work,
    );
  const copy = await copying(async () => scratchFolder());
  try {
    await copying(async () => {
      await snapshot(urlOf(folder), databaseFile(copy.path));
      await migrate(urlOf(copy.path));
    });
    return await readOnly(copy.path, read);
  } finally {
    copy.remove();
  }
}

async function readOnly<Result>(folder: string, read: Reader<Result>): Promise<Result> {
  const database = await connect(folder);
  try {
    await database.$queryRawUnsafe("PRAGMA query_only = ON");
    return await read(database);
  } finally {
    await database.$disconnect();
  }
}

/** For values that zod has checked; Prisma's Json type cannot see that they are plain data. */
export function asJson(value: object): Prisma.InputJsonObject {
  return value as Prisma.InputJsonObject;
}
