import { expect, test } from "vitest";
import { connectBot } from "../support/live-bot.js";

test("a command past the rate is still acknowledged, and refused in private", async () => {
  const { member, channel } = await connectBot({ limits: { gamesPerServer: 1, commandsPerMinute: 1 } });
  await member.command(channel, "help");
  expect(await member.command(channel, "help")).toMatchObject({
    ephemeral: true,
    text: expect.stringMatching(/1 a minute, so nothing was done/),
  });
});
