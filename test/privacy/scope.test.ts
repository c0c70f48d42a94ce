import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { openApplication } from "../support/application.js";
import { openPrivately, ZED } from "./support.js";

const DAY = 86_400;

/** An application that holds every server, and sweeps by others that each hold one. */
async function sharedDatabase() {
  const app = await openPrivately();
  async function sweepAs(own: string, days = 0): Promise<void> {
    const { games, tick } = await openApplication(
      { send: async () => {} },
      { store: app.store, scope: { hasServer: (serverId) => serverId === own }, privacy: { keepGamesDays: 1 } },
    );
    await tick(days * DAY);
    await games.privacy.sweep();
  }
  return { ...app, sweepAs };
}

test("an erasure that waited for a game is left to the process that holds its server", async () => {
  const { channel, games, store, sweepAs } = await sharedDatabase();
  const { start, run, erase, place } = channel();
  await start();
  await run(ZED, "join");
  await erase(ZED);
  await games.hosting.stop(place.channelId);
  await sweepAs("another");
  expect(await store.privacy.records.pending()).toHaveLength(1);
  await sweepAs(place.serverId);
  expect(await store.privacy.records.pending()).toEqual([]);
});

test("so are old games", async () => {
  const { channel, games, store, tick, sweepAs } = await sharedDatabase();
  const { start, place } = channel();
  for (const _ of range(2)) {
    await start();
    await games.hosting.stop(place.channelId);
    await tick();
  }
  await sweepAs("another", 2);
  expect(await store.privacy.records.games(place.serverId)).toHaveLength(2);
  await sweepAs(place.serverId, 2);
  expect(await store.privacy.records.games(place.serverId)).toHaveLength(1);
});

test("log-in takes more servers than a query can bind, and one that comes or goes meanwhile counts", async () => {
  const { games, store } = await openPrivately();
  const { privacy } = games;
  const { installations } = store.privacy;
  const ids = range(2500).map(String);
  await privacy.inServers(ids);
  await Promise.all([privacy.inServers(ids.slice(2)), privacy.addedTo("1"), privacy.removedFrom("2499")]);
  expect((await installations.known()).size).toBe(ids.length);
  expect((await installations.removedBefore("", games.desk.now())).sort()).toEqual(["0", "2499"]);
});
