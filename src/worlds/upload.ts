import { z } from "zod";
import { clip, oneLine } from "../common/text.js";
import { type Checked, checkSource } from "./file/check.js";
import { type Fault, WorldError } from "./file/faults.js";
import { tooLarge, UPLOAD_LIMITS } from "./file/limits.js";
import { parseSource } from "./file/source.js";
import { decode } from "./file/text.js";
import { companyOf, type WorldFile } from "./world.js";

/** So that an upload cannot take over a bundled world's seasons, cast or tables. */
const PREFIX = "upload-";

export const isUploaded = (worldId: string): boolean => worldId.startsWith(PREFIX);

/** A host's world file, as a schedule keeps it. */
export const Upload = z.object({ name: z.string(), text: z.string() });
export type Upload = z.infer<typeof Upload>;

export function uploadOf(filename: string, bytes: Uint8Array): Upload {
  const name = clip(oneLine(filename), 60);
  if (bytes.length > UPLOAD_LIMITS.bytes)
    throw new WorldError([{ file: name, path: [], message: tooLarge(UPLOAD_LIMITS.bytes) }]);
  return { name, text: decode(name, bytes) };
}

function crowding(world: WorldFile): Fault[] {
  const most = UPLOAD_LIMITS.characters;
  const counts: [Fault["path"], number][] = [
    [["cast"], companyOf(world).length],
    [["limits", "capacity"], world.limits.capacity],
    ...world.sizes.map(({ capacity = 0 }, at): [Fault["path"], number] => [["sizes", at, "capacity"], capacity]),
  ];
  return counts
    .filter(([, count]) => count > most)
    .map(([path, count]) => ({ path, message: `comes to ${count}, and an upload can have ${most}. Use fewer.` }));
}

/** It has no folder, so the only files that it can name are the bundled ones. */
export function checkUpload({ name, text }: Upload): Checked {
  const checked = checkSource(parseSource(name, text), crowding);
  const { id } = checked.world;
  return { ...checked, world: { ...checked.world, id: isUploaded(id) ? id : `${PREFIX}${id}`.slice(0, 32) } };
}
