import { expect, test } from "vitest";
import { connectBot } from "../support/live-bot.js";

test("a host confirms, inspects and asks why by tapping, in a crowd and inside Discord's limits", async () => {
  const { host, channel } = await connectBot({ modelsOnOffer: ["scripted"] });
  await host.command(channel, "island start", { agents: 20, seed: 7 });
  await host.command(channel, "god treasure");
  await host.command(channel, "island step");

  const preview = await host.command(channel, "god reshape", { text: "put a spring near the wreck" });
  expect((await host.click(preview.message, "Confirm")).text).toContain("turns to spring");

  const secrets = await host.command(channel, "god inspect");
  expect([secrets.ephemeral, secrets.text]).toEqual([true, expect.stringContaining("The cache is at")]);
  const eyes = await host.select(secrets.message, "Bo");
  expect(eyes.text).toContain("Through Bo's eyes");
  const { message } = await host.click(eyes.message, "Why did it happen?");
  expect((await host.select(message, message.menus[0].options[0].value)).text).toContain("What led to it");
});
