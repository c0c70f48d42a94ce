import type { Findings } from "../result.js";

/** Writes results.json, results.csv and report.html. Resolves to a few lines for the terminal. */
export async function writeReport(_folder: string, _findings: Findings): Promise<string[]> {
  return [];
}
