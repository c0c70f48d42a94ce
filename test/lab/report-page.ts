import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect } from "vitest";
import { writeReport } from "../../src/lab/report/index.js";
import type { Findings } from "../../src/lab/result.js";
import { tempFolder } from "../support/temp-folder.js";

export async function reportOn(findings: Findings) {
  const folder = tempFolder();
  const lines = await writeReport(folder, findings);
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const { document } = parseHTML(read("report.html"));
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const text = (selector: string): string =>
    all(selector)
      .map(({ textContent }) => textContent)
      .join(" ");
  expect(read("report.html")).not.toMatch(/undefined|NaN|Infinity|\[object/);
  return { folder, lines, read, all, text };
}
