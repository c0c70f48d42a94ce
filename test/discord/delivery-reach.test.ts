import { expect, test } from "vitest";
import { FIRST_TURN, THINKING, TWO_TURNS, talkingGame } from "../support/talking-game.js";

type Game = Awaited<ReturnType<typeof talkingGame>>;

const ENDED = { status: "ended", outcome: "stopped" };
const PAUSED = { status: "paused", pauseKind: "channel" };

const LOSSES: [string, (game: Game) => void, object][] = [
  ["the channel is deleted", ({ channel }) => channel.delete(), ENDED],
  ["the bot is removed, and told that the channel is gone", ({ guild }) => guild.removeBot(), ENDED],
  [
    "the bot is removed, and told that it has no access",
    ({ discord, guild, channel }) => {
      guild.removeBot();
      discord.failNext({ route: new RegExp(channel.id), kind: 50001, times: 100 });
    },
    PAUSED,
  ],
  ["View Channel is denied", ({ channel }) => channel.denyBot("ViewChannel"), PAUSED],
  ["Embed Links is denied", ({ channel }) => channel.denyBot("EmbedLinks"), PAUSED],
];

test.each(LOSSES)("when %s, not a turn more is paid for, and another game goes on", async (_, lose, fate) => {
  const game = await talkingGame();
  const { discord, store, tick, heard, record } = game;
  const guild = discord.addGuild("Other");
  const other = guild.addChannel();
  await guild.addMember("Ola", { manageServer: true }).command(other, "island start", { agents: 2 });
  lose(game);
  await heard();
  for (let turn = 0; turn < 3; turn++) await tick(1);
  expect(await record()).toMatchObject({ ...fate, modelCalls: 0 });
  expect(await store.games.needingWork({}, new Date("2100-01-01"))).toMatchObject([{ id: (await record(other)).id }]);
  expect((await record(other)).turn).toBe(4);
  expect(discord.requests.filter(({ status = 0 }) => status >= 400).length).toBeLessThanOrEqual(1);
});

test("a removal while the bot was down ends the game before its next turn", async () => {
  const { guild, restart, record } = await talkingGame();
  guild.removeBot();
  await (await restart()).tick(1);
  expect(await record()).toMatchObject({ ...ENDED, modelCalls: 0 });
});

test("a channel that is found gone only by a post ends its game", async () => {
  const { discord, channel, tick, record } = await talkingGame();
  discord.failNext({ route: new RegExp(channel.id), kind: 10003, times: 100 });
  for (let turn = 0; turn < 3; turn++) await tick(1);
  expect(await record()).toMatchObject({ ...ENDED, modelCalls: 2 });
});

test("while Discord has lost a server its game waits, and then goes on", async () => {
  const { guild, heard, tick, calls, story } = await talkingGame();
  guild.setAvailable(false);
  await heard();
  await tick(60);
  expect(calls).toEqual([]);
  guild.setAvailable(true);
  await heard();
  await tick(2);
  expect(story()).toEqual(FIRST_TURN);
});

test("a deleted thread is made again, and loses no later post", async () => {
  const { channel, tick, story } = await talkingGame(THINKING);
  await tick(1);
  for (const thread of channel.threads) thread.delete();
  await tick(1);
  expect(story()).toEqual(TWO_TURNS);
  expect(channel.threads.flatMap(({ messages }) => messages.map(({ text }) => text)).join()).toContain("Plot 2");
});
