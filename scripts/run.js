import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a program in the project's folder, and exits if it fails. Its output goes to standard error. */
export function run(program, args, options = {}) {
  const { status } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}
