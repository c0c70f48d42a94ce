import { writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { vet } from "../../src/games/running/vetting.js";
import { checkWorld, loadWorld } from "../../src/worlds/load.js";
import { tempFolder } from "../support/temp-folder.js";

/** Saves files in a new folder, and gives the path of the first. */
export function saved(contents: string | Buffer, others: Record<string, string> = {}, name = "mine.yaml"): string {
  const folder = tempFolder();
  for (const [file, text] of Object.entries({ ...others, [name]: contents })) writeFileSync(join(folder, file), text);
  return join(folder, name);
}

export const load = (...files: Parameters<typeof saved>) => loadWorld(saved(...files));

/** What `check` says of a file, faults or warnings, without its folder. */
export function said(...files: Parameters<typeof saved>): string {
  const path = saved(...files);
  const short = (text: string) => text.replaceAll(join(path, "..") + sep, "");
  try {
    return short(vet(checkWorld(path)).join("\n"));
  } catch (error) {
    if (error.name !== "UserError") throw error;
    return short(error.message);
  }
}

/** A file that changes the island's mechanics. They begin on line 3. */
export const changing = (...lines: string[]) =>
  ["extends: island", "mechanics:", ...lines.map((line) => `  ${line}`)].join("\n");
