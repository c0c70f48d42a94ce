import type { Asked } from "./application.js";
import { type BotOptions, connectBot } from "./live-bot.js";

export const WEBHOOK_POST = "POST /webhooks/:id/:token";
export const BOT_POST = "POST /channels/:id/messages";
export const FIRST_TURN = ["Mara: Ahoy there", "Turn 1"];
export const TWO_TURNS = [...FIRST_TURN, "Mara: Fetch some timber", "Turn 2"];

const WORDS = ["", "Ahoy there", "Fetch some timber", "Nearly done now"];

const sayOf = ({ me, turn }: Asked) => (me === "Mara" ? WORDS[turn] : "");

/** Thoughts go backstage, so this game has a thread. */
export const THINKING: BotOptions = { answer: (asked) => ({ say: sayOf(asked), thought: `Plot ${asked.turn}` }) };

/** A game, its opening posted, in which Mara says one line a turn. */
export async function talkingGame(options: BotOptions = {}) {
  const bot = await connectBot({ answer: (asked) => ({ say: sayOf(asked) }), ...options });
  await bot.start();
  await bot.tick();
  const opening = bot.channel.messages.length;
  /** Lines with their authors, and the turn numbers of recaps. */
  const story = () =>
    bot.channel.messages
      .slice(opening)
      .flatMap(({ author, content, text }) => (content ? `${author}: ${content}` : (/^Turn \d+/.exec(text) ?? [])));
  const board = () => bot.channel.messages.findLast(({ text }) => text.startsWith("📌"));
  return { ...bot, story, board };
}
