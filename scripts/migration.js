// Writes the migration from the committed migrations to the schema in prisma/: npm run migration -- add_promises
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { migrate } from "../src/store/migrate.ts";
import { root } from "./run.js";
import { readSchema, schemaDiff } from "./schema-diff.js";

const name = process.argv[2];
if (!/^[a-z_]+$/.test(name ?? "")) {
  console.error("Name the migration in lower case, such as: npm run migration -- add_promises");
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "castaways-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const database = join(scratch, "scratch.db");
await migrate(`file:${database}`);
const sql = await schemaDiff(database, readSchema());
if (sql) {
  const folder = join(root, "prisma/migrations", `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "migration.sql"), sql);
  console.log(`Wrote ${folder}`);
} else console.log("The migrations already match the schema.");
