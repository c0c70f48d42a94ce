import { expect, test, vi } from "vitest";
import { setUpBuiltBot } from "../support/built-bot.js";
import { HANG } from "../support/model-server.js";
import { PATIENCE } from "../support/patience.js";
import { playFromPrompt } from "../support/prompt-player.js";

test("on SIGTERM the answers under way are saved, nothing more is asked, and commands are turned away", async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const { discord, models, channel, host, launch, database } = await setUpBuiltBot(async ({ text }) => {
    await released;
    return playFromPrompt(text);
  });
  const bot = launch();
  await bot.online();
  await host.command(channel, "island start", { agents: 2, seed: 7, pace: 1 });
  await vi.waitUntil(() => models.requests.length === 2, PATIENCE);
  const exited = bot.stop();
  await vi.waitUntil(async () => /shutting down/.test((await host.command(channel, "help")).text), PATIENCE);
  release();

  expect(await exited).toBe(0);
  const db = await database();
  expect([await db.decision.count({ where: { source: "model" } }), models.requests.length]).toEqual([2, 2]);
  expect(await db.game.findFirst()).toMatchObject({ status: "running" });
  expect(bot.output.stderr).not.toContain("still under way");
  expect(discord.violations).toEqual([]);
});

test("a model that never answers does not keep the bot from stopping", async () => {
  const { models, channel, host, launch, database } = await setUpBuiltBot(() => HANG);
  const bot = launch();
  await bot.online();
  await host.command(channel, "island start", { agents: 2, pace: 1 });
  await vi.waitUntil(() => models.requests.length > 0, PATIENCE);
  expect(await bot.stop()).toBe(0);
  expect(bot.output.stderr).toContain("still under way");
  expect(await (await database()).game.findFirst()).toMatchObject({ status: "running", turn: 1 });
});

test("SIGTERM ends the wait for a login", async () => {
  const { discord, launch } = await setUpBuiltBot(() => "{}");
  discord.limitLogins(1, 86_400_000);
  const bot = launch();
  await vi.waitUntil(() => bot.output.stderr.includes("logins left"), PATIENCE);
  expect(await bot.stop()).toBe(0);
});
