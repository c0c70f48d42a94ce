import type { APIEmbed } from "discord.js";
import { clip, oneLine } from "../common/text.js";
import type { Card, Chart, SpeechPost } from "../story/post.js";
import { plain } from "./escape.js";

const LIMITS = { content: 2000, description: 4096, title: 256, footer: 600, line: 900 };
const COLOURS: Record<Card["tone"], number> = {
  recap: 0xd9c58b,
  headline: 0xf08c2e,
  info: 0x2e9bb5,
  notice: 0x8a63d2,
  error: 0xd64545,
};
const REGIONAL_A = 0x1f1e6;

/** As many whole lines as fit, saying how many did not. */
function fitLines(lines: string[], limit: number): string {
  const kept = [...lines];
  const text = (): string =>
    [...kept, ...(kept.length < lines.length ? [`… and ${lines.length - kept.length} more lines`] : [])].join("\n");
  while (text().length > limit) kept.pop();
  return text();
}

function drawChart({ rows, legend }: Chart): string[] {
  // Without something between them, pairs of these letters turn into flags.
  const letters = rows.map((_, x) => String.fromCodePoint(REGIONAL_A + x)).join("\u200b");
  return [
    letters,
    ...rows.map((row, y) => `${row.map(({ icon }) => plain(icon)).join("")} ${y + 1}`),
    `-# ${legend.map(({ icon, label }) => plain(`${icon} ${label}`)).join(" · ")}`,
  ];
}

export function renderCard({ tone, title, lines, chart, sections = [], footer }: Card): APIEmbed {
  const escaped = (line: string): string => plain(clip(line, LIMITS.line));
  const body = [
    ...lines.map(escaped),
    // A map in every recap would bury the talk on a phone; /map has it.
    ...(chart && tone !== "recap" ? ["", ...drawChart(chart)] : []),
    ...sections.flatMap((section) => ["", `**${plain(section.title)}**`, ...section.lines.map(escaped)]),
  ];
  return {
    color: COLOURS[tone],
    title: title && clip(plain(title), LIMITS.title),
    description: fitLines(body, LIMITS.description).trim() || undefined,
    // Footers show no markup, so escaping would only add backslashes.
    footer: footer ? { text: clip(oneLine(footer), LIMITS.footer) } : undefined,
  };
}

/** With `named`, the speaker's name leads the text, for when it cannot be the author's. */
export function renderSpeech({ speaker, text, deeds }: SpeechPost, named = false): string {
  return fitLines(
    [`${named ? `**${plain(speaker)}:** ` : ""}${plain(text)}`, ...deeds.map((deed) => `-# ${plain(deed)}`)].filter(
      Boolean,
    ),
    LIMITS.content,
  );
}
