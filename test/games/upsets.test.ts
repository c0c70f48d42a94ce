import { expect, test } from "vitest";
import { startGame } from "../support/application.js";
import { Gate } from "../support/gate.js";

test("a game that cannot be read pauses with the cure, and does not hold its channel", async () => {
  const { run, tick, game, store, id, posts } = await startGame();
  const { record, state } = await game();
  await store.games.commit(record, {
    played: [{ input: { step: "begin" }, state: { ...state, slices: {} }, events: [] }],
  });
  await tick(1);
  expect(JSON.stringify(posts.at(-1))).toMatch(/Paused.*damaged.*\/island stop/);

  await run("host", "island stop");
  await run("host", "island start");
  expect((await game()).record.id).not.toBe(id);
});

test("a damaged post is dropped, and the game goes on", async () => {
  const { tick, turn, game, store } = await startGame();
  await store.games.commit((await game()).record, { posts: [{ kind: "hologram" }] });
  await tick(1);
  expect(await turn()).toBe(2);
});

test("a model that the operator withdraws is replaced, and the channel is told", async () => {
  const modelsOnOffer = ["openai/costly"];
  const { tick, sources, calls, posts } = await startGame({ modelsOnOffer });
  modelsOnOffer[0] = "scripted";
  await tick(1);
  expect([calls, await sources(1)]).toEqual([[], { Mara: "scripted", Bo: "scripted" }]);
  expect(JSON.stringify(posts)).toContain("Mara's mind is now scripted");
});

test("while posts are not getting through, nothing is spent and a player loses no time", async () => {
  const { run, tick, turn, line, calls } = await startGame();
  await run("Wren", "join");
  await run("Wren", "act", { text: "wait" });
  await tick();
  line.down = true;
  await run("host", "island step");
  await tick(100);
  expect(await run("Wren", "status")).toMatch(/not getting through/);
  await expect(run("host", "island step")).rejects.toThrow(/not getting through/);

  line.down = false;
  await tick(100);
  await tick(29);
  expect([await turn(), calls.length]).toEqual([2, 2]);
  await tick(1);
  expect(await turn()).toBe(3);
});

test("someone who joins while the models think still gets that turn, and no model is asked twice", async () => {
  const gate = new Gate();
  const { run, tick, turn, sources, calls } = await startGame({ answer: () => gate.pass().then(() => ({})) });
  const thinking = tick(1);
  await gate.reached;
  await run("Wren", "join");
  gate.open();
  await thinking;
  expect(await turn()).toBe(1);

  await run("Wren", "act", { text: "wait" });
  await tick();
  expect([(await sources(1))["player-1"], calls.length]).toEqual(["player", 2]);
});

test("a member cannot tour the agents, and a host who has played cannot inspect", async () => {
  const { run, game } = await startGame();
  for (let turn = 1; turn <= 10; turn++) await run("host", "island step");
  await run("host", "join", { name: "Mara" });
  await run("host", "leave");
  await expect(run("host", "god inspect", { who: "Bo" })).rejects.toThrow(/cannot see secrets/);
  await run("host", "join", { name: "Bo" });
  expect((await game()).minds).toEqual({ Mara: "player", Bo: "openai/other" });
});
