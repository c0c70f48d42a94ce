import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../common/errors.js";
import { PACKAGE_ROOT } from "../../common/package-root.js";
import { echo } from "../../common/text.js";
import { readSource } from "../read-yaml.js";
import type { Source } from "./source.js";
import { suggestion } from "./spelling.js";
import { isUrl, NOT_A_WORLDS } from "./tidy.js";

const BUNDLED = join(PACKAGE_ROOT, "worlds");

/** A file, and where it lies. An upload lies nowhere, so it has no neighbours to name. */
export interface Opened extends Source {
  path?: string;
}

const filesIn = (folder: string): string[] =>
  readdirSync(join(BUNDLED, folder))
    .filter((file) => file.endsWith(".yaml"))
    .sort();

export const worldNames = (): string[] => filesIn(".").map((file) => file.slice(0, -".yaml".length));

export const asWorldName = (asked: string): string =>
  asked
    .trim()
    .toLowerCase()
    .replace(/\.ya?ml$/, "");

export const isBundled = ({ path }: Opened): boolean => path !== undefined && isInside(BUNDLED, path);

export const openFile = (path: string, file = path): Opened => ({ ...readSource(path, file), path });

/** Messages name it without the operator's folders. */
const openBundled = (file: string): Opened => openFile(join(BUNDLED, file), `worlds/${file}`);

export const openWorld = (name: string): Opened => openBundled(`${name}.yaml`);

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

function beside(from: Opened, file: string): Opened | undefined {
  if (isUrl(file)) throw new UserError(NOT_A_WORLDS);
  if (!from.path) return undefined;
  const folder = dirname(from.path);
  const path = resolve(folder, file);
  const isFile = isInside(folder, path) && existsSync(path) && statSync(path).isFile();
  // A link could lead out of the folder too.
  if (!isInside(folder, path) || (isFile && !isInside(realpathSync(folder), realpathSync(path))))
    throw new UserError(`${echo(file)} is outside the world file's folder. Move it into that folder.`);
  return isFile ? openFile(path, join(dirname(from.file), file)) : undefined;
}

const slashed = (file: string): string => file.replaceAll("\\", "/").replace(/^\.\//, "");

/** A voice or a file of extras: one beside the world's file, or else a bundled one. */
export function openPart(from: Opened, folder: "voices" | "extras", asked: string): Opened {
  const file = slashed(asked);
  const own = beside(from, file);
  if (own) return own;
  const bundled = readdirSync(join(BUNDLED, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => `${folder}/${slashed(name)}`)
    .sort();
  if (bundled.includes(file)) return openBundled(file);
  const cause = from.path ? "there is no such file beside this one" : "an upload can name only the bundled files";
  throw new UserError(`${echo(asked)}: ${cause}. ${suggestion(file, bundled)}`);
}

/** A bare name is a bundled world. With its ending, a file beside this one comes first. */
export function openParent(from: Opened, asked: string): Opened {
  const own = /[./\\]/.test(asked) ? beside(from, slashed(asked)) : undefined;
  if (own) return own;
  if (worldNames().includes(asWorldName(asked))) return openWorld(asWorldName(asked));
  const others = from.path ? "A file beside this one needs its ending." : "An upload can extend only a bundled one.";
  throw new UserError(
    `there is no world called ${echo(asked)}. ${suggestion(asWorldName(asked), worldNames())} ${others}`,
  );
}
