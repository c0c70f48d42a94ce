import { parentPort } from "node:worker_threads";
import { uniq } from "es-toolkit";
import { UserError } from "../../common/errors.js";
import { type Placed, WorldError } from "../../worlds/file/faults.js";
import { type Path, wordsIn } from "../../worlds/file/tree.js";
import { checkUpload, type Upload } from "../../worlds/upload.js";
import type { WorldFile } from "../../worlds/world.js";
import { vet } from "./vetting.js";

/** An upload that has passed. */
export interface Examined {
  world: WorldFile;
  /** All that its author wrote, for screening. */
  texts: string[];
  warnings: string[];
}

/** An error loses its class on the way between threads. */
export type Finding = Examined | { faults: Placed[] } | { refusal: string };

/** A map's rows are shown as a picture, so what they happen to spell is nobody's word. */
const isDrawn = (path: Path): boolean => /^(sizes\.\d+\.)?mechanics\.land\.map\b/.test(path.join("."));

function findingOf(upload: Upload): Finding {
  try {
    const checked = checkUpload(upload);
    const { world, own } = checked;
    const written = wordsIn(own).flatMap(([word, path]) => (isDrawn(path) ? [] : word));
    return { world, texts: uniq([upload.name, world.id, world.title, ...written]), warnings: vet(checked) };
  } catch (error) {
    if (error instanceof WorldError) return { faults: error.faults };
    if (error instanceof UserError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on("message", (upload: Upload) => parentPort?.postMessage(findingOf(upload)));
