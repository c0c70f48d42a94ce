import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as wasm from "@prisma/schema-engine-wasm/schema_engine_bg";
import { once } from "es-toolkit";

const startEngine = once(async () => {
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
  const binary = readFileSync(join(folder, "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(binary, { "./schema_engine_bg.js": wasm });
  wasm.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
});

const filesOf = (content) => [{ path: "schema.prisma", content }];

async function diff(url, from, schema) {
  await startEngine();
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url }));
  const engine = await wasm.SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
  const { stdout } = await engine.diff({
    from,
    to: { tag: "schemaDatamodel", files: filesOf(schema) },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout.includes("empty migration") ? undefined : stdout;
}

/** The SQL that takes a database file to the schema, or undefined if it is there. Uses Prisma's wasm engine. */
export function schemaDiff(databaseFile, schema) {
  return diff(`file:${databaseFile}`, { tag: "schemaDatasource", configDir: ".", files: filesOf(schema) }, schema);
}

/** As `schemaDiff`, from an earlier schema or from nothing. Text sorts by its bytes, as in SQLite, in any locale. */
export async function postgresDiff(earlier, schema) {
  const from = earlier ? { tag: "schemaDatamodel", files: filesOf(earlier) } : { tag: "empty" };
  const sql = await diff(":memory:", from, schema);
  return sql?.replace(/(" | TYPE )TEXT\b/g, '$1TEXT COLLATE "C"').replace(/-- CreateSchema\n.*\n\n/, "");
}
