import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readExperiment } from "../../src/lab/experiment/plan.js";
import { tempFolder } from "./temp-folder.js";

export const LEAST = "world: island\nseeds: [1, 2, 3]\nmodels: [scripted]\n";

export function experimentFile(text: string | Buffer, folder = tempFolder()): string {
  const path = join(folder, "trial.yaml");
  writeFileSync(path, text);
  return path;
}

export const experimentOf = (text: string | Buffer) => readExperiment(experimentFile(text));
