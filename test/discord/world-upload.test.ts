import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { range } from "es-toolkit";
import { expect, onTestFinished, test } from "vitest";
import { Attached } from "../../commands/running/upload.js";
import { attached, isAttachmentUrl } from "../../src/discord/attachments.js";
import { worldNames } from "../../src/worlds/load.js";
import { openChannel } from "../hosting/rig.js";
import { connectBot } from "../support/live-bot.js";
import { saved } from "../worlds/written.js";

const WORLD = `extends: island
id: island
title: "@everyone **Bog**"
premise: See [this](https://example.com).
cast: [Ann, { name: Ben, lines: voices/bo.yaml, model: openai/dear }]
mechanics: { raft: { seats: 1 } }`;

const file = (text: string) => new Attached("bog.yaml", async () => Buffer.from(text));

async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("a host's world is played, shown as plain text, and played again", async () => {
  const { host, channel, tick, record, discord, games } = await connectBot();
  const data = Buffer.from(`\ufeff${WORLD}`, "utf16le");
  expect((await host.command(channel, "island start", { file: { filename: "bog.yaml", data } })).text).toMatch(
    /has begun/,
  );
  await tick();
  await host.command(channel, "island step");
  const posted = JSON.stringify(discord.requests.map(({ body }) => body));
  expect(posted).toMatch(/everyone.{0,9}Bog/);
  expect(posted).not.toMatch(/@everyone|\*\*Bog|https:\/\/example/);
  await host.command(channel, "island stop");
  const first = await record();
  expect(first.worldId).toBe("upload-island");
  expect(first.characters.map(({ model }) => model)).not.toContain("openai/dear");

  await tick();
  await host.command(channel, "island rematch");
  const { record: second, world } = await games.desk.latest(channel.id);
  expect(second.id).not.toBe(first.id);
  expect(world).toEqual(first.world);
});

test("faults come back with their lines, and nothing is fetched from elsewhere or for a member", async () => {
  const { host, member, channel, store } = await connectBot();
  const start = async (given: object, who = host) =>
    (await who.command(channel, "island start", { file: { filename: "bog.yaml", data: WORLD, ...given } })).text;
  expect(await start({ data: "extends: island\ntitel: A\nlook: moon" })).toMatch(/line 2: titel.*\n.*line 3: look/);

  const asked = [];
  const url = await serve((request, response) => response.end(void asked.push(request.url)));
  expect(await start({ url: `${url}/attachments/1/bog.yaml` })).toMatch(/not on Discord's servers/);
  expect(await start({ url }, member)).toMatch(/Only a host/);
  expect(await start({ data: "#".repeat(200_000), size: 10 })).toMatch(/at most 128 KB/);
  expect([asked, await store.games.inChannel(channel.id)]).toEqual([[], null]);
});

test("a fetch follows no redirect, and gives up on a server that stalls", async () => {
  const origin = await serve(({ url }, response) => {
    if (url === "/moved") response.writeHead(302, { location: "/here" }).end();
    else if (url === "/here") response.end("ok");
    else response.write("title: ");
  });
  const read = (path: string, ms?: number) =>
    attached({ name: "a", url: origin + path, size: 2 }, `${origin}/api`, ms).read(99);
  expect(String(await read("/here"))).toBe("ok");
  await expect(read("/moved")).rejects.toThrow(/could not be fetched/);
  await expect(read("/slow", 50)).rejects.toThrow(/could not be fetched/);
});

test("only Discord's attachment addresses count as such", () => {
  const urls = [
    "https://cdn.discordapp.com/ephemeral-attachments/1/2/a.yaml?ex=1",
    "http://cdn.discordapp.com/attachments/1/2/a.yaml",
    "https://cdn.discordapp.com.example/attachments/1/2/a.yaml",
    "https://discord.com/api/gateway",
    "a.yaml",
  ];
  expect(urls.filter((url) => isAttachmentUrl(url, "https://discord.com/api"))).toEqual(urls.slice(0, 1));
});

test("an upload reaches no file, setting or word that a host may not", async () => {
  const { run } = await openChannel();
  const operators = saved("extends: island");
  const cases: [string, RegExp][] = [
    [`extends: ${operators}`, /can extend only a bundled one/],
    [`extends: island\ncast: [{ name: Ann, lines: '${operators}' }]`, /only the bundled files/],
    ["extends: island\nextras: ../package.json", /only the bundled files/],
    ["extends: island\nbaseUrl: x", /line 2: baseUrl: a world cannot set a URL, a key or a budget/],
    ["extends: island\nlimits: { budget: 9 }", /cannot set a URL, a key or a budget/],
    ["extends: island\ncast: [{ name: Ann, API_KEY: sk-1 }]", /cannot set a URL, a key or a budget/],
    ["extends: https://example.com/a.yaml", /cannot set a URL/],
    ["extends: island\ncast: [{ name: Ann, lines: { arrive: [Oh shit.] } }]", /word filter does not allow/],
    ["extends: island\nmechanics: { gathering: { shit: { from: cave } } }", /word filter does not allow/],
    [`extends: island\ncast: [${range(101).map((at) => `Name${at}`)}]`, /an upload can have 100/],
  ];
  for (const [text, reason] of cases)
    await expect(run("island start", { file: file(text) }), text).rejects.toThrow(reason);
  await expect(run("island start", { file: file(WORLD), world: "island" })).rejects.toThrow(/not both/);
  await expect(run("island start", { file: operators })).rejects.toThrow(/must be attached/);
  expect(await run("island start", { file: file("extends: island\nlimits: { turns: 2 }") })).toMatch(
    /has begun.*a raft takes/,
  );
});

test("a schedule keeps its file", async () => {
  const { run, at, game } = await openChannel();
  expect(await run("schedule games", { when: "daily 18:00", pace: 604_800, file: file(WORLD) })).toMatch(
    /file: bog.yaml/,
  );
  await at("01-01 18:00");
  expect((await game()).world.cast.map(({ name }) => name)).toEqual(["Ann", "Ben"]);
});

test("each world is offered with a line, and sets its own bounds on agents", async () => {
  const { host, channel } = await connectBot();
  const choices = await host.autocomplete(channel, "island start", { world: "" });
  expect(choices.map(({ value }) => value).sort()).toEqual(worldNames());
  expect(choices[0].name).toMatch(/^island \(1 to 50 agents\): Haggle/);
  const data = "extends: island\nminAgents: 3\nextras: false";
  const { text } = await host.command(channel, "island start", { agents: 2, file: { filename: "a.yaml", data } });
  expect(text).toMatch(/Choose from 3 to 8 agents/);
});
