import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../src/common/package-root.js";
import { readJournal } from "../../src/lab/experiment/journal.js";
import { openDatabase } from "../../src/store/database.js";
import { MODEL_KEY } from "./built-bot.js";
import { experimentFile } from "./experiments.js";
import { type ModelServerOptions, startModelServer } from "./model-server.js";
import { PATIENCE } from "./patience.js";
import { barePostgres, POSTGRES } from "./postgres.js";
import { playFromPrompt } from "./prompt-player.js";
import { tempFolder } from "./temp-folder.js";

/** A folder and a model's stand-in, in which the built program can be run any number of times. */
export async function setUpLab(answer: ModelServerOptions["answer"] = ({ text }) => playFromPrompt(text)) {
  const folder = tempFolder();
  const postgres = POSTGRES && (await barePostgres());
  const models = await startModelServer({ key: MODEL_KEY, answer });
  onTestFinished(() => models.close());

  function launch(args: string[], settings: Record<string, string> = {}) {
    const env = {
      ...(postgres && { DATABASE_URL: postgres.href }),
      CASTAWAYS_MODEL_TIMEOUT: String(PATIENCE / 1000),
      OPENAI_API_KEY: MODEL_KEY,
      OPENAI_BASE_URL: models.baseUrl,
      ...settings,
    };
    const child = spawn(process.execPath, [join(PACKAGE_ROOT, "dist/src/cli/main.js"), ...args], { cwd: folder, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
  }

  const start = (text: string, flags: string[] = [], settings: Record<string, string> = {}) =>
    launch(["experiment", experimentFile(text, folder), "--out", "out", ...flags], settings);

  return {
    folder,
    models,
    launch,
    start,
    run: (...args: Parameters<typeof start>) => start(...args).ended,
    has: (file: string) => existsSync(join(folder, file)),
    read: (file: string) => readFileSync(join(folder, "out", file), "utf8"),
    games: async () =>
      [...(await readJournal(join(folder, "out"))).results.values()].sort((a, b) => a.number - b.number),
    async database() {
      const database = await openDatabase(postgres ?? join(folder, "data"));
      onTestFinished(() => database.close());
      return database;
    },
  };
}
