import { expect, test } from "vitest";
import { connectBot } from "../../support/live-bot.js";
import { playOn } from "./support.js";

test("a host picks a game from the list and forks it in another channel, where it plays to its end", async () => {
  const bot = await connectBot({ modelsOnOffer: ["scripted", "openai/fake"] });
  const { host, member, channel, guild, games, tick, calls, logs } = bot;
  await host.command(channel, "island start", { agents: 3, seed: 7, model: "scripted" });
  const parent = await playOn(games, channel.id, 4);
  await host.command(channel, "island stop");
  await tick();

  const suggested = async (option: string, typed: string) =>
    (await host.autocomplete(channel, "island fork", { turn: 3, [option]: typed })).map(({ value }) => value);
  const [game] = await suggested("game", "");
  expect(game).toMatch(new RegExp(`^${parent.record.id} \\(island, [\\d-]+, ended on turn 4\\)$`));
  expect(await suggested("character", "b")).toEqual(["Bo"]);
  expect(await suggested("model", "fa")).toEqual(["openai/fake"]);
  expect(await suggested("act", "sto")).toEqual(["storm", "restore"]);
  expect(await suggested("off", "gos")).toEqual(["gossip"]);
  expect(await member.autocomplete(channel, "island fork", { game: "" })).toEqual([]);

  const cove = guild.addChannel();
  const asked = { turn: 3, game, model: "openai/fake", character: "Bo", act: "storm", off: "gossip" };
  const reply = await host.command(cove, "island fork", asked);
  expect([reply.ephemeral, reply.text]).toEqual([
    true,
    expect.stringContaining("The storm lands at the end of turn 4"),
  ]);
  await tick();
  const label = `a fork of game ${parent.record.id} from turn 3, in which openai/fake plays Bo, gossip is switched off and the host uses a power`;
  expect(cove.messages[0].text).toContain(label);
  expect(cove.messages.some(({ text }) => text.includes("Castaway Island, a fork · turn 3"))).toBe(true);
  expect((await member.command(cove, "status")).text).toContain(label);

  for (let turn = 0; turn < 3; turn++) await tick(1);
  expect((await bot.record(cove)).turn).toBeGreaterThan(3);
  expect(new Set(calls.map(({ me }) => me))).toEqual(new Set(["Bo"]));
  await host.command(cove, "island stop");
  await tick();
  const finale = cove.messages.find(({ text }) => text.startsWith("The end"));
  expect(finale.text).toContain(`Game ${parent.record.id} was stopped on turn 4, and nobody won.`);
  expect(finale.buttons.map(({ label }) => label)).not.toContain("Rematch");
  expect(logs.filter((line) => !line.includes("usable reflection"))).toEqual([]);
});
