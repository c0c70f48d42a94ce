import type { APIEmbed } from "discord.js";
import { chunk, maxBy, sumBy } from "es-toolkit";
import { clip, counted, oneLine } from "../common/text.js";
import type { Card, SpeechPost } from "../story/post.js";
import { plain } from "./escape.js";

const KEYS_IN_A_LINE = 6;
const LIMITS = { content: 2000, description: 4096, title: 256, footer: 600, line: 900 };
const NOTICE_AUTHOR = "From the bot, not the game";
const COLOURS: Record<Card["tone"], number> = {
  recap: 0xd9c58b,
  headline: 0xf08c2e,
  info: 0x2e9bb5,
  notice: 0x8a63d2,
  error: 0xd64545,
};

interface Block {
  head: string[];
  lines: string[];
}

/** As many whole lines as fit. The longest block gives way, and says how many it left out. */
function fitBlocks(blocks: Block[], limit: number): string {
  const fitted = blocks.map(({ head, lines }) => ({ head, kept: [...lines], all: lines.length }));
  const text = (): string =>
    fitted
      .flatMap(({ head, kept, all }) => [
        ...head,
        ...kept,
        ...(kept.length < all ? [`… and ${counted(all - kept.length, "more line")}`] : []),
      ])
      .join("\n");
  while (text().length > limit) {
    const longest = maxBy(fitted, ({ kept }) => sumBy(kept, (line) => line.length + 1));
    if (longest?.kept.pop() === undefined) fitted.pop();
  }
  return text().trim();
}

/** `key` is small print for the picture. */
export function renderCard(
  { tone, title, lines, sections = [], footer, countdown }: Card,
  key: string[] = [],
): APIEmbed {
  const escaped = (line: string): string => plain(clip(line, LIMITS.line));
  const due = countdown ? [`⏳ ${plain(countdown.label)} <t:${countdown.at}:R>`] : [];
  const blocks = [
    { head: due, lines: lines.map((line) => (tone === "headline" ? `**${escaped(line)}**` : escaped(line))) },
    ...sections.map((section) => ({ head: ["", `**${plain(section.title)}**`], lines: section.lines.map(escaped) })),
    { head: [], lines: chunk(key, KEYS_IN_A_LINE).map((keys) => `-# ${escaped(keys.join(" · "))}`) },
  ];
  return {
    color: COLOURS[tone],
    // Nothing that happens in a game has an author, so no bluff can pass for the bot.
    author: tone === "notice" ? { name: NOTICE_AUTHOR } : undefined,
    title: title && clip(plain(title), LIMITS.title),
    description: fitBlocks(blocks, LIMITS.description) || undefined,
    // Footers show no markup, so escaping would only add backslashes.
    footer: footer ? { text: clip(oneLine(footer), LIMITS.footer) } : undefined,
  };
}

/** With `named`, the speaker's name leads the text, for when it cannot be the author's. */
export function renderSpeech({ speaker, text, deeds, by }: SpeechPost, named = false): string {
  const [first, ...more] = deeds;
  const small = [[by, first].filter(Boolean).join(" · "), ...more].filter(Boolean).map((line) => `-# ${plain(line)}`);
  const words = `${named ? `**${plain(speaker)}:** ` : ""}${plain(text)}`;
  return fitBlocks([{ head: [], lines: [words, ...small].filter(Boolean) }], LIMITS.content);
}
