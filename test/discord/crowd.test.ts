import { mean } from "es-toolkit";
import { expect, test } from "vitest";
import { MAX_NAME_LENGTH } from "../../src/worlds/names.js";
import { islandWorld } from "../support/application.js";
import { connectBot } from "../support/live-bot.js";

const NAMES = [..."赵钱孙李周吴郑王冯陈褚卫蒋沈韩杨朱秦尤许"].map((surname) =>
  `${surname}🐉`.padEnd(MAX_NAME_LENGTH - 2, "漂流者").concat("🌴"),
);
const TURNS = 6;

/** Lines that differ enough not to be dropped as repeats. */
function chatter(seat: number, turn: number): string {
  const words = Array.from({ length: 280 }, (_, at) =>
    String.fromCodePoint(0x4e00 + ((turn * 997 + seat * 31 + at * 7) % 9000)),
  );
  return `第${turn}天*👩‍👩‍👧‍👦${words.join("")}`;
}

test("20 talkative agents with the longest names stay inside Discord's limits, at about 6 posts a turn", async () => {
  const { games, guild, channel, host, member, tick, logs } = await connectBot({
    answer: ({ text }) => {
      const seat = NAMES.findIndex((name) => text.includes(`You are ${name}`));
      const [say, target] = [chatter(seat, turn), NAMES[(seat + turn) % NAMES.length]];
      const deal =
        seat % 2 ? { type: "invite", target } : { type: "offer", target, give: { pearl: 1 }, want: { food: 1 } };
      return { say, thought: say, actions: ["go beach", deal, { type: "whisper", target, text: say }] };
    },
  });
  let turn = 1;
  const world = islandWorld();
  world.cast = NAMES.map((name, seat) => ({ ...world.cast[seat % 8], name }));
  const place = { platform: "discord", serverId: guild.id, channelId: channel.id };
  await games.hosting.start(place, host.id, { world, agents: 20, seed: 7, language: "Chinese" });
  await tick();

  const posts: number[] = [];
  const heard: string[] = [];
  for (; turn <= TURNS; turn++) {
    const before = channel.messages.length;
    await tick(1);
    const added = channel.messages.slice(before);
    posts.push(added.length);
    heard.push(added.map(({ author, text }) => `${author} ${text}`).join("\n"));
  }
  const [campfire] = posts.splice(4, 1);
  expect(Math.max(...posts)).toBeLessThanOrEqual(7);
  expect(mean(posts)).toBeGreaterThan(3);
  expect(campfire).toBeLessThanOrEqual(11);
  for (let first = 0; first + 3 <= TURNS; first++) {
    const spell = heard.slice(first, first + 3).join("\n");
    expect(NAMES.filter((name) => !new RegExp(`^(\\S+ )?(Turn \\d+\\n\\S+ )?${name} .*第`, "m").test(spell))).toEqual(
      [],
    );
  }

  for (const name of [
    "status",
    "map",
    "alliances",
    "trades",
    "reputation",
    "recap",
    "predict",
    "interview",
    "join",
    "me",
  ])
    await member.command(channel, name);
  await host.command(channel, "island stop");
  await tick();
  const everyone = [channel.messages[0], channel.pins[0], channel.messages.at(-1)];
  for (const { text } of everyone) expect(NAMES.filter((name) => !text.includes(name))).toEqual([]);
  expect(channel.webhooks.length).toBeLessThan(15);
  expect(logs.filter((line) => !line.includes("no usable reflection"))).toEqual([]);
});
