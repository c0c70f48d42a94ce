import { join } from "node:path";
import { camelCase, mapValues, maxBy, once, pickBy } from "es-toolkit";
import { z } from "zod";
import { PACKAGE_ROOT } from "../common/package-root.js";
import { Chance } from "../engine/chance.js";
import { fold } from "./file/spelling.js";
import { readYaml } from "./read-yaml.js";
import { Lines } from "./world.js";

const Saying = z.string().trim().min(1).max(160).optional();

/** What makes one speaker of a manner unlike the next. */
export const Sayings = z.strictObject({ arrive: Saying, work: Saying, yes: Saying, no: Saying, pitch: Saying });
export type Sayings = z.infer<typeof Sayings>;

const Manners = z.record(z.string(), z.strictObject({ suits: z.array(z.string()), lines: Lines }));
const manners = once(() => Manners.parse(readYaml(join(PACKAGE_ROOT, "worlds", "extras", "manners.yaml"))));
const SLOT = /<(yes|no|pitch)>/;

export const mannerNames = (): string[] => Object.keys(manners());

const cues = once(() => Object.values(manners()).flatMap(({ lines }) => Object.keys(lines)));

/** A situation's name as minds know it, from one written in capitals. */
export function cueNamed(written: string): string {
  if (/^[a-z][a-zA-Z]*$/.test(written)) return written;
  return cues().find((cue) => fold(cue) === fold(written)) ?? camelCase(written);
}

/** The manner that a description hints at most. With no hint, the name decides, so that it stays the same. */
export function mannerFor(name: string, description: string): string {
  const hints = (manner: string): number =>
    manners()[manner]?.suits.filter((word) => description.toLowerCase().includes(word)).length ?? 0;
  return maxBy(Chance.from("manner", name).shuffle(mannerNames()), hints) ?? "";
}

export function linesIn(manner: string, says: Sayings): Lines {
  const personal = (line: string): string[] => {
    const slot = SLOT.exec(line)?.[1] as keyof Sayings | undefined;
    const saying = slot && says[slot];
    if (!slot) return [line];
    return saying ? [line.replace(SLOT, () => saying)] : [];
  };
  const lines = mapValues(manners()[manner]?.lines ?? {}, (all) => all.flatMap(personal));
  if (says.arrive) lines.arrive = [says.arrive];
  if (says.work) lines.gather = [says.work, ...(lines.gather ?? [])];
  return pickBy(lines, ({ length }) => length > 0) as Lines;
}
