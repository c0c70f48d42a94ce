import { renderCard, renderSpeech } from "../../src/discord/render.js";
import { BOARD_MARK } from "../../src/story/board.js";
import type { Post } from "../../src/story/post.js";
import type { Channel, Message } from "../../test/support/discord/index.js";

/** A channel or a thread: what should be in it, and what is. */
export interface Stream {
  name: string;
  expected: string[];
  actual: string[];
}

type Embed = { title?: string | null; description?: string | null; footer?: { text: string } | null };

const THREAD_NAMES = { log: "Log", backstage: "Backstage" };
const cardText = ({ title, description, footer }: Embed): string => [title, description, footer?.text].join("\n");

const due = (post: Post): string =>
  post.kind === "card" ? cardText(renderCard(post)) : `${post.speaker}: ${renderSpeech(post)}`;

const shown = ({ embeds: [embed], author, content }: Message): string =>
  embed ? cardText(embed) : `${author}: ${content}`;

export const isBoard = ({ text }: Message): boolean => text.startsWith(BOARD_MARK);

/** `games` are the channel's, oldest first, each with all that it put in the outbox. */
export function streamsOf(channel: Channel, games: { id: string; posts: Post[] }[]): Stream[] {
  const streams = new Map<string, Stream>();
  const stream = (name: string): Stream => {
    const found = streams.get(name) ?? { name, expected: [], actual: [] };
    streams.set(name, found);
    return found;
  };
  for (const { id, posts } of games) {
    for (const post of posts) {
      const thread = post.kind === "card" && post.thread;
      stream(thread ? `${THREAD_NAMES[thread]} of game ${id.slice(0, 6)}` : channel.name).expected.push(due(post));
    }
  }
  stream(channel.name).actual = channel.messages.filter((message) => !isBoard(message)).map(shown);
  for (const [index, { name, messages }] of channel.threads.entries()) {
    const plain = name.replace(/^\S+ /, "");
    const again = channel.threads.slice(0, index).some((earlier) => earlier.name === name);
    stream(again ? `A second ${plain}` : plain).actual = again ? ["a thread too many"] : messages.map(shown);
  }
  return [...streams.values()];
}

/** Where it first departs from what it should be, if it does. */
export function flawIn({ name, expected, actual }: Stream): string | undefined {
  const length = Math.max(expected.length, actual.length);
  const at = Array.from({ length }, (_, index) => index).find((index) => expected[index] !== actual[index]);
  if (at === undefined) return undefined;
  const quoted = (text: string | undefined): string => JSON.stringify(text?.slice(0, 120) ?? null);
  return `${name} has ${actual.length} posts for ${expected.length}. Post ${at + 1} is ${quoted(actual[at])}, not ${quoted(expected[at])}.`;
}

/** The outbox is no witness against itself, so this asks whether a game's story was queued once. */
export function flawInStory(gameId: string, posts: Post[]): string | undefined {
  const cards = posts.flatMap((post) => (post.kind === "card" && !post.thread ? post : []));
  const turns = cards.flatMap(({ tone, title }) => (tone === "recap" && title?.match(/^Turn (\d+)/)?.[1]) || []);
  if (turns.length === 0 || turns.some((turn, index) => Number(turn) <= Number(turns[index - 1] ?? 0)))
    return `Game ${gameId} has recaps of turns [${turns.join(", ")}].`;
  const finales = cards.filter(({ withReplay }) => withReplay).length;
  return finales === 1 ? undefined : `Game ${gameId} has ${finales} finales.`;
}
