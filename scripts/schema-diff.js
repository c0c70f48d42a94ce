import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as wasm from "@prisma/schema-engine-wasm/schema_engine_bg";
import { root } from "./run.js";

/** The schema's files as one text. */
export function readSchema() {
  const folder = join(root, "prisma");
  const files = readdirSync(folder).filter((file) => file.endsWith(".prisma"));
  return files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
}

/** The SQL that takes a database file to the schema, or undefined if it is there. Uses Prisma's wasm engine. */
export async function schemaDiff(databaseFile, schema) {
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg"));
  const binary = readFileSync(join(folder, "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(binary, { "./schema_engine_bg.js": wasm });
  wasm.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();

  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: `file:${databaseFile}` }));
  const engine = await wasm.SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
  const files = [{ path: "schema.prisma", content: schema }];
  const { stdout } = await engine.diff({
    from: { tag: "schemaDatasource", configDir: ".", files },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout.includes("empty migration") ? undefined : stdout;
}
