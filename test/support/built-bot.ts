import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../src/common/package-root.js";
import { openDatabase } from "../../src/store/database.js";
import { startDiscord } from "./discord/index.js";
import { type ModelServerOptions, startModelServer } from "./model-server.js";
import { PATIENCE } from "./patience.js";
import { barePostgres, POSTGRES } from "./postgres.js";
import { tempFolder } from "./temp-folder.js";

export const MODEL_KEY = "sk-stand-in-0123456789abcdef";

function spawnBot(cwd: string, env: Record<string, string>) {
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, "dist/src/cli/main.js"), "bot"], { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, "close").then(([status]) => status as number | null);
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop("SIGKILL")));

  /** Resolves to the invite link. */
  const online = () =>
    new Promise<URL>((resolve, reject) => {
      const check = () => {
        const link = /(https:\S+)\s/.exec(output.stdout)?.[1];
        if (link) resolve(new URL(link));
      };
      child.stdout.on("data", check);
      check();
      void exited.then((status) => reject(new Error(`The bot exited with ${status}.\n${output.stderr}`)));
    });
  return { output, exited, stop, online };
}

/** Both stand-ins and a data folder, from which the built bot can be launched any number of times. */
export async function setUpBuiltBot(answer: ModelServerOptions["answer"]) {
  const folder = tempFolder();
  const saved = join(folder, "saved games");
  const postgres = POSTGRES && (await barePostgres());
  // The clock is frozen, so that a busy machine cannot break the three-second rule.
  const frozen = Date.now();
  const discord = await startDiscord({ now: () => frozen, timeoutMs: PATIENCE });
  const models = await startModelServer({ key: MODEL_KEY, answer });
  onTestFinished(async () => void (await Promise.all([discord.close(), models.close()])));
  const guild = discord.addGuild();

  return {
    discord,
    models,
    guild,
    channel: guild.addChannel(),
    host: guild.addMember("Hana", { manageServer: true }),

    launch: (settings: Record<string, string> = {}) =>
      spawnBot(folder, {
        CASTAWAYS_DATA: saved,
        ...(postgres && { DATABASE_URL: postgres.href }),
        CASTAWAYS_LOG: "debug",
        CASTAWAYS_MODELS: "openai/gpt-4o-mini,openai/gpt-4.1-nano",
        CASTAWAYS_MODEL_TIMEOUT: String(PATIENCE / 1000),
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        OPENAI_API_KEY: MODEL_KEY,
        OPENAI_BASE_URL: models.baseUrl,
        ...settings,
      }),

    async database() {
      const database = await openDatabase(postgres ?? saved);
      onTestFinished(() => database.close());
      return database;
    },
  };
}
