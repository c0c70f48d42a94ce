import { Console } from "node:console";
import { pipeline } from "node:stream/promises";
import { stackOf } from "../common/errors.js";
import { allOf } from "../common/text.js";
import { createEnv } from "../lab/library/env.js";
import { loadWorld, type WorldOptions } from "../lab/library/load.js";
import { replies } from "../lab/library/protocol.js";
import { listed, readGiven } from "./environment.js";
import { withoutSecrets } from "./secrets.js";
import { BUNDLED_TOOLS, loadTools } from "./tools.js";

export interface EnvCommandOptions extends WorldOptions {
  drive?: string[];
}

/** It reads one setting, so that no other can stop it. */
export async function runEnv(world: string | undefined, { drive, ...options }: EnvCommandOptions): Promise<void> {
  // What an operator's tool prints must not pass for a reply.
  globalThis.console = new Console(process.stderr);
  const own = listed(readGiven(process.env, ".env").CASTAWAYS_TOOLS);
  const tools = loadTools([...BUNDLED_TOOLS.map(({ name }) => name), ...own]);
  const env = createEnv(loadWorld(world, options), { drive, tools });
  if (process.stdin.isTTY)
    console.error(
      `You drive ${allOf(env.agents) || "nobody"}. Type {"op":"reset","seed":7} to begin, and Ctrl-D to end.`,
    );
  const report = (fault: unknown): void => console.error(withoutSecrets(stackOf(fault)));
  await pipeline(replies(env, process.stdin, report), process.stdout, { end: false });
}
