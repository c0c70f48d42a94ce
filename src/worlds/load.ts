import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isPlainObject } from "es-toolkit";
import { describeIssues, messageOf, UserError } from "../common/errors.js";
import { PACKAGE_ROOT } from "../common/package-root.js";
import { echo, oneOf } from "../common/text.js";
import { createGame } from "../engine/turn.js";
import { withExtras } from "./extras.js";
import { readYaml } from "./read-yaml.js";
import { withVoices } from "./voices.js";
import { castWorld, mostAgents, namesOf, rulesOf, WorldFile } from "./world.js";

export const DEFAULT_WORLD = "island";
const FOLDER = join(PACKAGE_ROOT, "worlds");

export function worldNames(): string[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => file.slice(0, -".yaml".length));
}

/** Never takes a path, so that a host cannot make the bot open its operator's files. */
export function loadNamedWorld(asked: string = DEFAULT_WORLD): WorldFile {
  const name = asked
    .trim()
    .toLowerCase()
    .replace(/\.ya?ml$/, "");
  if (!worldNames().includes(name)) {
    throw new UserError(`There is no world called ${echo(asked)}. Choose ${oneOf(worldNames())}.`);
  }
  return loadWorldFile(join(FOLDER, `${name}.yaml`));
}

export function loadWorld(pathOrName: string = DEFAULT_WORLD): WorldFile {
  if (statSync(pathOrName, { throwIfNoEntry: false })?.isFile()) return loadWorldFile(pathOrName);
  if (/[/\\]/.test(pathOrName))
    throw new UserError(`There is no file at ${pathOrName}. Check the path, or name ${oneOf(worldNames())}.`);
  return loadNamedWorld(pathOrName);
}

function loadWorldFile(path: string): WorldFile {
  try {
    const content = readYaml(path);
    if (!isPlainObject(content)) throw new UserError("this holds no world. Start from a copy of worlds/island.yaml.");
    const parsed = WorldFile.safeParse(withExtras(withVoices(content, dirname(path), FOLDER), dirname(path), FOLDER));
    if (!parsed.success) throw new UserError(describeIssues(parsed.error));
    tryEachSize(parsed.data);
    return parsed.data;
  } catch (error) {
    throw new UserError(`${path}: ${messageOf(error)}`, { cause: error });
  }
}

/** A mistake in one size should show now, not when a host first picks that many agents. */
function tryEachSize(file: WorldFile): void {
  for (const agents of new Set([file.agents, ...file.sizes.map(({ upTo }) => Math.min(upTo, mostAgents(file)))])) {
    const world = castWorld(file, { agents });
    createGame(rulesOf(world), 0, namesOf(world));
  }
}
