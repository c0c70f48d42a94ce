import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Bot } from "../../src/discord/bot.js";
import { loginDelayMs } from "../../src/discord/logins.js";
import type { ShardChoice } from "../../src/discord/shards.js";
import { openStore } from "../../src/store/index.js";
import { card } from "../../src/story/post.js";
import { openApplication } from "../support/application.js";
import { dataFolder } from "../support/data-folder.js";
import { startDiscord } from "../support/discord/index.js";
import { PATIENCE } from "../support/patience.js";
import { BOT_POST } from "../support/talking-game.js";

const DAY = 86_400;

/** A Discord with a server on each of two shards, and one database for any number of bots. */
async function twoShards() {
  const frozen = Date.now();
  const discord = await startDiscord({ shards: 2, now: () => frozen, timeoutMs: PATIENCE });
  const store = await openStore(await dataFolder());
  onTestFinished(async () => {
    await discord.close();
    await store.close();
    expect(discord.violations).toEqual([]);
  });

  const servers = [0, 1].map((shard) => {
    const guild = discord.addGuildOn(shard);
    const channel = guild.addChannel();
    const host = guild.addMember("Hana", { manageServer: true });
    const run = (line: string, values = {}) => host.command(channel, line, values);
    return {
      ...{ guild, channel, run },
      start: () => run("island start", { agents: 2, seed: 7 }),
      record: () => store.games.inChannel(channel.id),
      lines: () => channel.messages.flatMap(({ content }) => content || []),
    };
  });

  /** Each bot's models say its name, which shows who played a turn. */
  async function launch(name: string, shards?: ShardChoice) {
    const bot = new Bot(discord.apiUrl, { warn: () => {}, shards });
    const application = await openApplication(bot.channel, {
      store,
      scope: bot.scope,
      answer: ({ me, turn }) => ({ say: me === "Mara" ? `${name} ${["", "waves", "gathers timber"][turn]}` : "" }),
    });
    onTestFinished(async () => {
      await application.games.courier.boards?.settled();
      await bot.disconnect();
    });
    await bot.connect(discord.token, application.games);
    return { ...application, bot };
  }
  const removed = () => store.privacy.installations.removedBefore("", new Date("2100-01-01"));
  return { discord, store, servers, launch, removed };
}

describe("one process", () => {
  test("opens the shards that Discord recommends, and plays in the servers of each", async () => {
    const { discord, servers, launch, removed } = await twoShards();
    const { tick } = await launch("Solo");
    for (const { start } of servers) await start();
    for (const seconds of [0, 1]) await tick(seconds);
    expect(servers.map(({ lines }) => lines())).toEqual([["Solo waves"], ["Solo waves"]]);
    expect([discord.logins, await removed()]).toEqual([2, []]);
  });

  test("a dropped shard holds up only its own games, and only their players get time back", async () => {
    const { discord, servers, launch } = await twoShards();
    const { bot, games, tick } = await launch("Solo");
    for (const { start, run } of servers) {
      await start();
      await run("join");
    }
    const each = <T>(read: (record) => T) => Promise.all(servers.map(async ({ record }) => read(await record())));
    const secondsLeft = () => each(({ nextTurnAt }) => (nextTurnAt.getTime() - games.desk.now().getTime()) / 1000);
    async function whileDropped(work: () => Promise<void>) {
      discord.dropShard(1);
      await vi.waitUntil(() => !bot.vitals.isConnected(), PATIENCE);
      await work();
      discord.restoreShard(1);
      await vi.waitUntil(() => bot.vitals.isConnected(), PATIENCE);
      await tick();
    }
    await tick();
    await tick(10);

    await whileDropped(() => tick(5));
    expect(await secondsLeft()).toEqual([15, 20]);
    await whileDropped(async () => {
      await tick(25);
      expect(await each(({ turn }) => turn)).toEqual([2, 1]);
      expect((await servers[0].run("status")).text).not.toContain("not getting through");
      await servers[0].run("island step");
    });
    expect([await each(({ turn }) => turn), (await secondsLeft())[1]]).toEqual([[3, 1], 30]);
  });
});

describe("two processes on one database", () => {
  async function twoBots() {
    const rig = await twoShards();
    const launch = (shard: number) => rig.launch(["Zero", "One"][shard], { ids: [shard], count: 2 });
    const bots = [await launch(0), await launch(1)];
    const tickAll = (seconds = 0) => Promise.all(bots.map(({ tick }) => tick(seconds)));
    for (const { start } of rig.servers) await start();
    return { ...rig, bots, launch, tickAll };
  }

  test("each plays and posts its own games alone, and the first registers the commands", async () => {
    const { discord, servers, bots, tickAll } = await twoBots();
    await bots[0].tick();
    expect(servers.map(({ channel }) => channel.messages.length > 0)).toEqual([true, false]);
    for (const seconds of [0, 1, 1]) await tickAll(seconds);
    expect(servers.map(({ lines }) => lines())).toEqual([
      ["Zero waves", "Zero gathers timber"],
      ["One waves", "One gathers timber"],
    ]);
    for (const { channel } of servers) {
      const texts = channel.messages.map(({ text }) => text);
      expect(texts).toEqual([...new Set(texts)]);
    }
    expect(discord.requests.filter(({ method, path }) => method === "PUT" && /commands$/.test(path))).toHaveLength(1);
    expect(bots.flatMap(({ logs }) => logs)).toEqual([]);
  });

  test("one that starts leaves the other's servers, deadlines, boards and watched posts alone", async () => {
    const { discord, store, servers, bots, launch, tickAll, removed } = await twoBots();
    const { run, record } = servers[1];
    await run("join");
    await tickAll();
    await store.games.commit(await record(), { posts: [card("info", { lines: ["Twice tried"] })] });
    discord.failNext({ route: BOT_POST, kind: 502 });
    await bots[1].tick();
    discord.failNext({ route: "PATCH /channels/:id/messages/:id", kind: 503, times: 4 });
    await run("island pace", { deadline: "60" });
    await bots[1].tick(5);
    const owed = async () => ({
      boards: await store.bookmarks.boardsOwed(),
      watches: await store.receipts.due(new Date("2100-01-01")),
      deadline: (await record()).nextTurnAt,
    });
    const before = await owed();
    expect(before).toMatchObject({ boards: [expect.any(String)], watches: [{ looks: 0 }] });

    await bots[0].bot.disconnect();
    const { games, tick, logs } = await launch(0);
    games.scheduler.start();
    await games.scheduler.stop();
    await tick(30 * DAY);
    await games.privacy.sweep();
    expect([await owed(), await removed(), logs]).toEqual([before, [], []]);
  });

  test("a schedule is run once, by the process that holds its server", async () => {
    const { store, servers, bots, tickAll } = await twoBots();
    for (const { run } of servers) {
      await run("island stop");
      await run("schedule games", { when: "hourly", agents: 2 });
    }
    const played = () =>
      Promise.all(servers.map(async ({ channel }) => (await store.schedules.lastGames(channel.id, 9)).length));
    await tickAll(3600);
    await bots[1].games.schedules.sweep();
    expect(await played()).toEqual([1, 2]);
    await Promise.all(bots.map(({ games }) => games.schedules.sweep()));
    expect(await played()).toEqual([2, 2]);
  });

  test("a server that removed the bot is erased by its own process alone", async () => {
    const { servers, bots, tickAll, removed } = await twoBots();
    const { guild, run, record } = servers[1];
    for (const server of servers) await server.run("island pause");
    await run("island stop");
    await tickAll();
    guild.removeBot();
    await vi.waitFor(async () => expect(await removed()).toEqual([guild.id]), PATIENCE);
    await tickAll(7 * DAY);
    await bots[0].games.privacy.sweep();
    expect(await record()).not.toBeNull();
    await bots[1].games.privacy.sweep();
    expect([await record(), (await servers[0].record()).status]).toEqual([null, "paused"]);
  });
});

test("a total that Discord refuses is blamed on the setting", async () => {
  const { discord, launch } = await twoShards();
  const { bot } = await launch("Solo", { ids: [0], count: 1 });
  discord.dropSockets({ code: 4011 });
  await expect(bot.lost).rejects.toThrow("Raise the total in CASTAWAYS_SHARDS");
});

test.each([2, 40, 600])("a bot of %i shards that restarts for ever never uses up the day's logins", (shards) => {
  let [remaining, left] = [2000, DAY * 1000];
  expect(loginDelayMs({ remaining, reset_after: left }, shards)).toBe(0);
  for (;;) {
    left -= 1000 + loginDelayMs({ remaining, reset_after: left }, shards);
    if (left <= 0) break;
    remaining -= shards;
  }
  expect(remaining).toBeGreaterThanOrEqual(shards);
});
