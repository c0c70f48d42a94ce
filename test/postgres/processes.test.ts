import { expect, test, vi } from "vitest";
import { startPostgres } from "../../scripts/postgres.js";
import { openDatabase } from "../../src/store/database.js";
import { setUpBuiltBot } from "../support/built-bot.js";
import { Gate } from "../support/gate.js";
import { PATIENCE } from "../support/patience.js";
import { playFromPrompt } from "../support/prompt-player.js";

const until = (check: () => unknown) => vi.waitUntil(check, PATIENCE);
const recaps = (channel) => channel.messages.filter(({ embeds }) => /^Turn \d/.test(embeds[0]?.title ?? "")).length;

test("a bot and two workers start together on a database with no tables, play, and stop cleanly", async () => {
  const { discord, channel, host, launch } = await setUpBuiltBot(({ text }) => playFromPrompt(text));
  const bot = launch({ CASTAWAYS_TURNS_AT_ONCE: "0" });
  const workers = [launch({ DISCORD_TOKEN: "" }, "worker"), launch({}, "worker")];
  await Promise.all([bot.online(), ...workers.map(({ output }) => until(() => output.stdout.includes("is online")))]);
  await host.command(channel, "island start", { agents: 2, seed: 7, pace: 1 });
  await until(() => recaps(channel) >= 2);
  expect(await Promise.all([bot, ...workers].map(({ stop }) => stop()))).toEqual([0, 0, 0]);
  expect(workers.map(({ output }) => output.stderr)).toEqual(["", ""]);
  expect(discord.violations).toEqual([]);
});

test("a second bot on the same database is refused, until the first is killed", async () => {
  const { launch } = await setUpBuiltBot(() => "{}");
  const first = launch();
  await first.online();
  const second = launch();
  expect(await second.exited).toBe(2);
  expect(second.output.stderr).toMatch(/already serving Discord.*castaways worker/);
  await first.stop("SIGKILL");
  await launch().online();
});

test.each([
  [{ DATABASE_URL: "" }, /Workers need PostgreSQL/],
  [{ CASTAWAYS_TURNS_AT_ONCE: "0" }, /would do nothing/],
])("a worker with %j is refused", async (settings, cause) => {
  const worker = (await setUpBuiltBot(() => "{}")).launch(settings, "worker");
  expect(await worker.exited).toBe(2);
  expect(worker.output.stderr).toMatch(cause);
});

test("answers that arrive while the server is down are saved when it is back, and the log stays JSON", async ({
  onTestFinished,
}) => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const gate = new Gate();
  const { models, channel, host, launch } = await setUpBuiltBot(({ text }) =>
    gate.pass().then(() => playFromPrompt(text)),
  );
  const bot = launch({ DATABASE_URL: postgres.url.href });
  await bot.online();
  await host.command(channel, "island start", { agents: 2, seed: 7, pace: 1 });
  await until(() => models.requests.length === 2);
  postgres.stop();
  gate.open();
  expect((await host.command(channel, "status")).text).toContain("its database cannot be reached");
  await until(() => bot.output.stderr.split("The bot cannot save").length > 2);
  postgres.start();
  await until(() => recaps(channel) >= 2);
  expect(await bot.stop()).toBe(0);

  const database = await openDatabase(postgres.url);
  onTestFinished(() => database.close());
  expect(await database.call.count({ where: { turn: 1, purpose: "plan", outcome: "whole" } })).toBe(2);
  expect(await database.call.count({ where: { turn: 1, purpose: "plan" } })).toBe(2);
  expect(bot.output.stderr.split("\n").filter((line) => line && !line.startsWith("{"))).toEqual([]);
});
