import { expect, test } from "vitest";
import { openServer } from "../../commands/server.js";
import { playOn, SCRIPTED_ONLY } from "./support.js";

test("a fork counts toward no table, list, season or rematch", async () => {
  const { channel, games, store, tick } = await openServer(SCRIPTED_ONLY);
  const [beach, control] = [channel("beach"), channel("control", "another server")];
  for (const table of [beach, control]) {
    await table.begin({ agents: 4 });
    await playOn(games, table.place.channelId);
  }
  const lists = ["reputation", "trades", "promises", "rumours", "alliances"];
  const read = () =>
    Promise.all([beach.run("Wren", "tables"), ...lists.map((name) => beach.run("Wren", name, { server: true }))]);
  const before = await read();
  await tick(1);
  await beach.run("host", "island fork", { turn: 3, off: "sight", act: "storm" });
  await beach.run("host", "island language", { language: "es" });
  await expect(beach.run("Wren", "predict", { who: "Bo" })).rejects.toThrow("is a fork");
  expect(await beach.run("Wren", "status")).toMatch(/a fork of game \w+ from turn 3, in which sight is switched off/);
  await playOn(games, "beach");
  expect(await read()).toEqual(before);

  const [next, unforked] = [await beach.begin({ agents: 4 }), await control.begin({ agents: 4 })];
  expect((await store.seasons.of(next.record.id)).number).toBe(2);
  expect(next.state).toEqual(unforked.state);

  await beach.stop();
  await beach.run("host", "island fork", { turn: 1 });
  await beach.run("host", "island language", { language: "es" });
  await beach.stop();
  await beach.run("host", "island rematch");
  expect(await beach.game()).toMatchObject({ fork: undefined, world: { language: next.world.language } });
});

test("only a host forks, and only the server's own games, within its limit", async () => {
  const limits = { gamesPerServer: 1, commandsPerMinute: 99 };
  const { channel, games } = await openServer({ ...SCRIPTED_ONLY, limits });
  const [beach, cove, abroad] = [channel("beach"), channel("cove"), channel("abroad", "another server")];
  const asked = { game: (await beach.begin()).record.id, turn: 2 };
  await playOn(games, "beach", 2);
  await expect(cove.run("Wren", "island fork", asked)).rejects.toThrow("Only a host");
  await expect(abroad.run("host", "island fork", asked)).rejects.toThrow("This server has no game");
  await expect(cove.run("host", "island fork", { turn: 2 })).rejects.toThrow("no game to fork");
  await expect(beach.run("host", "island fork", { turn: 2 })).rejects.toThrow(`/island fork with game:${asked.game}`);
  await expect(cove.run("host", "island fork", asked)).rejects.toThrow("CASTAWAYS_GAMES_PER_SERVER");
});

test("an unfinished game is forked only while its secrets are on show, and that closes its picks", async () => {
  const { channel, games } = await openServer(SCRIPTED_ONLY);
  const [beach, cove] = [channel("beach"), channel("cove")];
  const asked = { game: (await beach.begin()).record.id, turn: 1 };
  await expect(cove.run("host", "island fork", asked)).rejects.toThrow("still in fog");
  await playOn(games, "beach", 2);
  await beach.run("Wren", "predict", { who: "Bo" });
  await cove.run("host", "island fork", asked);
  await expect(beach.run("Wren", "predict", { who: "Mara" })).rejects.toThrow("Picks closed when a fork began");
  await cove.stop();

  await beach.run("Wren", "join");
  await expect(cove.run("host", "island fork", asked)).rejects.toThrow("is sealed");
  await beach.stop();
  expect(await cove.run("host", "island fork", asked)).toContain("from turn 1");
});

test("a player's castaway is on autopilot until they come back, and one who came later is not there", async () => {
  const { channel, games, store, posts, tick } = await openServer(SCRIPTED_ONLY);
  const table = channel("beach");
  await table.begin();
  await table.run("Wren", "join", { name: "Wren" });
  await playOn(games, "beach", 3);
  await table.run("Zed", "join", { name: "Zed" });
  await table.stop();
  await table.run("host", "island fork", { turn: 3 });
  await tick();
  expect(JSON.stringify(posts)).toContain("The autopilot plays Wren");

  const { record, state } = await playOn(games, "beach", 4);
  expect(Object.values(state.names)).toEqual(["Mara", "Bo", "Vesper", "Wren"]);
  expect(record.players).toMatchObject([{ userId: "Wren", ranked: false }]);
  expect(await store.decisions.ofTurn(record.id, 3)).toContainEqual(
    expect.objectContaining({ actor: "player-1", source: "autopilot" }),
  );
  await table.run("Wren", "join");
  await table.run("Wren", "say", { text: "I am back" });
  expect((await table.game()).record.sealed).toBe(true);
  expect(await table.run("Zed", "join", { name: "Zed" })).toContain("unranked, because this game is a fork");
  expect(await table.verdict()).toBe("same");
});

test("the game that a rematch would play outlives the limit on old games, though a fork came after it", async () => {
  const { channel, games, store, tick } = await openServer(SCRIPTED_ONLY);
  const table = channel("beach");
  await table.begin({ turns: 2 });
  await playOn(games, "beach");
  await table.begin();
  await table.stop();
  const ids = [];
  for (let forks = 0; forks < 2; forks++) {
    await table.run("host", "island fork", { turn: 1 });
    await table.stop();
    ids.push((await table.game()).record.id);
  }
  await tick();
  await tick();
  expect(await store.retention.expired(new Date("2040-01-01"), 9)).toEqual(ids.slice(0, 1));
});
