import type { Browser, Page } from "playwright-core";

export const WIDTHS = { desktop: 900, phone: 390 };
export const POSTER = { width: 1300, height: 900 };
/** Of the posts on a page. With its header and caption, a page is about 1,400 px high. */
const PAGE_HEIGHT = 1280;

async function open(browser: Browser, html: string, viewport: typeof POSTER): Promise<Page> {
  const tab = await browser.newPage({ viewport });
  await tab.setContent(html);
  await tab.evaluate("document.fonts.ready");
  return tab;
}

const heightsOf = (tab: Page, selector: string): Promise<number[]> =>
  tab.locator(selector).evaluateAll((found) => found.map((element) => element.offsetHeight));

/** Cuts between posts, never through one. */
function paginate(heights: number[], limit: number): { first: number; last: number }[] {
  const pages: { first: number; last: number; height: number }[] = [];
  for (const [index, height] of heights.entries()) {
    const current = pages.at(-1);
    if (current && current.height + height <= limit) {
      current.last = index;
      current.height += height;
    } else pages.push({ first: index, last: index, height });
  }
  return pages;
}

/** Writes `stem-01.png` and onwards, and gives how many. */
export async function shootPages(browser: Browser, html: string, width: number, stem: string): Promise<number> {
  const tab = await open(browser, html, { width, height: 100 });
  const pages = paginate(await heightsOf(tab, "article"), PAGE_HEIGHT);
  for (const [index, range] of pages.entries()) {
    await tab.locator("article").evaluateAll((rows, { first, last }) => {
      for (const [i, row] of rows.entries()) row.style.display = i < first || i > last ? "none" : "";
    }, range);
    await tab.screenshot({ path: `${stem}-${String(index + 1).padStart(2, "0")}.png`, fullPage: true });
  }
  await tab.close();
  return pages.length;
}

/** How many of the first column's posts the poster has room for. */
export async function roomOnPoster(browser: Browser, html: string): Promise<number> {
  const tab = await open(browser, html, POSTER);
  const [header = 0] = await heightsOf(tab, "header");
  const [footer = 0] = await heightsOf(tab, "footer");
  const [page] = paginate(await heightsOf(tab, "section:first-child article"), POSTER.height - header - footer - 8);
  await tab.close();
  return page ? page.last + 1 : 0;
}

export async function shootPoster(browser: Browser, html: string, path: string): Promise<void> {
  const tab = await open(browser, html, POSTER);
  const [footer = 0] = await heightsOf(tab, "footer");
  await tab.addStyleTag({ content: `main { min-height: ${POSTER.height - footer}px } section { padding: 0 }` });
  await tab.screenshot({ path, fullPage: true });
  await tab.close();
}
