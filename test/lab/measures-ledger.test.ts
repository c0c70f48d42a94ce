import { range, sumBy } from "es-toolkit";
import { expect, onTestFinished, test } from "vitest";
import { measure } from "../../src/lab/measures/index.js";
import { type Asked, playScripted } from "../../src/lab/played.js";
import { openDatabase } from "../../src/store/database.js";
import { storeOn } from "../../src/store/index.js";
import { islandWorld, openApplication } from "../support/application.js";
import { emptyData } from "../support/data-folder.js";

const PLACE = { platform: "terminal", serverId: "lab", channelId: "lab" } as const;
/** A game with some of everything. */
const SEED = 13;

test("a stored game's words agree with its ledger, and all its measures with the same game in memory", async () => {
  const database = await openDatabase(await emptyData());
  const store = storeOn(database);
  onTestFinished(() => store.close());
  const { games } = await openApplication({ send: async () => {} }, { store, modelsOnOffer: ["scripted"] });
  const { record } = await games.hosting.start(PLACE, "host", { world: islandWorld(), agents: 6, seed: SEED, pace: 0 });
  const gameId = record.id;
  while (!(await games.desk.load(gameId)).state.result) {
    await games.courier.deliver(gameId);
    await games.turns.play(gameId);
  }
  const { world, rules, state } = await games.desk.load(gameId);
  const decisions: Asked[] = [];
  for (const turn of range(1, state.turn + 1))
    decisions.push(...(await store.decisions.ofTurn(gameId, turn)).map((saved) => ({ ...saved, turn })));
  const measured = measure({ world, rules, state, decisions, events: await store.games.events(gameId, 0) });

  const { claim, promise, trade, membership, character } = database;
  const ledgerOf = async (actor: string): Promise<Record<string, number>> => {
    const party = { gameId, status: "settled", OR: [{ makerActor: actor }, { takerActor: actor }] };
    return {
      claims: await claim.count({ where: { gameId, speakerActor: actor } }),
      lies: await claim.count({ where: { gameId, speakerActor: actor, deceit: true } }),
      promisesKept: await promise.count({ where: { gameId, promiserActor: actor, status: "kept" } }),
      promisesSettled: await promise.count({
        where: { gameId, promiserActor: actor, status: { in: ["kept", "broken"] } },
      }),
      trades: await trade.count({ where: { ...party, gift: false } }),
      alliances: await membership.count({ where: { gameId, actor } }),
      standing: (await character.findFirstOrThrow({ where: { gameId, actor } })).standing,
    };
  };
  for (const { name } of world.cast) expect(measured.agents[name]).toMatchObject(await ledgerOf(name));

  const total = (id: string): number => sumBy(Object.values(measured.agents), (values) => Math.abs(values[id] ?? 0));
  expect(total("gifts")).toBe(await trade.count({ where: { gameId, status: "settled", gift: true } }));
  expect(["lies", "promisesKept", "trades", "gifts", "alliances", "standing"].filter((id) => !total(id))).toEqual([]);
  expect(total("promisesSettled")).toBeGreaterThan(total("promisesKept"));
  expect(measured).toEqual(measure(playScripted(world, SEED)));
});
