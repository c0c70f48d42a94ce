import { expect, test } from "vitest";
import { ANN, OWNER, openPrivately, ZED } from "../../privacy/support.js";
import { islandWorld } from "../../support/application.js";

const ZEDS = new RegExp(`qzx|${ZED}`, "i");

test("a player's and a host's words are exported and erased from forks, whose parent is gone", async () => {
  const app = await openPrivately({
    answer: ({ text }) => ({ say: /qzxword/.test(text) ? "What is a qzxword?" : "" }),
  });
  const here = app.channel();
  const parent = await here.start();
  await here.run(ZED, "join", { name: "Qzxname" });
  await here.run(ZED, "say", { text: "I have a qzxword" });
  await here.run(ZED, "act", { text: 'whisper Mara "qzxsecret"' });
  await here.run(ANN, "broadcast", { text: "Behold the vbnbeast" }, true);
  await here.turns(3);
  await here.run(OWNER, "island stop");
  await here.run(OWNER, "island fork", { turn: 3, off: "sight, drift", act: "dream Bo a plmdream" });
  await here.turns(2);
  await here.run(OWNER, "island stop");
  await here.run(OWNER, "island fork", { turn: 4 });
  await here.turns();
  await here.run(OWNER, "island stop");
  await app.store.retention.drop([parent.record.id]);

  const { games } = JSON.parse(await here.exported(ZED));
  expect(games.map(({ castaway, words }) => [castaway, words[0].text])).toEqual(
    Array(2).fill(["Qzxname", "I have a qzxword"]),
  );
  await here.erase(ZED);
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  for (const [user, words] of [
    [ANN, /vbnbeast/],
    [OWNER, /plmdream/],
  ] as const) {
    expect(await app.tablesWith(words)).toContain("Step");
    await here.erase(user);
    expect(await app.tablesWith(words)).toEqual([]);
  }
  expect(await app.verdicts()).toEqual(["same", "same"]);
});

test("an uploader's prose and a tagline that was replaced leave a fork too, even one in the terminal", async () => {
  const app = await openPrivately({ answer: ({ me }) => (me === "Rex" ? { say: "They call me vbntag." } : {}) });
  const here = app.channel();
  await here.run(ANN, "cast add", { name: "Rex", tagline: "the vbntag pirate" }, true);
  const world = { ...islandWorld(), premise: "A qzxpremise of my own." };
  const { record } = await here.start(OWNER, { world, uploaderId: ZED });
  await here.turns(2);
  await here.run(OWNER, "cast edit", { who: "Rex", tagline: "a cook" });
  const terminal = app.channel("terminal-1", "terminal", "terminal");
  await app.games.forking.fork(terminal.place, "terminal", { game: record.id, turn: 2 });
  await terminal.turns();

  await here.erase(ZED);
  await here.erase(ANN);
  expect(await app.tablesWith(/qzx|vbntag/)).toEqual([]);
  expect(await app.verdicts()).toEqual(["same", "same"]);
});

test("last words that a game inherited are erased from its fork, and from the season's game after the fork", async () => {
  const app = await openPrivately();
  const here = app.channel();
  const world = islandWorld();
  // A raft takes one log and one day.
  Object.assign(world.mechanics.raft, { materials: { wood: 1 }, workPerSeat: 1, capsizeChance: 0, graceTurns: 0 });
  await here.start(OWNER, { world });
  await here.run(ZED, "join", { name: "Qzxname" });
  await here.run(ZED, "act", { text: "go beach, go beach, go beach" });
  await here.turns();
  await here.run(OWNER, "god drop", { tile: "Qzxname", items: "1 wood" });
  await here.run(ZED, "act", { text: "take, deposit, build" });
  await here.turns();
  await here.run(ZED, "act", { text: "launch" });
  await app.tick(30);
  await here.run(ZED, "say", { text: "Farewell from qzxhome" });
  await app.tick(30);

  await here.run(OWNER, "island fork", { turn: 1 });
  await here.run(OWNER, "island stop");
  await here.start();
  await here.turns();
  await here.run(OWNER, "island stop");
  await here.run(OWNER, "island fork", { turn: 2 });
  expect(JSON.stringify((await here.game()).state)).toContain("qzxhome");

  await here.erase(ZED);
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect(await app.verdicts()).toEqual(Array(4).fill("same"));
});

test("a fork that is asked for during an erasure has nothing of the member", async () => {
  const app = await openPrivately({ modelsOnOffer: ["scripted"] });
  const [here, there] = [app.channel(), app.channel("there")];
  const { record } = await here.start();
  await here.run(ZED, "join", { name: "Qzxname" });
  await here.turns(4);
  await here.run(OWNER, "island stop");
  await Promise.all([here.erase(ZED), there.run(OWNER, "island fork", { game: record.id, turn: 4 })]);
  await there.run(OWNER, "island stop");
  await app.games.privacy.sweep();
  expect(await app.tablesWith(ZEDS)).toEqual([]);
});

test("one who erased their data, came back and spoke is still found in a fork", async () => {
  const app = await openPrivately({ modelsOnOffer: ["scripted"] });
  const [here, there] = [app.channel(), app.channel("there")];
  const world = islandWorld();
  const { record } = await here.start(OWNER, { world: { ...world, limits: { ...world.limits, joinUntil: 0 } } });
  await here.run(ZED, "join", { name: "Bo" });
  await here.erase(ZED);
  await here.run(ZED, "join");
  await here.run(ZED, "say", { text: "I have a qzxword" });
  await here.turns(3);
  expect(await app.tablesWith(/qzxword/)).not.toEqual([]);
  await here.run(OWNER, "island stop");
  await there.run(OWNER, "island fork", { game: record.id, turn: 3 });
  await there.run(OWNER, "island stop");
  await app.games.privacy.sweep();
  expect(await app.tablesWith(ZEDS)).toEqual([]);
});
