import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { attempt } from "es-toolkit";
import { messageOf, UserError } from "../common/errors.js";
import { echo, oneOf, sameWord } from "../common/text.js";
import { forecast } from "../minds/tools/forecast.js";
import { route } from "../minds/tools/route.js";
import { checkTools } from "../minds/tools/toolbox.js";
import type { Tool } from "../models/tool.js";

export const BUNDLED_TOOLS = [route, forecast];

/** `require` takes ES modules too, and lets the wiring stay synchronous. */
function exportsOf(file: string): Record<string, unknown> {
  try {
    return createRequire(import.meta.url)(file);
  } catch (error) {
    const waits = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_REQUIRE_ASYNC_MODULE";
    const reason = waits ? "it has a top-level await. Move that into the tool's run." : messageOf(error).split("\n")[0];
    throw new UserError(`${file} could not be loaded: ${reason}`);
  }
}

function toolsIn(entry: string): unknown[] {
  const bundled = BUNDLED_TOOLS.find(({ name }) => sameWord(name, entry));
  if (bundled) return [bundled];
  const file = resolve(entry);
  if (!attempt(() => statSync(file).isFile())[1]) {
    const choices = oneOf([...BUNDLED_TOOLS.map(({ name }) => name), "the path of a JavaScript module"]);
    throw new UserError(`${echo(entry)} is no tool, and there is no file at ${file}. Name ${choices}.`);
  }
  const tools = [exportsOf(file)?.default ?? []].flat();
  if (tools.length === 0)
    throw new UserError(`${file} has no tools. Make its default export a tool, or a list of them.`);
  return tools;
}

/** This runs the operator's code, so its entries come from the settings and from nowhere else. */
export function loadTools(entries: string[]): Tool[] {
  try {
    return checkTools(entries.flatMap(toolsIn));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`CASTAWAYS_TOOLS: ${error.message}`) : error;
  }
}
