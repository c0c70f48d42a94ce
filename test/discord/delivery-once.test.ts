import { expect, onTestFinished, test, vi } from "vitest";
import { Bot } from "../../src/discord/bot.js";
import { card, type SpeechPost } from "../../src/story/post.js";
import { connectBot } from "../support/live-bot.js";
import { BOT_POST, FIRST_TURN, THINKING, talkingGame, WEBHOOK_POST } from "../support/talking-game.js";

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

test("a webhook and a thread whose answers were lost are found, not made again", async () => {
  const { discord, channel, tick, story } = await talkingGame(THINKING);
  for (const made of ["webhooks", "threads"])
    discord.failNext({ route: `POST /channels/:id/${made}`, kind: 502, afterStoring: true });
  for (const seconds of [1, 2, 2]) await tick(seconds);
  expect(story().slice(0, 2)).toEqual(FIRST_TURN);
  expect(channel.webhooks).toHaveLength(1);
  expect(channel.threads).toHaveLength(1);
  expect(channel.threads[0].messages[0].text).toContain("Plot 1");
});

test("a board whose answer was lost is posted once, and brought up to date", async () => {
  const { discord, channel, host, tick, board } = await talkingGame();
  await host.command(channel, "island pace", { pace: "1h" });
  channel.deleteMessage(board());
  discord.failNext({ route: BOT_POST, kind: 502, afterStoring: true, times: 4 });
  await tick();
  await host.command(channel, "island pause");
  await tick();
  await tick(2);
  expect(channel.messages.filter(({ text }) => text.startsWith("📌"))).toHaveLength(1);
  expect(board()).toMatchObject({ pinned: true, text: expect.stringContaining("Paused") });
});
