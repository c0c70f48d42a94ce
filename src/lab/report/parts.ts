import { compact } from "es-toolkit";
import { type Content, html, type Markup } from "./markup.js";

export interface Section {
  id: string;
  /** For the list of contents. */
  name: string;
  question: string;
  body: Content;
}

export const lead = (text: Content): Markup => html`<p class="lead">${text}</p>`;
export const aside = (text: Content): Markup => html`<p class="aside">${text}</p>`;

export const fold = (title: string, body: Content): Markup =>
  html`<details><summary>${title}</summary>${body}</details>`;

export const panel = (title: string, note: Content, chart: Markup): Markup =>
  html`<figure><figcaption><b>${title}</b><span>${note}</span></figcaption>${chart}</figure>`;

export function panels(list: (Markup | false | null | undefined)[]): Content {
  return list.some(Boolean) && html`<div class="panels">${compact(list)}</div>`;
}

/** A cell with its small print. */
export const stacked = (main: Content, small: Content): Markup =>
  html`${main}${small ? html`<small>${small}</small>` : null}`;

/** Each row begins with its heading. A wide table scrolls by itself, from the keyboard too. */
export function table(name: string, head: Content[], rows: Content[][]): Markup {
  const body = rows.map(
    ([first, ...cells]) => html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  const top = html`<tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr>`;
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${name}"><table><thead>${top}</thead><tbody>${body}</tbody></table></div>`;
}
