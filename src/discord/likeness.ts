import { z } from "zod";
import { BOARD_MARK } from "../story/board.js";
import type { Post } from "../story/post.js";
import { renderCard, renderSpeech } from "./render.js";

export const Wording = z.object({
  content: z.string().default(""),
  embeds: z.array(z.object({ title: z.string().optional(), description: z.string().optional() })).default([]),
});

/** What stays the same of a post from one try to the next. */
export interface Likeness {
  /** The name on a webhook's line. It is empty for the bot's own messages. */
  speaker: string;
  words: string;
}

/** Discord may strip characters from what it stores. */
const loosely = (text: string): string => text.replace(/[\s\p{C}\p{Variation_Selector}]/gu, "");

/** A card's small print depends on whether its map or file went with it. */
const SMALL_PRINT = /^-# .*$/gm;

export function likenessOf({ content = "", embeds = [] }: z.input<typeof Wording>, speaker = ""): Likeness {
  const [{ title = "", description = "" } = {}] = embeds;
  // A board changes from moment to moment, and is still the same board.
  const card = title.startsWith(BOARD_MARK) ? BOARD_MARK : title + description.replace(SMALL_PRINT, "");
  return { speaker: loosely(speaker), words: loosely(embeds.length > 0 ? card : content) };
}

/** A line is said by a webhook or, failing that, by the bot. */
export function formsOf(post: Post): Likeness[] {
  if (post.kind === "card") return [likenessOf({ embeds: [renderCard(post)] })];
  return [likenessOf({ content: renderSpeech(post) }, post.speaker), likenessOf({ content: renderSpeech(post, true) })];
}
