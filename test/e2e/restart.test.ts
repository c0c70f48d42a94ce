import { expect, test, vi } from "vitest";
import { setUpBuiltBot } from "../support/built-bot.js";
import { HANG } from "../support/model-server.js";
import { PATIENCE } from "../support/patience.js";
import { playFromPrompt, readPrompt } from "../support/prompt-player.js";

test("after kill -9 the game goes on, and no saved decision is paid for twice", async () => {
  let slow = "Bo";
  const { discord, models, channel, host, launch, database } = await setUpBuiltBot(({ text }) =>
    readPrompt(text).me === slow ? HANG : playFromPrompt(text),
  );
  const plansAsked = (name: string) =>
    models.requests.map(({ text }) => readPrompt(text)).filter((p) => p.me === name && p.turn === 1 && !p.replying);
  const first = launch();
  await first.online();
  const db = await database();
  await host.command(channel, "island start", { agents: 3, seed: 7, pace: 1 });
  await vi.waitUntil(async () => (await db.decision.count()) === 2 && plansAsked("Bo").length === 1, PATIENCE);
  await first.stop("SIGKILL");

  slow = "nobody";
  await launch().online();
  await discord.until(() => channel.messages.some(({ text }) => /^Turn 1\b/.test(text)), "the first recap");

  expect(["Mara", "Vesper", "Bo"].map((name) => plansAsked(name).length)).toEqual([1, 1, 2]);
  const lines = channel.messages.flatMap(({ webhookId, text }) => (webhookId ? text.split("\n")[0] : []));
  expect(lines.sort()).toEqual([
    "Bo here on day 1, and I accept.",
    "Call me Bo.",
    "Call me Vesper.",
    "Mara here on day 1, and I invite.",
  ]);
  expect(channel.messages.filter(({ text }) => text.includes("The ferry went down"))).toHaveLength(1);
  expect(await db.game.count()).toBe(1);
  expect(discord.violations).toEqual([]);
});

test("a wrong key pauses the game and changes nothing, and with the right one it resumes", async () => {
  const wrongKey = "sk-wrong-0123456789abcdef";
  const { discord, channel, host, launch, database } = await setUpBuiltBot(({ text }) => playFromPrompt(text));
  const posted = (pattern: RegExp) =>
    discord.until(() => channel.messages.find(({ text }) => pattern.test(text)), `a post like ${pattern}`);
  const first = launch({ OPENAI_API_KEY: wrongKey });
  await first.online();
  const db = await database();
  await host.command(channel, "island start", { agents: 2, pace: 1 });

  expect((await posted(/Paused/)).text.replaceAll("\\", "")).toContain("OPENAI_API_KEY");
  expect(await db.game.findFirst()).toMatchObject({ status: "paused", turn: 1, state: { phase: "plan" }, version: 2 });
  expect(await db.decision.count()).toBe(0);
  expect(await first.stop()).toBe(0);
  expect(JSON.stringify([first.output, discord.requests])).not.toContain(wrongKey);

  await launch().online();
  await host.command(channel, "island resume");
  await posted(/^Turn 1\b/);
  expect(discord.violations).toEqual([]);
});

test("a wrong token exits with 2, names the setting and is not repeated", async () => {
  const token = "MTEwMA.not-the.right-token";
  const { discord, launch } = await setUpBuiltBot(() => "{}");
  const bot = launch({ DISCORD_TOKEN: token });

  expect(await bot.exited).toBe(2);
  expect(bot.output.stderr).toMatch(/DISCORD_TOKEN.*Reset Token/);
  expect(bot.output.stderr).not.toContain(token);
  expect(bot.output.stderr).not.toMatch(/^\s+at /m);
  expect(bot.output.stdout).toBe("");
  expect(discord.commands).toEqual([]);
});
