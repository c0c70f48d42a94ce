import { expect, test } from "vitest";
import { play } from "../../src/games/game.js";
import { note } from "../../src/story/post.js";
import { startGame } from "../support/application.js";

/** A stored game, and a change that takes it one step on. */
async function storedGame() {
  const table = await startGame();
  await table.tick();
  const game = await table.game();
  const played = [play(game, game.state, { step: "propose", decisions: {} })];
  return { ...table, record: game.record, change: { played, posts: [note("Once")] } };
}

test("of two commits from the same version, one is written", async () => {
  const { store, id, record, change, tick, posts } = await storedGame();
  const results = await Promise.allSettled([store.games.commit(record, change), store.games.commit(record, change)]);
  await tick();
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await store.games.byId(id)).version).toBe(record.version + 1);
  expect(posts.filter((post) => JSON.stringify(post).includes("Once"))).toHaveLength(1);
});

test("a commit that fails halfway writes nothing, and takes no other write with it", async () => {
  const { store, id, record, change } = await storedGame();
  const twin = { actor: "Mara", name: "Mara", model: null, userId: null };
  const failing = store.games.commit(record, { ...change, newCharacters: [twin] }).catch(() => "failed");
  for (let count = 0; count < 10; count++) await store.calls.noteRefusal(id, { count });
  expect(await failing).toBe("failed");
  expect(await store.games.byId(id)).toEqual({ ...record, refusedCall: { count: 9 } });
  expect(await store.outbox.next(id)).toBeNull();
});

test("games of the terminal are not the bot's work", async () => {
  const { store, id, record } = await storedGame();
  expect(await store.games.needingWork({ platform: "discord" }, record.nextTurnAt)).toMatchObject([{ id }]);
  expect(await store.games.needingWork({ platform: "terminal" }, record.nextTurnAt)).toEqual([]);
});

test("a character's last lines come back in order", async () => {
  let turn = 1;
  const { store, id, tick } = await startGame({ answer: () => ({ say: `Day ${turn}` }) });
  for (; turn <= 3; turn++) await tick(1);
  expect(await store.games.linesOf(id, "Mara", 2)).toMatchObject([
    { actor: "Mara", text: "Day 2" },
    { actor: "Mara", text: "Day 3" },
  ]);
});
