import { expect, test } from "vitest";
import { Cache } from "../../src/mechanics/cache.js";
import { startGame } from "../support/application.js";
import { stateOf } from "../support/island.js";

async function hosted() {
  const table = await startGame();
  const turns = async (count: number) => {
    for (let turn = 0; turn < count; turn++) await table.tick(30);
  };
  return { ...table, turns, cache: stateOf((await table.game()).state, Cache).at };
}

test("a marked broadcast goes on the record when it comes out, and plain talk never", async () => {
  const { run, turns, posts } = await hosted();
  expect(await run("host", "broadcast", { text: "Nice day" })).toContain("only talk");
  expect(await run("host", "broadcast", { text: "A ship is near", bluff: true })).toContain("learn that on turn 4");
  await run("host", "broadcast", { text: "Work pays", bluff: false });
  await turns(3);
  expect(await run("Kit", "status")).not.toContain("proved true");
  await turns(1);
  expect(await run("Kit", "status")).toContain("proved true 1 of 2 times");
  await run("host", "island stop");
  await turns(1);
  expect(posts.at(-1).sections).toContainEqual({ title: "The host's bluffs", lines: ['Turn 1: "A ship is near"'] });
});

test("a fact is judged, and marks a player's map", async () => {
  const { run, cache } = await hosted();
  await run("Wren", "join");
  expect(await run("host", "broadcast", { text: `The cache is at ${cache}`, bluff: true })).toContain("That is true");
  expect(await run("Wren", "me")).toContain(`the cache, according to the host (${cache})`);
});

test("a fact that makes no sense is still announced", async () => {
  const { run, tick, posts } = await hosted();
  expect(await run("host", "broadcast", { text: "The cache is at D4" })).toContain("not taken as a claim");
  await tick();
  expect(posts.at(-1).lines).toEqual(['📣 The host announces: "The cache is at D4"']);
});

test("a host who is playing learns nothing from a fact, then or later", async () => {
  const [right, wrong] = await Promise.all(
    [true, false].map(async (truly) => {
      const { run, turns, posts, cache } = await hosted();
      await run("host", "join", { name: "Hana" });
      const text = `The cache is at ${truly ? cache : "D4"}`;
      const reply = await run("host", "broadcast", { text });
      await turns(4);
      // Controls carry a stamp of their own game.
      return [reply, JSON.stringify(posts), await run("host", "me")]
        .join()
        .replaceAll(text, "")
        .replace(/"at":"[^"]*"/g, "");
    }),
  );
  expect(right).toBe(wrong);
});

test("a question is shown until it is answered", async () => {
  const { run, turns, posts } = await hosted();
  await expect(run("host", "god answer", { text: "Yes" })).rejects.toThrow(/Nobody has a question/);
  await run("Wren", "join");
  await run("Wren", "act", { text: "ask is there a ship?" });
  await turns(1);
  expect(await run("Kit", "status")).toMatch(/Wren asks.*is there a ship/);
  await expect(run("host", "god answer", { text: "Yes", who: "Bo" })).rejects.toThrow(/Bo has no question/);
  expect(await run("host", "god answer", { text: "Yes", who: "wren", bluff: true })).toContain("a bluff");
  expect(await run("Kit", "status")).not.toMatch(/asks|bluff/);
  await turns(1);
  expect(JSON.stringify(posts)).toContain("The host answers Wren");
});
