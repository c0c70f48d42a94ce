import { expect, test } from "vitest";
import { loadNamedWorld } from "../../src/worlds/load.js";
import { readable } from "../support/tour.js";
import { OWNER, openPrivately, ZED } from "./support.js";

const THEIRS = /Quixbend|zorblat|Flimmer/i;

test("the names that a member gave and the stories that they told are erased, and the game still replays", async () => {
  const { channel, tablesWith, verdicts, store } = await openPrivately({ modelsOnOffer: ["scripted"] });
  const town = channel();
  const { record } = await town.start(OWNER, { world: loadNamedWorld("town"), agents: 5 });
  await town.run(ZED, "join");
  await town.run(ZED, "act", { text: 'go forest, dub "Quixbend"' });
  await town.turns();
  await town.run(ZED, "act", { text: 'found "The Flimmers"' });
  await town.turns(4);
  await town.run(ZED, "act", { text: "recount A zorblat sleeps under the granary" });
  await town.turns(3);
  expect(await town.exported(ZED)).toMatch(/Quixbend.*zorblat/s);
  expect(await tablesWith(THEIRS)).toEqual(expect.arrayContaining(["Game", "Event", "Step", "Decision"]));
  const happened = async () => (await store.games.events(record.id, 0)).map(({ type }) => type);
  await town.run(OWNER, "island stop");
  const before = await happened();

  await town.erase(ZED);
  expect(await tablesWith(THEIRS)).toEqual([]);
  expect(await happened()).toEqual(before);
  expect(await verdicts()).toEqual(["same"]);
});

test("the word filter stops a member's name for a place, and a model's", async () => {
  const { channel, store, posts, games } = await openPrivately({
    modelsOnOffer: ["openai/fake"],
    answer: ({ turn }) => ({ actions: [{ type: "dub", name: turn === 1 ? "Zorblat Hill" : "Pleasant Hill" }] }),
  });
  await store.privacy.filters.change("server", () => ({ builtIn: true, words: ["zorblat"] }));
  const town = channel();
  const { record } = await town.start(OWNER, { world: loadNamedWorld("town"), agents: 5 });
  await town.run(ZED, "join");
  await expect(town.run(ZED, "act", { text: 'dub "Zorblat Hill"' })).rejects.toThrow("word filter");
  await town.turns(2);
  await games.courier.deliver(record.id);
  const stored = JSON.stringify(await store.games.events(record.id, 0));
  expect(stored + posts.map(readable).join()).not.toMatch(THEIRS);
  expect(stored).toContain("Pleasant Hill");
});
