import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
export const SCRATCH_PREFIX = ".castaways-draft-";

/** A private temporary folder. It also goes if the process is cut short, as by Ctrl-C or a closed pipe. */
export function scratchFolder(parent = tmpdir()): { path: string; remove(): void } {
  const path = mkdtempSync(join(parent, SCRATCH_PREFIX));
  const remove = (): void => {
    process.off("exit", remove);
    for (const signal of SIGNALS) process.off(signal, removeAndStop);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  const removeAndStop = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  process.on("exit", remove);
  for (const signal of SIGNALS) process.on(signal, removeAndStop);
  return { path, remove };
}
