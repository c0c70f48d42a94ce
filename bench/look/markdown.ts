import { parse } from "discord-markdown-parser";
import { escape as escapeHtml } from "es-toolkit";

type Node = ReturnType<typeof parse>[number];

/** What a message does not hold, and Discord's client fills in. */
export interface Reader {
  now: number;
  nameOf(id: string): string | undefined;
}

const TAGS: Record<string, string> = {
  strong: "strong",
  em: "em",
  underline: "u",
  strikethrough: "s",
  inlineCode: "code",
  codeBlock: "pre",
  blockQuote: "blockquote",
  subtext: "small",
  spoiler: "mark",
  url: "a",
  autolink: "a",
  link: "a",
};
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export const clockTime = (at: number): string =>
  new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short", timeZone: "UTC" });

function timestamp(at: number, format: string | undefined, now: number): string {
  if (format === "t") return clockTime(at);
  if (format !== "R") return `${new Date(at).toLocaleDateString("en-GB", { timeZone: "UTC" })} ${clockTime(at)}`;
  const seconds = (at - now) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat("en").format(Math.round(seconds / size), unit);
}

function draw(node: Node, reader: Reader): string {
  const { type, content = "" } = node;
  const inner = Array.isArray(content) ? content.map((child) => draw(child, reader)).join("") : escapeHtml(content);
  const mention = (text: string): string => `<span class="mention">${escapeHtml(text)}</span>`;
  if (type === "br" || type === "newline") return "\n";
  if (type === "twemoji") return escapeHtml(node.name);
  if (type === "timestamp") return `<time>${timestamp(node.timestamp * 1000, node.format, reader.now)}</time>`;
  if (type === "user" || type === "role") return mention(`@${reader.nameOf(node.id) ?? `unknown-${type}`}`);
  if (type === "channel") return mention(`# ${reader.nameOf(node.id) ?? "unknown"}`);
  if (type === "everyone" || type === "here") return mention(`@${type}`);
  if (type === "slashCommand") return mention(`/${node.fullName}`);
  const tag = type === "heading" ? `h${node.level}` : TAGS[type];
  return tag ? `<${tag}>${inner}</${tag}>` : inner;
}

/** Discord's markup as HTML, for an element that keeps line breaks. */
export function markdown(text: string, reader: Reader): string {
  return parse(text, "extended")
    .map((node) => draw(node, reader))
    .join("");
}
