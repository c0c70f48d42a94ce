import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { messageOf, UserError } from "../common/errors.js";
import { type Prisma, PrismaClient } from "../generated/prisma/client.js";
import { BUSY_TIMEOUT, migrate } from "./migrate.js";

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

export async function openDatabase(folder: string): Promise<Database> {
  const url = pathToFileURL(databaseFile(folder)).href;
  try {
    mkdirSync(folder, { recursive: true });
    await migrate(url);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `The database in ${folder} cannot be opened (${messageOf(error)}). Set CASTAWAYS_DATA to a folder that you can write to.`,
    );
  }
  const database = new PrismaClient({
    adapter: new OneConnection({ url }),
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
  await database.$queryRawUnsafe(BUSY_TIMEOUT);
  return database;
}

/** For values that zod has checked; Prisma's Json type cannot see that they are plain data. */
export function asJson(value: object): Prisma.InputJsonObject {
  return value as Prisma.InputJsonObject;
}
