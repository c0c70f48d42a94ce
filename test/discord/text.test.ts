import { expect, test } from "vitest";
import { connectBot } from "../support/live-bot.js";

const MARKUP =
  "# @everyone @here <@1234> <@&5678> <t:1:R> **loud** ||veil|| `code` [prize](https://a.example/x) discord.gg/abc\n> -# forged";
const ACTIVE_MARKUP =
  /@everyone|@here|(?<!\\)<(@|t:1:)|\*\*loud|\|\|veil|(?<!\\)`code|(?<!\\)\[prize|https:\/\/|discord\.gg|^# |^> /m;

test("markup, mentions and links stay text, whoever wrote them", async () => {
  const { discord, host, member, channel, start, tick } = await connectBot({
    answer: () => ({ say: MARKUP, thought: MARKUP, actions: [{ type: MARKUP }, { type: "go", target: MARKUP }] }),
  });
  await start();
  await tick(1);
  const replies = [
    await host.command(channel, "god inspect", { who: "Mara" }),
    await host.command(channel, "broadcast", { text: MARKUP }),
    await member.command(channel, "join", { name: "<@1234> **loud**" }),
    await member.command(channel, "join"),
    await member.command(channel, "say", { text: MARKUP }),
    await member.command(channel, "act", { text: MARKUP }),
    await member.command(channel, "recap"),
  ];
  await tick();

  const speakers = channel.messages.filter(({ content }) => content.includes("prize")).map(({ author }) => author);
  expect(speakers).toEqual(expect.arrayContaining(["Mara", "Wren"]));
  for (const message of [
    ...channel.messages,
    ...channel.threads.flatMap(({ messages }) => messages),
    ...replies.map((reply) => reply.message),
  ]) {
    expect(message.text, discord.transcript()).not.toMatch(ACTIVE_MARKUP);
    expect(message.allowed_mentions).toEqual({ parse: [] });
  }
});

test.each([
  ["text that doubles when escaped", "*_".repeat(20_000)],
  ["emoji", "👩‍👩‍👧‍👦".repeat(3000)],
  ["invisible text", "\u200b\u0000 \u202e"],
])("%s from a full cast stays within Discord's limits", async (_, text) => {
  const { host, channel, tick, record, logs } = await connectBot({
    answer: ({ me }) => ({
      say: text,
      thought: text,
      actions: [{ type: "whisper", target: me === "Bo" ? "Mara" : "Bo", text }, { type: text }],
    }),
  });
  await host.command(channel, "island start", { agents: 8, seed: 7 });
  await tick(1);
  await host.command(channel, "god inspect", { who: "Bo" });
  expect(await record()).toMatchObject({ turn: 2, status: "running" });
  expect(channel.pins[0].text).toContain("turn 2");
  expect(logs).toEqual([]);
});
