import { existsSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { isPlainObject } from "es-toolkit";
import { describeIssues, messageOf, UserError } from "../common/errors.js";
import { readYaml } from "./read-yaml.js";
import { Lines } from "./world.js";

/** Puts the lines themselves wherever the cast names a voice file, from the world's `folder` or else the `bundled` one. */
export function withVoices(world: Record<string, unknown>, folder: string, bundled: string): Record<string, unknown> {
  if (!Array.isArray(world.cast)) return world;
  const cast = world.cast.map((persona: unknown, seat) => {
    if (!isPlainObject(persona) || typeof persona.lines !== "string") return persona;
    try {
      return { ...persona, lines: readVoice(locate(persona.lines, [folder, bundled])) };
    } catch (error) {
      throw new UserError(`cast.${seat}.lines: ${persona.lines}: ${messageOf(error)}`, { cause: error });
    }
  });
  return { ...world, cast };
}

export function locate(file: string, folders: string[]): string {
  for (const folder of folders) {
    const path = resolve(folder, file.replaceAll("\\", "/"));
    keepInside(folder, path);
    if (!existsSync(path) || !statSync(path).isFile()) continue;
    // A link could lead out of the folder too.
    keepInside(realpathSync(folder), realpathSync(path));
    return path;
  }
  throw new UserError("there is no such file. Give its path from the world file's folder, such as voices/mara.yaml.");
}

function keepInside(folder: string, path: string): void {
  const way = relative(folder, path);
  if (isAbsolute(way) || way.split(sep)[0] === "..")
    throw new UserError("this is outside the world file's folder. Move it into that folder.");
}

function readVoice(path: string): Lines {
  const content = readYaml(path);
  if (!isPlainObject(content))
    throw new UserError("this holds no lines. Start from a copy of worlds/voices/mara.yaml.");
  const parsed = Lines.safeParse(content);
  if (!parsed.success) throw new UserError(describeIssues(parsed.error));
  return parsed.data;
}
