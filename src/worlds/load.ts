import { readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isPlainObject } from "es-toolkit";
import { describeIssues, messageOf, UserError } from "../common/errors.js";
import { PACKAGE_ROOT } from "../common/package-root.js";
import { echo, oneOf } from "../common/text.js";
import { createGame } from "../engine/turn.js";
import { extend } from "./extend.js";
import { withExtras } from "./extras.js";
import { readYaml } from "./read-yaml.js";
import { locate, withVoices } from "./voices.js";
import { castWorld, mostAgents, namesOf, rulesOf, WorldFile } from "./world.js";

export const DEFAULT_WORLD = "island";
const FOLDER = join(PACKAGE_ROOT, "worlds");
/** Each file's world as it last passed, so that its maps are not made again for every command. */
const tried = new Map<string, string>();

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

function readWorld(path: string, heirs: string[]): Record<string, unknown> {
  if (heirs.includes(realpathSync(path)))
    throw new UserError("extends: these files extend each other. Break the circle.");
  const content = readYaml(path);
  if (!isPlainObject(content)) throw new UserError("this holds no world. Start from a copy of worlds/island.yaml.");
  const { extends: base, ...own } = withExtras(withVoices(content, dirname(path), FOLDER), dirname(path), FOLDER);
  if (base === undefined) return own;
  const name = String(base);
  const parent = worldNames().includes(name) ? join(FOLDER, `${name}.yaml`) : locate(name, [dirname(path), FOLDER]);
  return extend(readWorld(parent, [...heirs, realpathSync(path)]), own);
}

function loadWorldFile(path: string): WorldFile {
  try {
    const parsed = WorldFile.safeParse(readWorld(path, []));
    if (!parsed.success) throw new UserError(describeIssues(parsed.error));
    const text = JSON.stringify(parsed.data);
    if (tried.get(path) !== text) tryEachSize(parsed.data);
    tried.set(path, text);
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
