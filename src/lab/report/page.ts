import { createHash } from "node:crypto";
import { compact } from "es-toolkit";
import type { Analysis } from "../analysis/types.js";
import { amount, many } from "./format.js";
import { headlinesOf } from "./headlines.js";
import { html, Markup } from "./markup.js";
import { noticesOf } from "./notices.js";
import { best } from "./sections/best.js";
import { conditions } from "./sections/conditions.js";
import { levels, words } from "./sections/conduct.js";
import { delivery } from "./sections/delivery.js";
import { emergence } from "./sections/emergence.js";
import { forge } from "./sections/forge.js";
import { method } from "./sections/method.js";
import { personality } from "./sections/personality.js";
import { why } from "./sections/why.js";
import { STYLE } from "./style.js";

const SECTIONS = [best, delivery, forge, words, conditions, personality, levels, emergence, why, method];
const POLICY = `default-src 'none'; style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'; img-src data:; base-uri 'none'; form-action 'none'`;

/** The whole of report.html. It is made from the analysis alone, so more games do not make it longer. */
export function pageOf(analysis: Analysis): string {
  const { title, about, world, finished, seeds, spentUsd } = analysis;
  const sections = compact(SECTIONS.map((section) => section(analysis)));
  const size = compact([
    world,
    many(finished, "game"),
    many(seeds, "seed"),
    analysis.conditions.length > 1 && many(analysis.conditions.length, "condition"),
    spentUsd > 0 && `${amount(spentUsd, "dollars")} spent`,
  ]);
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}: the report</title>
<style>${new Markup(STYLE)}</style></head><body>
<header><p class="kicker">Castaways lab · ${size.join(" · ")}</p><h1>${title}</h1>
${about && html`<p class="about">${about}</p>`}
${noticesOf(analysis).map((notice) => html`<p class="notice" role="note"><b>${notice.title}</b> ${notice.text}</p>`)}
</header><main>
<section id="found"><h2>What was found</h2><ul>${headlinesOf(analysis).map((line) => html`<li>${line}</li>`)}</ul>
<p class="aside">Ranges in brackets, and the lines and bands in charts, are 95% intervals. One with + or − is the interval of a change. After ± comes a standard deviation. Unless a section says otherwise, n counts seats, or games for a measure of the whole game.</p></section>
<nav aria-label="Contents">${sections.map(({ id, name }) => html`<a href="#${id}">${name}</a>`)}</nav>
${sections.map(({ id, question, body }) => html`<section id="${id}"><h2>${question}</h2>${body}</section>\n`)}
</main><footer>Beside this page, results.csv has a row for each agent in each game, and results.json has every figure.</footer>
</body></html>
`.source;
}
