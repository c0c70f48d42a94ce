import { expect, test } from "vitest";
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
