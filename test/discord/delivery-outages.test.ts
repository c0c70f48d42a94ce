import { expect, test, vi } from "vitest";
import { PATIENCE } from "../support/patience.js";
import { FIRST_TURN, talkingGame } from "../support/talking-game.js";

/** A game that is waiting for Wren. */
async function waitingGame(deadline = "30") {
  const game = await talkingGame();
  const { discord, games, channel, host, member, tick, record } = game;
  await host.command(channel, "island pace", { deadline });
  await member.command(channel, "join");
  await tick();
  return {
    ...game,
    secondsLeft: async () => ((await record()).nextTurnAt.getTime() - games.desk.now().getTime()) / 1000,
    async offlineFor(seconds: number) {
      discord.refuseSockets(true);
      discord.dropSockets({ code: 4000 });
      await vi.waitUntil(() => !games.courier.isOnline(), PATIENCE);
      await tick(seconds);
      discord.refuseSockets(false);
      await vi.waitUntil(() => games.courier.isOnline(), PATIENCE);
      // One sweep gives the time back, and the next at the latest shows it.
      await tick();
      await tick();
    },
    async startUpAfter(seconds: number) {
      games.scheduler.start();
      await games.scheduler.stop();
      await tick(seconds);
    },
  };
}

test("time in which the gateway was down is given back, and the board's countdown follows", async () => {
  const { offlineFor, secondsLeft, record, board, tick } = await waitingGame();
  await tick(10);
  await offlineFor(5);
  expect(await secondsLeft()).toBe(20);
  await offlineFor(600);
  expect([(await record()).turn, await secondsLeft()]).toEqual([1, 30]);
  expect(board().text).toContain(`<t:${(await record()).nextTurnAt.getTime() / 1000}:R>`);
  await tick(30);
  expect((await record()).turn).toBe(2);
});

test("a start-up renews a deadline that ran out, and adds only an hour to a long one", async () => {
  const { startUpAfter, secondsLeft, record, tick } = await waitingGame("24h");
  await tick(10 * 3600);
  await startUpAfter(0);
  expect(await secondsLeft()).toBe(15 * 3600);
  await startUpAfter(20 * 3600);
  expect([(await record()).turn, await secondsLeft()]).toEqual([1, 24 * 3600]);
});

test("when Discord asks it to reconnect, the bot resumes its session, answers and plays on", async () => {
  const { discord, games, channel, member, tick, story } = await talkingGame();
  discord.askToReconnect();
  await discord.until(() => discord.resumes === 1, "the session to resume");
  await vi.waitUntil(() => games.courier.isOnline(), PATIENCE);
  expect((await member.command(channel, "status")).text).toContain("turn 1");
  await tick(1);
  expect([story(), discord.logins]).toEqual([FIRST_TURN, 1]);
});
