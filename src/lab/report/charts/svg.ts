import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { html, Markup, tame } from "../markup.js";

/** A phone shows a chart at about this size, and a wide page sets several side by side. */
export const WIDTH = 320;
export const INK = "#22303c";
export const SOFT = "#586672";
export const RULE = "#ddd6c6";

/** After Okabe and Ito. Every mark is also labelled, so colour never stands alone. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#b8649a", "#b87f00", "#3f9bd1", "#22303c"];
export const colourAt = (place: number): string => COLOURS[Math.max(0, place) % COLOURS.length] ?? INK;

/** Cuts from the middle, since models' names tend to differ at the end. */
export function shorten(text: string, most: number): string {
  const letters = [...tame(text)];
  if (letters.length <= most) return letters.join("");
  const head = Math.floor((most - 1) / 3);
  return [...letters.slice(0, head), "…", ...letters.slice(head + 1 - most)].join("");
}

/** `alternative` says in words what the chart shows. */
export function draw(alternative: string, options: PlotOptions): Markup {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const svg = plot({ width: WIDTH, ...options, document, figure: false });
  // The page's policy allows its one style sheet.
  svg.querySelector("style")?.remove();
  for (const name of ["class", "font-family", "font-size"]) svg.removeAttribute(name);
  svg.setAttribute("aria-hidden", "true");
  return html`<div class="chart" role="img" aria-label="${alternative}">${new Markup(svg.outerHTML)}</div>`;
}
