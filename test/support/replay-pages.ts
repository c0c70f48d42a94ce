import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "./browser.js";
import { tempFolder } from "./temp-folder.js";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

/** One browser for a file of tests. */
export function pagesInChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** Opens a page from a file. The test fails if it asks for anything else, logs anything or throws. */
  return async function open(html: string, options: BrowserContextOptions = {}): Promise<Page> {
    const file = join(tempFolder(), "replay.html");
    writeFileSync(file, html);
    const url = pathToFileURL(file).href;
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", ...options });
    const faults: string[] = [];
    page.on("request", (request) => request.url() !== url && faults.push(request.url()));
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.clock.install();
    await page.goto(url);
    return page;
  };
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first().click();
export const slide = (page: Page, turn: number) => page.getByRole("slider").fill(String(turn));
export const heading = (page: Page) => page.locator("#turn").innerText();
export const textOf = (page: Page, selector = "body") => page.locator(selector).innerText();
export const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
