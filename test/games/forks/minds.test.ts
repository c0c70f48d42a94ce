import { toMerged } from "es-toolkit";
import { expect, test } from "vitest";
import { openServer } from "../../commands/server.js";
import { type ApplicationOptions, type Asked, islandWorld } from "../../support/application.js";
import { playOn } from "./support.js";

const endless = toMerged(islandWorld(), { mechanics: { survival: { nightsToDie: 99 } } });

/** Two talkative models have played up to `turns`. Their answers depend only on what they are asked. */
async function played(turns: number, options: ApplicationOptions = {}) {
  const answer = ({ me, turn, text }: Asked) => ({
    say: `${me} has ${text.length} things to say about tide ${turn}.`,
    beliefs: `A belief of length ${text.length}`,
  });
  const server = await openServer({ answer, ...options });
  const table = server.channel("beach");
  await table.begin({ world: endless, agents: 2, model: "openai/fake", turns });
  const parent = await playOn(server.games, "beach");
  return {
    ...{ ...server, table, parent },
    async fork(asked: object) {
      await table.run("host", "island fork", { game: parent.record.id, ...asked });
      return table.game();
    },
  };
}

test.each([6, 11, 14])(
  "on turn %i models are asked again just what the parent's were, and pay for no more",
  async (turn) => {
    const { parent, fork, calls, games, store } = await played(16);
    const earlier = calls.splice(0);
    const { record } = await fork({ turn });
    expect(record).toMatchObject({ modelCalls: 0, microDollars: 0 });
    expect(await store.decisions.ofTurn(record.id, turn)).toEqual([]);
    const reflections = (await store.memories.of(record.id, "Mara")).filter(({ kind }) => kind === "reflection");
    expect(reflections.map(({ number }) => number)).toEqual([5, 10].filter((day) => day < turn));

    const end = await playOn(games, "beach");
    const texts = (asked: Asked[]) => asked.map(({ text }) => text).sort();
    expect(calls.length).toBeGreaterThanOrEqual(2 * (17 - turn));
    expect(texts(calls)).toEqual(texts(earlier.slice(-calls.length)));
    expect(end.record.modelCalls).toBe(calls.length);
    expect((await store.games.byId(parent.record.id)).modelCalls).toBe(earlier.length);
  },
);

test("a fork has what the parent forgot later, and not what it had forgotten by then", async () => {
  const { parent, fork, store } = await played(16);
  const [first, second] = await store.memories.of(parent.record.id, "Mara");
  await store.memories.forget([first.id], 14);
  await store.memories.forget([second.id], 15);
  const textsIn = async (id: string) => (await store.memories.of(id, "Mara")).map(({ text }) => text);
  expect(await textsIn(parent.record.id)).not.toContain(second.text);
  const kept = await textsIn((await fork({ turn: 15 })).record.id);
  expect([kept.includes(first.text), kept.includes(second.text)]).toEqual([false, true]);
});

test("a model goes to one character or to all, and each keeps the mind that it had on that turn", async () => {
  const { channel, games } = await openServer({ modelsOnOffer: ["openai/fake", "openai/other", "scripted"] });
  const table = channel("beach");
  const { record } = await table.begin({ agents: 2, model: "openai/fake", turns: 4 });
  await playOn(games, "beach", 3);
  await table.run("host", "island model", { who: "Bo", model: "scripted" });
  await playOn(games, "beach");
  async function minds(asked: object) {
    await table.run("host", "island fork", { game: record.id, ...asked });
    const { minds, fork } = await table.game();
    await table.stop();
    return [minds.Mara, minds.Bo, ...(fork?.changes ?? [])];
  }
  const [fake, other] = ["openai/fake", "openai/other"];
  expect(await minds({ turn: 2 })).toEqual([fake, fake]);
  expect(await minds({ turn: 3 })).toEqual([fake, "scripted"]);
  expect(await minds({ turn: 2, model: other, character: "mara" })).toEqual([other, fake, `${other} plays Mara`]);
  expect(await minds({ turn: 2, model: other })).toEqual([other, other, `${other} plays every agent`]);
});

test("a model that has been withdrawn is not replaced unasked", async () => {
  const { store, parent } = await played(2);
  const table = (await openServer({ store, modelsOnOffer: ["openai/other"] })).channel("cove");
  const asked = { game: parent.record.id, turn: 2 };
  await expect(table.run("host", "island fork", asked)).rejects.toThrow(/openai\/fake, which is not on offer/);
  expect(await table.run("host", "island fork", { ...asked, model: "openai/other" })).toContain("plays every agent");
});

test("a fork keeps its parent's budget, and needs room in the day's", async () => {
  const { channel, store } = await openServer();
  const table = channel("beach");
  await table.begin({ budget: 90_000 });
  await table.stop();
  const poor = (await openServer({ store, budget: { perServerDay: 1 } })).channel("beach");
  await expect(poor.run("host", "island fork", { turn: 1 })).rejects.toThrow(/CASTAWAYS_SERVER_BUDGET/);
  await table.run("host", "island fork", { turn: 1 });
  expect((await table.game()).record).toMatchObject({ hostBudget: 90_000, status: "running" });
});
