import { expect, test } from "vitest";
import { PAUSED } from "../../src/story/board.js";
import { talkingGame } from "../support/talking-game.js";

test("without Attach Files the board goes without its map and the finale without its replay", async () => {
  const { discord, channel, host, tick, board } = await talkingGame();
  channel.denyBot("AttachFiles");
  for (let turn = 0; turn < 2; turn++) await tick(1);
  expect(board()).toMatchObject({ attachments: [], text: expect.stringMatching(/turn 3.*lacks Attach Files/s) });
  expect(discord.requests.filter(({ status }) => status === 403)).toHaveLength(1);
  await host.command(channel, "island stop");
  await tick();
  expect(channel.messages.at(-1)).toMatchObject({ attachments: [], text: expect.stringMatching(/^The end.*Attach/s) });
});

const EDIT = "PATCH /channels/:id/messages/:id";

test("a board that keeps failing is tried less and less often, while the game goes on", async () => {
  const { discord, tick, board, record } = await talkingGame();
  discord.failNext({ route: EDIT, kind: 200000, times: 2 });
  const edits = () => discord.requests.filter(({ method, path }) => method === "PATCH" && path.startsWith("/channels"));
  const counts = [];
  for (let second = 0; second < 7; second++) {
    await tick(1);
    counts.push(edits().length);
  }
  expect(counts.slice(0, 6)).toEqual([1, 1, 2, 2, 2, 2]);
  expect(board().text).toContain(`turn ${(await record()).turn}`);
});

test("a failed edit with no delivery to follow it is tried again", async () => {
  const { discord, channel, host, member, tick, board } = await talkingGame();
  await tick(1);
  for (const [who, command, shown] of [
    [member, "join", "only what everyone knows"],
    [host, "island pause", "Paused"],
    [host, "island stop", "The game is over"],
  ] as const) {
    await who.command(channel, command);
    discord.failNext({ route: EDIT, kind: 503, times: 4 });
    await tick();
    expect(board().text).not.toContain(shown);
    await tick(2);
    expect(board().text).toContain(shown);
  }
});

test("while a pause holds a turn's posts, the board gives nothing of that turn away", async () => {
  const { channel, host, member, games, tick, board, record } = await talkingGame();
  await tick(1);
  const before = board().snapshot();
  await games.turns.play((await record()).id);
  await host.command(channel, "island pause");
  await tick();
  expect(board().embeds[0].title).toBe(before.embeds[0].title);
  expect(board().embeds[0].description).toBe(before.embeds[0].description.replace(/^⏳.*/, PAUSED));
  expect(board().attachments[0].description).toBe(before.attachments[0].description);

  // The last card has become a secret, and the next is still one.
  await member.command(channel, "join");
  await tick();
  expect([board().embeds[0].description, board().attachments]).toEqual([PAUSED, []]);
  await host.command(channel, "island resume");
  await tick();
  expect(board().text).toContain("turn 3");
});
