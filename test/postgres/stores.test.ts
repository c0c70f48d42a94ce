import { expect, onTestFinished, test } from "vitest";
import { openStore, type Store } from "../../src/store/index.js";
import { Gate } from "../support/gate.js";
import { emptyPostgres } from "../support/postgres.js";
import { sql } from "./support.js";

async function twoStores() {
  const url = await emptyPostgres();
  const [first, second] = await Promise.all([openStore(url), openStore(url)]);
  onTestFinished(async () => void (await Promise.all([first.close(), second.close()])));
  return { url, first, second };
}

/** A store asks for locks in order, so an earlier request has had its answer by the end of this. */
const askedForLocks = (store: Store): Promise<void> => store.alone("another name", async () => {});

test("one store at a time has a name, and work that fails lets it go", async () => {
  const { first, second } = await twoStores();
  const [gate, order] = [new Gate(), [] as string[]];
  const holding = first.alone("game", async () => {
    await gate.pass();
    order.push("first");
    throw new Error("failed");
  });
  await gate.reached;
  const waiting = second.alone("game", async () => order.push("second"));
  await askedForLocks(second);
  gate.open();
  await expect(holding).rejects.toThrow("failed");
  await waiting;
  expect(order).toEqual(["first", "second"]);
});

test("a name is free once its holder has gone", async () => {
  const { first, second } = await twoStores();
  const gate = new Gate();
  void first.alone("game", () => gate.pass());
  await gate.reached;
  await first.close();
  expect(await second.alone("game", async () => "mine")).toBe("mine");
});

test("an erasure in one store is seen by watches in another, in that server alone", async () => {
  const { url, first, second } = await twoStores();
  const gate = new Gate();
  const [before, elsewhere] = [second.privacy.watch("server"), second.privacy.watch("other")];
  expect(await before()).toBe(false);
  const erasing = first.privacy.erasing("server", () => gate.pass());
  await gate.reached;
  const during = second.privacy.watch("server");
  expect([await before(), await during()]).toEqual([true, true]);
  gate.open();
  await erasing;
  expect([await before(), await during(), await elsewhere()]).toEqual([true, true, false]);
  expect(await second.privacy.watch("server")()).toBe(false);
  expect(await sql(url, 'SELECT "serverId" FROM "Erasure"')).toEqual([{ serverId: "server" }]);
});

test("the end of one store's erasure does not hide another's", async () => {
  const { first, second } = await twoStores();
  const [early, late] = [new Gate(), new Gate()];
  const erasing = first.privacy.erasing("server", () => early.pass());
  await early.reached;
  const again = second.privacy.erasing("server", () => late.pass());
  await askedForLocks(second);
  early.open();
  await Promise.all([erasing, late.reached]);
  expect(await first.privacy.watch("server")()).toBe(true);
  late.open();
  await again;
});

test("changes that two stores make to a word filter at once are all kept", async () => {
  const { first, second } = await twoStores();
  const words = Array.from({ length: 12 }, (_, at) => `word${at}`);
  const add = (word: string, at: number) =>
    (at % 2 ? first : second).privacy.filters.change("server", (filter) => ({
      ...filter,
      words: [...filter.words, word],
    }));
  await Promise.all(words.map(add));
  expect((await first.privacy.filters.of("server")).words.toSorted()).toEqual(words.toSorted());
});
