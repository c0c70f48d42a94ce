import { chunk } from "es-toolkit";
import { z } from "zod";
import { UserError } from "../../src/common/errors.js";
import { examine } from "../../src/games/running/examiner.js";
import { UPLOAD_LIMITS } from "../../src/worlds/file/limits.js";
import { type Upload, uploadOf } from "../../src/worlds/upload.js";
import type { WorldFile } from "../../src/worlds/world.js";
import type { Context, Option } from "../command.js";

const MOST_WARNINGS = 5;
/** The moderation service gets one request, of this many texts at most. */
const MOST_SCREENED = 30;

/** A file sent with a command. Nothing is fetched until the command has passed its checks and reads it. */
export class Attached {
  constructor(
    readonly name: string,
    readonly read: (mostBytes: number) => Promise<Uint8Array>,
  ) {}
}

export const fileOption: Option<Attached | undefined> = {
  type: "file",
  description: `A world file of your own: YAML or JSON, up to ${UPLOAD_LIMITS.bytes / 1024} KB`,
  required: false,
  schema: z.instanceof(Attached, { error: "must be attached in Discord; in a terminal, use play FILE" }).optional(),
};

export interface Admitted {
  upload: Upload;
  world: WorldFile;
  /** For the host's reply. */
  warnings: string[];
}

/** Fetches, checks and screens the world that a host has attached, if they have. */
export async function admitUpload(
  { games, place }: Context,
  { file, world: named }: { file?: Attached; world?: string },
): Promise<Admitted | undefined> {
  if (!file) return undefined;
  if (named) throw new UserError('Give "world" or "file", not both. A file builds on a world with "extends".');
  const upload = uploadOf(file.name, await file.read(UPLOAD_LIMITS.bytes));
  const { world, texts, warnings } = await examine(upload);
  const batches = chunk(texts, Math.ceil(texts.length / MOST_SCREENED)).map((batch) => batch.join(" . "));
  await games.screening.admit(place.serverId, batches);
  return {
    upload,
    world,
    warnings: warnings.slice(0, MOST_WARNINGS).map((warning) => `⚠️ ${warning}`),
  };
}
