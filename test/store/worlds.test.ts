import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../src/store/database.js";
import { WITH_CAST } from "../../src/store/games.js";
import { saveWorld, WORLDS_KEPT, WorldCopies } from "../../src/store/worlds.js";
import { startGame } from "../support/application.js";
import { emptyData } from "../support/data-folder.js";

/** A game, and a second connection that changes its world and nothing else, as erasure does. */
async function sharedGame() {
  const data = await emptyData();
  const table = await startGame({ data });
  const other = await openDatabase(data);
  onTestFinished(() => other.close());
  const { world } = await table.game();
  const retitle = (title: string) => saveWorld(other, table.id, { ...world, title });
  return { ...table, other, retitle };
}

test("a world is parsed and checked once, however far its game goes", async () => {
  const { game, tick, games, id } = await sharedGame();
  const { world, rules } = await game();
  await tick(1);
  const later = await games.desk.load(id);
  expect(later.state.turn).toBe(2);
  expect(later.world).toBe(world);
  expect(later.rules).toBe(rules);
});

test("a game is read just as Prisma's client would read it", async () => {
  const data = await emptyData();
  const { store, id, run, tick } = await startGame({ data });
  await run("Wren", "join");
  await tick(60);
  const database = await openDatabase(data);
  onTestFinished(() => database.close());
  const { world } = await database.worldCopy.findUniqueOrThrow({ where: { gameId: id } });
  const expected = { ...(await database.game.findUniqueOrThrow({ where: { id }, include: WITH_CAST })), world };
  expect(expected.players).toHaveLength(1);
  expect(await store.games.byId(id)).toEqual(expected);
  expect(await store.games.inChannel(expected.channelId)).toEqual(expected);
  expect(expected).toMatchObject(await store.games.headOf(id));
});

test("another connection's change to a world is seen at once", async () => {
  const { game, games, id, retitle } = await sharedGame();
  await retitle("One");
  expect((await game()).world.title).toBe("One");
  await retitle("Two");
  expect((await games.desk.load(id)).world.title).toBe("Two");
});

test("worlds that are out of use are forgotten", async () => {
  const { store, id, retitle } = await sharedGame();
  const read = (title: string) => retitle(title).then(async () => (await store.games.byId(id)).world);
  const first = await read("First");
  for (let count = 0; count < WORLDS_KEPT; count++) await read(`World ${count}`);
  const again = await read("First");
  expect(again).not.toBe(first);
  expect(again).toEqual(first);
});

test("copies that read the same share one world under any number of editions, and each is read once", async () => {
  const { other, id } = await sharedGame();
  const copies = new WorldCopies(other);
  const editions = Array.from({ length: WORLDS_KEPT * 2 }, (_, at) => `game ${at}`);
  const worlds = new Set();
  for (const edition of editions) {
    await other.worldCopy.updateMany({ where: { gameId: id }, data: { edition } });
    worlds.add(await copies.of(id, edition));
  }
  const reads = vi.spyOn(other.direct, "rows");
  for (const edition of editions) worlds.add(await copies.of(id, edition));
  expect(worlds.size).toBe(1);
  expect(reads).not.toHaveBeenCalled();
});
