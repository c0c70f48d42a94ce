import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import pRetry from "p-retry";
import { UserError } from "../../src/common/errors.js";

const run = promisify(execFile);
const PACKAGE = "ollama=0.24.*=cpu*";

async function install(cache: string): Promise<string> {
  const program = join(cache, "ollama", "bin", "ollama");
  if (existsSync(program)) return program;
  console.error("Installing Ollama from conda-forge.");
  try {
    await run("micromamba", ["create", "-y", "-q", "-p", join(cache, "ollama"), "-c", "conda-forge", PACKAGE]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new UserError("micromamba is not on the PATH. Install it (see mamba.readthedocs.io), and try again.");
  }
  return program;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A private Ollama server on loopback, which keeps all its files in the cache folder. */
export class Ollama {
  private constructor(
    private readonly program: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly server: ChildProcess,
  ) {}

  /** With a slot for each agent, each one's unchanging start of the prompt stays in the cache. */
  static async start(cache: string, slots: number): Promise<Ollama> {
    mkdirSync(cache, { recursive: true });
    const program = await install(cache);
    const env = {
      ...process.env,
      HOME: cache,
      OLLAMA_HOST: `127.0.0.1:${await freePort()}`,
      OLLAMA_MODELS: join(cache, "models"),
      OLLAMA_NO_CLOUD: "1",
      OLLAMA_NUM_PARALLEL: String(slots),
    };
    const log = openSync(join(cache, "ollama.log"), "w");
    const ollama = new Ollama(program, env, spawn(program, ["serve"], { env, stdio: ["ignore", log, log] }));
    process.once("exit", () => ollama.stop());
    await pRetry(() => ollama.command("list"), { retries: 60, factor: 1, minTimeout: 500 });
    return ollama;
  }

  get baseUrl(): string {
    return `http://${this.env.OLLAMA_HOST}/v1`;
  }

  async command(...args: string[]): Promise<string> {
    return (await run(this.program, args, { env: this.env, maxBuffer: 2 ** 28 })).stdout;
  }

  stop(): void {
    this.server.kill();
  }
}
