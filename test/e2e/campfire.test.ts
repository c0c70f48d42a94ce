import { expect, test, vi } from "vitest";
import { setUpBuiltBot } from "../support/built-bot.js";
import { HANG } from "../support/model-server.js";
import { PATIENCE } from "../support/patience.js";
import { readPrompt } from "../support/prompt-player.js";

test("a member speaks at the fire in Discord, and a kill -9 in the middle of it loses nothing", async () => {
  const fire = { lit: false, hanging: true, calls: 0 };
  const { discord, guild, channel, host, launch, database } = await setUpBuiltBot(({ text }) => {
    if (!fire.lit || readPrompt(text).reflecting) return JSON.stringify({ actions: [] });
    fire.calls++;
    return fire.hanging ? HANG : JSON.stringify({ say: "I took nothing.", actions: [] });
  });
  const posted = (pattern: RegExp) =>
    discord.until(() => channel.messages.find(({ text }) => pattern.test(text)), `a post like ${pattern}`);
  const first = launch();
  await first.online();
  const db = await database();
  await host.command(channel, "island start", { agents: 2, seed: 7, pace: 1, deadline: 600 });
  const member = guild.addMember("Wren");
  await host.command(channel, "island pause");
  await member.command(channel, "join");
  while ((await db.game.findFirstOrThrow()).turn < 5) await host.command(channel, "island step");
  await member.command(channel, "act", { text: "accuse Bo of theft" });
  await member.command(channel, "act", { text: "wait" });
  await host.command(channel, "island resume");

  expect((await posted(/Wren has the floor/)).text).toMatch(/Speak to Bo.*My turn/s);
  fire.lit = true;
  expect((await member.command(channel, "act", { text: "promise Bo 1 food by turn 8" })).text).toContain("Your line");
  await member.command(channel, "say", { text: "Empty your pack, Bo." });
  expect((await posted(/Empty your pack/)).text).toMatch(/promises Bo 1 food/);
  await vi.waitUntil(async () => fire.calls === 1 && (await db.post.count()) === 0, PATIENCE);
  await first.stop("SIGKILL");

  fire.hanging = false;
  await launch().online();
  const calls = () => channel.messages.filter(({ text }) => text.includes("Wren has the floor"));
  await discord.until(() => calls().length === 2, "Wren's second line");
  await member.command(channel, "act", { text: "wait" });
  await posted(/Turn 6.*Your move, Wren/);
  const lines = channel.messages.flatMap(({ webhookId, text }) => (webhookId ? text.split("\n")[0] : []));
  expect(lines.slice(-4)).toEqual([
    "Empty your pack, Bo.",
    "I took nothing.",
    "I took nothing.",
    expect.stringContaining("stares into the fire"),
  ]);
  // Two lines, and the call that the kill cut short.
  expect(fire.calls).toBe(3);
  expect(discord.violations).toEqual([]);
});
