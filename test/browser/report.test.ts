import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeReport } from "../../src/lab/report/index.js";
import { madeUp, withMarkup } from "../lab/report-findings.js";
import { launchBrowser } from "../support/browser.js";
import { tempFolder } from "../support/temp-folder.js";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const LONG = ["openrouter/meta-llama/llama-3.3-70b-instruct", "ollama/qwen3:0.6b", "scripted"];
const REPORTS = { "long names": madeUp({ seeds: 8, models: LONG }), "markup for names": withMarkup() };

test.each(Object.entries(REPORTS))("a report with %s fits a phone, and asks for nothing", async (_, findings) => {
  const folder = tempFolder();
  await writeReport(folder, findings);
  const url = pathToFileURL(join(folder, "report.html")).href;
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const noise: string[] = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("request", (request) => request.url() !== url && noise.push(request.url()));
  await page.goto(url);
  await page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true");

  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  // The policy lets the style sheet in only if its hash is right.
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(247, 243, 233)");
  expect(await page.locator("h1").textContent()).toBe(findings.title);
  expect(await page.getByRole("img", { name: /^Win rate\. .*n = \d+/ }).count()).toBeGreaterThan(0);
  const strays = await page.evaluate(`[...document.querySelectorAll("svg text")].filter((text) => {
    const [own, card] = [text, text.closest("figure")].map((part) => part.getBoundingClientRect());
    return own.left < card.left || own.right > card.right;
  }).map((text) => text.textContent)`);
  expect(strays).toEqual([]);
  expect(noise).toEqual([]);
});
