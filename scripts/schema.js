import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/** The schema's files as one text. */
export function readSchema() {
  const folder = join(root, "prisma");
  const files = readdirSync(folder).filter((file) => file.endsWith(".prisma"));
  return files.map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n")).join("\n");
}

/** The same models for PostgreSQL. Its `jsonb` would reorder keys and refuse some strings, so JSON is kept as text. */
export function postgresSchema(schema = readSchema()) {
  return schema
    .replace(/^ *\/\/.*\n/gm, "")
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace("generated/prisma", "generated/postgres")
    .replace(/^( +\w+ +Json\??)(?=\s)/gm, "$1 @db.Json");
}

/** The schema that PostgreSQL's migrations lead to. Prisma's wasm engine cannot read it from a server. */
export const SNAPSHOT = join(root, "prisma/postgres/migrated-schema.txt");
