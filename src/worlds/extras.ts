import { z } from "zod";
import { describeIssues, messageOf, UserError } from "../common/errors.js";
import { linesIn, mannerNames, Sayings } from "./manners.js";
import { readYaml } from "./read-yaml.js";
import { locate } from "./voices.js";
import { Persona } from "./world.js";

function readExtras(path: string): Persona[] {
  const Extra = Persona.omit({ lines: true }).extend({ manner: z.enum(mannerNames()), says: Sayings.default({}) });
  const parsed = z.array(Extra).safeParse(readYaml(path));
  if (!parsed.success) throw new UserError(describeIssues(parsed.error));
  return parsed.data.map(({ manner, says, ...persona }) => ({ ...persona, lines: linesIn(manner, says) }));
}

/** Puts the extras themselves where the world names a file of them, from its `folder` or else the `bundled` one. */
export function withExtras(world: Record<string, unknown>, folder: string, bundled: string): Record<string, unknown> {
  if (typeof world.extras !== "string") return world;
  try {
    return { ...world, extras: readExtras(locate(world.extras, [folder, bundled])) };
  } catch (error) {
    throw new UserError(`extras: ${world.extras}: ${messageOf(error)}`, { cause: error });
  }
}
