import { z } from "zod";

// Posts and replies are plain text in a structure. Whoever presents them adds the markup and escapes the text.

const Cell = z.object({ symbol: z.string(), icon: z.string(), colour: z.string() });
export type Cell = z.infer<typeof Cell>;

export const Chart = z.object({ rows: z.array(z.array(Cell)), legend: z.array(Cell.extend({ label: z.string() })) });
export type Chart = z.infer<typeof Chart>;

const Section = z.object({ title: z.string(), lines: z.array(z.string()) });
export type Section = z.infer<typeof Section>;

export const Card = z.object({
  kind: z.literal("card"),
  /** `notice` is the bot's own voice. Nothing in a game can take that look. */
  tone: z.enum(["recap", "headline", "info", "notice", "error"]),
  title: z.string().optional(),
  lines: z.array(z.string()),
  chart: Chart.optional(),
  sections: z.array(Section).optional(),
  footer: z.string().optional(),
  /** Set when it asks players to act. A recap always does. */
  cue: z.boolean().optional(),
});
export type Card = z.infer<typeof Card>;

export const SpeechPost = z.object({
  kind: z.literal("speech"),
  speaker: z.string(),
  text: z.string(),
  /** What the speaker did while saying it. */
  deeds: z.array(z.string()),
});
export type SpeechPost = z.infer<typeof SpeechPost>;

export const Post = z.discriminatedUnion("kind", [Card, SpeechPost]);
export type Post = z.infer<typeof Post>;

export const isCue = (post: Post): boolean => post.kind === "card" && (post.tone === "recap" || post.cue === true);

export function card(tone: Card["tone"], content: Omit<Card, "kind" | "tone">): Card {
  return { kind: "card", tone, ...content };
}

/** A short answer to whoever used a command. */
export function note(...lines: string[]): Card {
  return card("info", { lines });
}
