import pino from "pino";
import { expect, onTestFinished, test } from "vitest";
import { openGateway } from "../../src/store/postgres/gateway.js";
import { emptyData } from "../support/data-folder.js";

async function open(url, shards?) {
  const gateway = await openGateway(url, shards, pino({ level: "silent" }));
  onTestFinished(() => gateway.store.close());
  return gateway;
}

test("bots share a database only if no server could fall to two of them", async () => {
  const url = await emptyData();
  await open(url, { ids: [0, 1], count: 4 });
  await open(url, { ids: [2], count: 4 });
  for (const shards of [undefined, { ids: [1, 3], count: 4 }])
    await expect(open(url, shards)).rejects.toThrow("Another Castaways bot is already serving");
  await open(url, { ids: [3], count: 4 });
});

test("a bot with another total is told both totals, whether or not its numbers are taken", async () => {
  const url = await emptyData();
  await open(url, { ids: [0, 1], count: 4 });
  for (const ids of [[1], [4]])
    await expect(open(url, { ids, count: 8 })).rejects.toThrow(/a total of 8.*a total of 4.*\/4.*stop them all/);
  await open(url, { ids: [2, 3], count: 4 });
});

test("a bot that holds every shard leaves none to another", async () => {
  const url = await emptyData();
  await open(url);
  await expect(open(url, { ids: [1], count: 2 })).rejects.toThrow("some of these shards");
});

test("a server can be noted several times at once", async () => {
  const { installations } = (await open(await emptyData())).store.privacy;
  const tenTimes = (work) => Promise.all(Array.from({ length: 10 }, work));
  await tenTimes(() => installations.present("bot", ["1", "2"]));
  await tenTimes(() => installations.removed("bot", "3", new Date(0)));
  expect([...(await installations.known()).keys()].sort()).toEqual(["1", "2", "3"]);
});
