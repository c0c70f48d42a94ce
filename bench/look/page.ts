import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { escape as escapeHtml } from "es-toolkit";
import { drawMessage, drawNotices, type View } from "./message.js";
import type { Seen } from "./witness.js";

// Discord's own typeface is not free. This one is close in shape and width.
function fontFace(style: string): string {
  const file = `@fontsource-variable/figtree/files/figtree-latin-wght-${style}.woff2`;
  const data = readFileSync(createRequire(import.meta.url).resolve(file), "base64");
  return `@font-face{font-family:Figtree;font-style:${style};font-weight:300 900;src:url(data:font/woff2;base64,${data})}`;
}

const sheet = (name: string): string => readFileSync(new URL(name, import.meta.url), "utf8");
const STYLE = fontFace("normal") + fontFace("italic") + sheet("chat.css") + sheet("parts.css");

export function column(title: string, posts: Seen[], view: View, { notices = true } = {}): string {
  const after = posts.map((post, i) => (notices ? drawNotices(post, posts[i + 1], view) : ""));
  const rows = posts.map((post, i) => {
    const previous = after[i - 1] ? undefined : posts[i - 1]?.message;
    return `<article>${drawMessage(post, view, previous)}${after[i]}</article>`;
  });
  return `<section><header>${escapeHtml(title)}</header>${rows.join("\n")}</section>`;
}

/** A whole page, which loads nothing from anywhere. */
export function page(caption: string, ...columns: string[]): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'">
<title>Castaways</title><style>${STYLE}</style>
<main>${columns.join("")}</main><footer>${escapeHtml(caption)}</footer></html>`;
}
