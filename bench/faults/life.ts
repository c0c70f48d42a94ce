import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join, resolve } from "node:path";

const CLI = resolve(import.meta.dirname, "../../dist/src/cli/main.js");

/** One life of the built bot, or of a worker. */
export class Life {
  readonly #child: ChildProcess;
  readonly exited: Promise<number | null>;
  /** Rejects if it exits first. */
  readonly online: Promise<void>;

  constructor(command: "bot" | "worker", folder: string, env: Record<string, string>) {
    const log = openSync(join(folder, `${command}.log`), "a");
    const child = spawn(process.execPath, [CLI, command], { cwd: folder, env, stdio: ["ignore", "pipe", log] });
    closeSync(log);
    this.#child = child;
    this.exited = once(child, "close").then(([status]) => status);
    this.online = new Promise((resolve, reject) => {
      child.stdout?.on("data", (text) => String(text).includes("is online") && resolve());
      void this.exited.then((status) => reject(new Error(`The ${command} exited with ${status}.`)));
    });
    this.online.catch(() => {});
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  signal(signal: "SIGSTOP" | "SIGCONT"): void {
    this.#child.kill(signal);
  }

  stop(signal: "SIGKILL" | "SIGTERM"): Promise<number | null> {
    this.#child.kill(signal);
    return this.exited;
  }
}

/** Resolves to what `replay --verify` found wrong, if anything. */
export function verify(folder: string, env: Record<string, string>, gameId: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, "replay", gameId, "--verify"], { cwd: folder, env }, (error, _, stderr) =>
      resolve(error ? `Game ${gameId} does not verify: ${stderr.trim()}` : undefined),
    );
  });
}
