import { expect, onTestFinished, test, vi } from "vitest";
import { Bot } from "../../src/discord/bot.js";
import type { SpeechPost } from "../../src/story/post.js";
import { card } from "../../src/story/post.js";
import { connectBot } from "../support/live-bot.js";
import { WEBHOOK_POST } from "../support/talking-game.js";

const YES: SpeechPost = { kind: "speech", speaker: "Mara", text: "Yes", deeds: [] };

test("the same words said again are neither lost to a 502 nor doubled by one", async () => {
  const { bot, discord, channel } = await connectBot();
  await bot.channel.send(channel.id, YES, "first");
  for (const afterStoring of [false, true]) {
    const key = `stored-${afterStoring}`;
    discord.failNext({ route: WEBHOOK_POST, kind: 502, afterStoring });
    await expect(bot.channel.send(channel.id, YES, key)).rejects.toThrow();
    await bot.channel.send(channel.id, YES, key);
  }
  expect(channel.messages.map(({ content }) => content)).toEqual(["Yes", "Yes", "Yes"]);
});

test("after a restart, a line is sent again only if it is not the bot's last post", async () => {
  const { bot, discord, games, guild, channel, member } = await connectBot();
  const other = guild.addChannel("other");
  await bot.channel.send(channel.id, YES, "unconfirmed");
  member.say(channel, "Is it down?");
  await bot.channel.send(other.id, YES, "confirmed");
  await bot.channel.send(other.id, card("recap", { lines: ["Turn 1"] }), "recap");
  await bot.disconnect();

  const next = new Bot(discord.apiUrl, { warn: vi.fn() });
  onTestFinished(() => next.disconnect());
  await next.connect(discord.token, games);
  await next.channel.send(channel.id, YES, "unconfirmed");
  await next.channel.send(other.id, YES, "new");
  expect(channel.messages.map(({ text }) => text)).toEqual(["Yes", "Is it down?"]);
  expect(other.messages.map(({ text }) => text)).toEqual(["Yes", "Turn 1", "Yes"]);
});
