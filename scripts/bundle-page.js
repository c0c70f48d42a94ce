import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./run.js";

/** Makes dist/replay/page.js and page.css, which go whole into every replay. */
export function bundlePage() {
  const licence = readFileSync(join(root, "node_modules/preact/LICENSE"), "utf8").replace(/\s+/g, " ");
  buildSync({
    absWorkingDir: root,
    entryPoints: ["src/story/replay/browser/page.tsx"],
    outdir: "dist/replay",
    bundle: true,
    minify: true,
    target: ["es2022", "safari16"],
    banner: { js: `/* Includes Preact. ${licence}*/` },
  });
}
