import { expect, test } from "vitest";
import { UserError } from "../../src/common/errors.js";
import { startGame } from "../support/application.js";

type Refusal = [user: string, command: string, values: Record<string, unknown>, message: RegExp];

const REFUSALS: Refusal[] = [
  ["host", "island start", {}, /already has a game.*\/island stop/],
  ["host", "island start", { world: "atlantis" }, /atlantis.*island/],
  ["host", "island start", { world: "../worlds/island" }, /no world/],
  ["host", "island start", { agents: 99 }, /from 1 to \d+/],
  ["host", "island start", { pace: 0 }, /pace.*from 1/],
  ["host", "island start", { model: "openai/costly" }, /openai\/fake.*CASTAWAYS_MODELS/],
  ["host", "island resume", {}, /not paused/],
  ["host", "broadcast", { text: "   " }, /empty/],
  ["host", "god drop", { tile: "Z99", items: "1 wood" }, /Z99/],
  ["host", "god drop", { tile: "C3", items: "1 unicorn" }, /unicorn.*wood/],
  ["host", "god drop", { tile: "C3", items: "-2 wood" }, /3 wood/],
  ["host", "god dream", { who: "Nemo", text: "Hello" }, /Nemo/],
  ["host", "god reshape", { tile: "C3", terrain: "lava" }, /forest/],
  ["host", "god inspect", { who: "Nemo" }, /Nemo.*Mara/],
  ["Tam", "act", { text: "wait" }, /\/join/],
  ["Tam", "say", { text: "Hello" }, /\/join/],
  ["Tam", "leave", {}, /\/join/],
  ["Tam", "trades", { page: 2 }, /1 page/],
  ["Tam", "reputation", { who: "Nemo" }, /Nemo.*Mara/],
  ["Tam", "help", { topic: "cheats" }, /cheats.*rules/],
  ...[
    "mara",
    "WREN",
    "Ｍara",
    "Clyde",
    "my discord",
    "everyone",
    "@here",
    "wood",
    "C4",
    "constructor",
    "x".repeat(40),
  ].map((name): Refusal => ["Tam", "join", { name }, /another name/]),
  ["Wren", "join", { name: "Other" }, /already playing as Wren/],
  ["Wren", "act", { text: "fly home" }, /fly.*gather/],
  ["Wren", "act", { text: "launch" }, /no raft.*unchanged/],
  ["Wren", "act", { text: "go Z99" }, /unchanged/],
  ["Wren", "act", { text: "give Mara 50 pearls" }, /unchanged/],
  ["Wren", "act", { text: "accept #1" }, /unchanged/],
  ["Wren", "act", { text: "and" }, /action/],
  ["Wren", "say", { text: "x".repeat(5000) }, /at most/],
];

test("bad input is refused with its cause and its cure, and changes nothing", async () => {
  const { run, game, store, id, tick, posts } = await startGame();
  await run("Wren", "join");
  await run("Wren", "act", { text: "go beach" });
  const snapshot = async () => {
    await tick();
    return [(await game()).record, await store.decisions.ofTurn(id, 1), posts.length];
  };
  const before = await snapshot();
  for (const [user, command, values, message] of REFUSALS) {
    const outcome = await run(user, command, values).catch((error: unknown) => error);
    const what = `/${command} ${JSON.stringify(values).slice(0, 60)}`;
    expect.soft(outcome, what).toBeInstanceOf(UserError);
    expect.soft(String(outcome), what).toMatch(message);
  }
  expect(await snapshot()).toEqual(before);
});

test("a player can say only so much in a turn", async () => {
  const { run } = await startGame();
  await run("Wren", "join");
  const lines = ["One", "Two", "Three", "Four", "Five"];
  const results = await Promise.allSettled(lines.map((text) => run("Wren", "say", { text })));
  expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(3);
});

test("a game that is over can be read but not changed, and makes way for the next", async () => {
  const { run, game, id } = await startGame();
  await run("host", "island stop");
  for (const name of ["island stop", "island step", "island pause", "storm", "join"]) {
    await expect(run("host", name)).rejects.toThrow(/over.*\/island start/);
  }
  expect(await run("Wren", "status")).toContain(id);
  await run("host", "island start");
  expect((await game()).record.id).not.toBe(id);
});
