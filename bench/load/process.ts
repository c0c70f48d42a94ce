import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const CLI = resolve(import.meta.dirname, "../../dist/src/cli/main.js");
/** Linux reports CPU time in hundredths of a second. */
const TICK_MS = 10;

export interface Usage {
  cpuMs: number;
  /** The part that the event loop's thread took. */
  mainThreadMs: number;
  megabytes: number;
  peakMegabytes: number;
}

export interface Launch {
  folder: string;
  env: Record<string, string>;
  nodeFlags: string[];
}

function cpuMsIn(statFile: string): number {
  const fields = readFileSync(statFile, "utf8").split(") ")[1]?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

/** A subcommand of the built program, measured from outside, through /proc. */
export class Measured {
  readonly #child: ChildProcess;
  readonly exited: Promise<unknown>;
  /** Resolves once it has printed `readyWords`, and rejects if it exits first. */
  readonly ready: Promise<void>;

  constructor(subcommand: string, readyWords: string, { folder, env, nodeFlags }: Launch) {
    const log = openSync(join(folder, "bot.log"), "a");
    const args = [...nodeFlags, CLI, subcommand];
    const child = spawn(process.execPath, args, { cwd: folder, env, stdio: ["ignore", "pipe", log] });
    closeSync(log);
    this.#child = child;
    this.exited = once(child, "close");
    this.ready = new Promise((resolve, reject) => {
      child.stdout?.on("data", (text) => String(text).includes(readyWords) && resolve());
      void this.exited.then(() => reject(new Error(`The ${subcommand} exited. See ${join(folder, "bot.log")}.`)));
    });
  }

  usage(): Usage {
    const { pid, exitCode, signalCode } = this.#child;
    if ((exitCode ?? signalCode) !== null) throw new Error(`A process ended with ${exitCode ?? signalCode}.`);
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    const megabytes = (name: string): number =>
      (Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
    return {
      cpuMs: cpuMsIn(`/proc/${pid}/stat`),
      mainThreadMs: cpuMsIn(`/proc/${pid}/task/${pid}/stat`),
      megabytes: megabytes("VmRSS"),
      peakMegabytes: megabytes("VmHWM"),
    };
  }

  async stop(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    this.#child.kill(signal);
    await this.exited;
  }
}
