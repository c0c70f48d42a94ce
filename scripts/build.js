import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundlePage } from "./bundle-page.js";
import { root, run } from "./run.js";

// `generate` never runs Prisma's native engine. Naming any program as that engine stops it being downloaded.
const env = { ...process.env, CHECKPOINT_DISABLE: "1", PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };

rmSync(join(root, "dist"), { recursive: true, force: true });
run(process.execPath, ["node_modules/prisma/build/index.js", "generate", "--schema", "prisma", "--no-hints"], { env });
run(process.execPath, ["node_modules/typescript/bin/tsc"]);
bundlePage();
chmodSync(join(root, "dist/src/cli/main.js"), 0o755);
writeFileSync(join(root, "dist/.built"), "");
