import { describe, expect, test } from "vitest";
import { card, type Post } from "../../src/story/post.js";
import { BOT_POST, talkingGame, WEBHOOK_POST } from "../support/talking-game.js";

const YES: Post = { kind: "speech", speaker: "Mara", text: "Yes", deeds: [] };
const CARD = card("info", { lines: ["Yes"] });
const KINDS = [
  { what: "line", post: YES, route: WEBHOOK_POST },
  { what: "card", post: CARD, route: BOT_POST },
  { what: "thread post", post: { ...CARD, thread: "log" as const }, route: BOT_POST },
];

/** A game in which no turn falls due. A post whose answer is lost leaves the database as a kill would. */
async function stillGame() {
  const game = await talkingGame();
  const { channel, store, record } = game;
  await store.games.commit(await record(), { patch: { nextTurnAt: new Date("2099-01-01") } });
  return {
    ...game,
    queue: async (...posts: Post[]) => store.games.commit(await record(), { posts }),
    said: () =>
      [channel, ...channel.threads].flatMap(({ messages }) => messages).filter(({ text }) => /Yes/.test(text)),
  };
}

describe.each(KINDS)("a $what", ({ post, route }) => {
  test.each([true, false])("is there once after a restart, beside its like (it had arrived: %s)", async (arrived) => {
    const { discord, queue, tick, restart, said } = await stillGame();
    await queue(post);
    await tick();
    await queue(post, post);
    discord.failNext({ route, kind: 502, afterStoring: arrived });
    await tick();
    expect(said()).toHaveLength(arrived ? 2 : 1);
    const next = await restart();
    for (const seconds of [0, 5, 15, 100]) await next.tick(seconds);
    expect(said()).toHaveLength(3);
    expect(await next.store.receipts.due(new Date("2100-01-01"))).toEqual([]);
  });

  test("that arrives after it was looked for is deleted, even by the next process, and its like stays", async () => {
    const { discord, queue, tick, restart, said } = await stillGame();
    let arrive = () => {};
    discord.failNext({ route, kind: "reset", storedWhen: new Promise<void>((resolve) => (arrive = resolve)) });
    await queue(post, post);
    for (const seconds of [0, 2, 5]) await tick(seconds);
    const rightful = said();
    const next = await restart();
    arrive();
    await discord.until(() => said().length === 3, "the double");
    await next.tick(15);
    expect(said()).toEqual(rightful);
  });
});

test("the same words on either side of a restart are both posted", async () => {
  const { queue, tick, restart, said } = await stillGame();
  await queue(YES);
  await tick();
  await queue(YES);
  await (await restart()).tick();
  expect(said()).toHaveLength(2);
});

test("a line is found under hundreds of later messages, and without its webhook", async () => {
  const { discord, channel, member, queue, tick, restart, said } = await stillGame();
  const chat = () => Array.from({ length: 150 }, () => member.say(channel, "Hello"));
  chat();
  await queue(YES);
  discord.failNext({ route: WEBHOOK_POST, kind: 502, afterStoring: true });
  await tick();
  chat();
  channel.deleteWebhooks();
  await (await restart()).tick();
  expect(said()).toHaveLength(1);
});

test("a pause does not hold back a line that may have arrived", async () => {
  const { discord, channel, host, queue, tick, said } = await stillGame();
  await queue(YES, YES);
  discord.failNext({ route: WEBHOOK_POST, kind: 502, afterStoring: true });
  await tick();
  await host.command(channel, "island pause");
  await tick(2);
  expect(said()).toHaveLength(1);
  await host.command(channel, "island resume");
  await tick();
  expect(said()).toHaveLength(2);
});

test("a post that is under way is not taken for a double of the one before", async () => {
  const { discord, queue, tick, said } = await stillGame();
  await queue(YES);
  discord.failNext({ route: WEBHOOK_POST, kind: 502 });
  for (const seconds of [0, 2]) await tick(seconds);
  await queue(YES);
  discord.failNext({ route: WEBHOOK_POST, kind: 502, afterStoring: true });
  for (const seconds of [4, 1]) await tick(seconds);
  expect(said()).toHaveLength(2);
});

test("a board that arrived unrecorded is taken over after a restart", async () => {
  const { discord, channel, host, tick, restart, board } = await stillGame();
  channel.deleteMessage(board());
  await host.command(channel, "island pace", { pace: "1h" });
  discord.failNext({ route: BOT_POST, kind: 502, afterStoring: true });
  await tick();
  await (await restart()).tick();
  expect(channel.messages.filter(({ text }) => text.startsWith("📌"))).toMatchObject([{ pinned: true }]);
});

test("a finished game's board gets its last edit from the next process", async () => {
  const { discord, channel, host, tick, restart, board } = await stillGame();
  await host.command(channel, "island stop");
  discord.failNext({ route: "PATCH /channels/:id/messages/:id", kind: 503, times: 4 });
  await tick();
  const next = await restart();
  await next.tick();
  expect(board().text).toContain("The game is over");
  expect(await next.store.bookmarks.boardsOwed()).toEqual([]);
});
