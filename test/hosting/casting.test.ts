import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { islandWorld } from "../support/application.js";
import { connectBot } from "../support/live-bot.js";
import { openChannel } from "./rig.js";

test("an added character plays next with lines of its own, and only in its own server", async () => {
  const { run, as, game, games } = await openChannel({ modelsOnOffer: ["scripted"] });
  await run("cast add", { name: "Redbeard 🦜", tagline: "a {retired} pirate.", icon: "🏴‍☠️" });
  await run("cast remove", { who: "Bo" });
  await run("cast edit", { who: "Mara", name: "Skipper" });
  await run("island start", { seed: 7 });
  const { cast } = (await game()).world;
  expect(cast.map(({ name }) => name)).toEqual(["Redbeard 🦜", "Skipper", "Vesper", "Ilya"]);
  expect(cast[0].lines).toMatchObject({ arrive: ["I am Redbeard 🦜, a retired pirate."], offer: expect.any(Array) });
  expect(JSON.stringify(cast.slice(0, 2).map(({ lines }) => lines))).not.toMatch(/Mara|<yes>/);
  expect(await run("island step")).toContain("has been played");

  await run("cast edit", { who: "Redbeard", name: "Blackbeard" });
  await run("cast edit", { who: "Blackbeard", tagline: "dyed" });
  expect((await game()).world.cast[0]).toMatchObject({ name: "Redbeard 🦜", tagline: "dyed" });

  await as("host", "island start", {}, { serverId: "2", channelId: "abroad" });
  expect((await games.desk.latest("abroad")).world.cast).toEqual(islandWorld().cast.slice(0, 4));
  for (const who of ["Bo", "Skipper"]) await run("cast reset", { who });
  await run("cast remove", { who: "blackbeard" });
  await run("island stop");
  await run("island rematch");
  expect((await game()).world.cast.map(({ name }) => name)).toEqual(["Vesper", "Ilya", "Mara", "Bo"]);
});

test("what cannot be cast is refused, and nothing is stored", async () => {
  const { run, store } = await openChannel();
  const refusals: [string, object, RegExp][] = [
    ["cast add", { name: "mara" }, /Mara is taken/],
    ["cast add", { name: "Маrа🔥" }, /looks too like Mara/],
    ["cast add", { name: "Wood 🪵" }, /already means something/],
    ["cast add", { name: "Zed", icon: "<:x:1>" }, /one standard emoji/],
    ["cast add", { name: "Zed", model: "openai/dear" }, /not on offer/],
    ["cast edit", { who: "Bo", name: "llya" }, /looks too like Ilya/],
    ["cast edit", { who: "Zed", voice: "Loud" }, /Nobody in the cast/],
    ["cast reset", { who: "Bo" }, /nothing to reset/],
    ["island start", { cast: "Bo, Pip", agents: 1 }, /named 2 characters/],
    ["island start", { agents: 51 }, /from 1 to 50/],
  ];
  for (const [name, values, reason] of refusals) await expect(run(name, values)).rejects.toThrow(reason);
  expect(await store.casts.of({ serverId: "1", worldId: "island" })).toEqual([]);
});

test("twenty can be added, however they race, and all of them play", async () => {
  const { games } = await openChannel();
  const troupe = { serverId: "1", userId: "host", file: islandWorld() };
  const names = ["Zed", "zed", ...range(2, 23).map((number) => `Zed ${number}`)];
  const added = await Promise.allSettled(names.map((name) => games.hosting.casts.add(troupe, { name })));
  expect(added.filter(({ status }) => status === "fulfilled")).toHaveLength(20);
  const { world } = await games.hosting.prepare(
    { platform: "discord", serverId: "1", channelId: "" },
    { world: troupe.file },
  );
  expect(world.cast.filter(({ name }) => name.startsWith("Zed"))).toHaveLength(20);
});

test("a host with the role casts by taps and text boxes alone, with the longest name", async () => {
  const { guild, host: owner, channel, member, record, logs } = await connectBot();
  const role = guild.addRole("Gods");
  const host = guild.addMember("Gil", { roles: [role] });
  expect((await host.command(channel, "cast list")).text).toMatch(/Only a host/);
  await owner.command(channel, "server host-role", { role });
  expect((await host.command(channel, "server host-role", { clear: true })).text).toMatch(/Manage Server/);
  const everyone = { role: { ...role.role, id: guild.id } };
  expect((await owner.command(channel, "server host-role", { role: everyone })).text).toMatch(/is everyone's/);
  expect((await member.command(channel, "cast list")).text).toMatch(/Only a host/);

  const name = "龍".repeat(24);
  const { message: panel } = await host.command(channel, "cast list");
  await host.submit(await host.click(panel, "Add a character"), { name, tagline: "**a** @everyone" });
  await host.select(panel, "openai/other");
  await host.submit(await host.click(panel, "Edit"), { icon: "🐉" });
  expect(panel.text).toMatch(/🐉.*\\\*\\\*a.*openai\/other.*AI character/s);
  await host.command(channel, "island start", { agents: 1 });
  expect((await record())?.characters).toMatchObject([{ name, model: "openai/other" }]);
  await host.click(panel, "Remove");
  await host.click(panel, "Remove");
  expect(panel.text).toMatch(/is deleted/);
  const offered = await host.autocomplete(channel, "island start", { cast: "Bo, ves" });
  expect(offered.map(({ value }) => value)).toEqual(["Bo, Vesper"]);
  await owner.command(channel, "server host-role", { role: everyone, everyone: true });
  expect((await member.command(channel, "cast list")).text).toMatch(/Next to play/);
  expect(logs).toEqual([]);
});
