import { expect, test } from "vitest";
import { startGame } from "../support/application.js";

test("a look that began from a watch which has since closed takes no post for a double", async () => {
  const { store, id, games } = await startGame();
  const lookAt = games.desk.now();
  const { record } = await games.desk.load(id);
  await store.games.commit(record, { posts: [{}, {}] });
  const arrive = async (messageId: string, watch?) =>
    store.outbox.settle(await store.outbox.next(id), { placeId: "1", messageId, watch });
  await arrive("11", { sentAfter: "10", lookAt });
  await arrive("12");
  const [watch] = await store.receipts.due(lookAt);
  expect(await store.receipts.strays(watch, ["12", "13"])).toEqual(["13"]);
  await store.receipts.close(watch);
  expect(await store.receipts.strays(watch, ["12"])).toEqual([]);
});
