// Writes both databases' migrations to the schema in prisma/: npm run migration -- add_promises
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { migrate } from "../src/store/migrate.ts";
import { root } from "./run.js";
import { postgresSchema, readSchema, SNAPSHOT } from "./schema.js";
import { postgresDiff, schemaDiff } from "./schema-diff.js";

const name = process.argv[2];
if (!/^[a-z_]+$/.test(name ?? "")) {
  console.error("Name the migration in lower case, such as: npm run migration -- add_promises");
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), "castaways-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const database = join(scratch, "scratch.db");
await migrate(`file:${database}`);
const scripts = {
  "prisma/migrations": await schemaDiff(database, readSchema()),
  "prisma/postgres/migrations": await postgresDiff(readFileSync(SNAPSHOT, "utf8"), postgresSchema()),
};
writeFileSync(SNAPSHOT, postgresSchema());
if (Object.values(scripts).some(Boolean)) {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  // Both get one under the same name, so that a backup's version means the same to each.
  for (const [parent, sql = "SELECT 1;\n"] of Object.entries(scripts)) {
    const folder = join(root, parent, `${stamp}_${name}`);
    mkdirSync(folder);
    writeFileSync(join(folder, "migration.sql"), sql);
    console.log(`Wrote ${folder}`);
  }
} else console.log("The migrations already match the schema.");
