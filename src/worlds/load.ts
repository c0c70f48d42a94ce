import { statSync } from "node:fs";
import { attempt } from "es-toolkit";
import { UserError } from "../common/errors.js";
import { echo, oneOf } from "../common/text.js";
import { type Checked, checkSource } from "./file/check.js";
import { asWorldName, type Opened, openFile, openWorld, worldNames } from "./file/shelf.js";
import { likeliest } from "./file/spelling.js";
import type { WorldFile } from "./world.js";

export { worldNames };

export const DEFAULT_WORLD = "island";

function openNamed(asked: string): Opened {
  const name = asWorldName(asked);
  if (worldNames().includes(name)) return openWorld(name);
  const meant = likeliest(name, worldNames());
  const hint = meant ? ` Did you mean "${meant}"?` : "";
  throw new UserError(`There is no world called ${echo(asked)}. Choose ${oneOf(worldNames())}.${hint}`);
}

/** Never takes a path, so that a host cannot make the bot open its operator's files. */
export const loadNamedWorld = (asked: string = DEFAULT_WORLD): WorldFile => checkSource(openNamed(asked)).world;

export function checkWorld(pathOrName: string = DEFAULT_WORLD): Checked {
  if (attempt(() => statSync(pathOrName).isFile())[1]) return checkSource(openFile(pathOrName));
  if (/[./\\]/.test(pathOrName) && !worldNames().includes(asWorldName(pathOrName)))
    throw new UserError(`There is no file at ${pathOrName}. Check the path, or name ${oneOf(worldNames())}.`);
  return checkSource(openNamed(pathOrName));
}

export const loadWorld = (pathOrName?: string): WorldFile => checkWorld(pathOrName).world;
