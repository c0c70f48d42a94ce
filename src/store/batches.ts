import { chunk } from "es-toolkit";

/** Prisma binds at most 999 values in one statement for SQLite. This leaves room for two columns of each. */
const BATCH = 400;

export const batchesOf = (ids: string[]): string[][] => chunk(ids, BATCH);
