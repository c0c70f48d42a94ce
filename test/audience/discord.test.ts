import { expect, test } from "vitest";
import { islandWorld } from "../support/application.js";
import { connectBot } from "../support/live-bot.js";

/** Fifty scripted castaways with the longest names, in a game of two turns. */
async function crowdedGame() {
  const bot = await connectBot({ modelsOnOffer: ["scripted"] });
  const world = islandWorld();
  const names = Array.from({ length: 50 }, (_, seat) => `${"漂".repeat(22)}${seat + 10}`);
  world.cast = names.flatMap((name) => world.cast.slice(0, 1).map((persona) => ({ ...persona, name, lines: {} })));
  world.limits.capacity = 50;
  const place = { platform: "discord", serverId: bot.guild.id, channelId: bot.channel.id } as const;
  await bot.games.hosting.start(place, bot.host.id, { world, agents: 50, seed: 7, turns: 2 });
  await bot.tick();
  const withButton = (label: string) => {
    const message = bot.channel.messages.findLast(({ buttons }) => buttons.some((button) => button.label === label));
    if (!message) throw new Error(`No post has the button "${label}".`);
    return message;
  };
  return { ...bot, last: names.at(-1) ?? "", withButton };
}

test("a spectator predicts, interviews, votes and reads the tables by tapping, among 50 long names", async () => {
  const { member, host, channel, last, withButton, tick } = await crowdedGame();
  const open = (label: string) => member.click(withButton(label), label);

  const book = await member.click((await open("Pick the winner")).message, "More ▶");
  expect(book.ephemeral).toBe(true);
  expect((await member.select(book.message, last)).text).toContain(`1 for ${last}`);
  for (const command of ["predict", "interview"])
    expect(await member.autocomplete(channel, command, { who: "59" })).toMatchObject([{ value: last }]);

  const cast = await member.click((await open("Interview")).message, "More ▶");
  const answer = await member.submit(await member.select(cast.message, last), { question: "@everyone **the raft**?" });
  expect(answer.text).toContain("Scripted");
  await member.submit(await member.click(answer.message, "Ask another"), { question: "Who will win?" });

  await host.command(channel, "god vote", { turns: 1 });
  await tick();
  const ballot = await open("⛈️ Send a storm");
  expect((await member.click(ballot.message, "🕊️ Leave them in peace")).text).toContain("Your vote: 🕊️");

  await tick(1);
  await member.command(channel, "interview", { who: last, question: "@everyone **the raft**?" });
  for (let turn = 0; turn < 2; turn++) await tick(1);
  // Those that were asked before turn 1 went to the asker alone.
  expect(channel.threads.flatMap(({ messages }) => messages).filter(({ text }) => text.includes("🎤"))).toHaveLength(1);
  expect((await open("⛈️ Send a storm")).text).toContain("That vote has closed");
  expect(withButton("Tables").text).toContain("Leave them in peace, with 1 of 1 vote");
  const tables = await member.click((await open("Tables")).message, "More ▶");
  expect(tables.text).toContain("Page 2 of 7");
  expect((await member.click(tables.message, "Models")).text).toContain("50 castaways in 1 game");
});
