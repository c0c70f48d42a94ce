import { expect, test } from "vitest";
import { BOT_POST, FIRST_TURN, THINKING, talkingGame } from "../support/talking-game.js";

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
  discord.failNext({ route: BOT_POST, kind: 502, afterStoring: true });
  await tick();
  await host.command(channel, "island pause");
  await tick();
  await tick(2);
  expect(channel.messages.filter(({ text }) => text.startsWith("📌"))).toHaveLength(1);
  expect(board()).toMatchObject({ pinned: true, text: expect.stringContaining("Paused") });
});
