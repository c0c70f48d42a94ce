import { describe, expect, test } from "vitest";
import { ModelFault } from "../../src/models/faults.js";
import { startGame } from "../support/application.js";
import { Gate } from "../support/gate.js";

/** A game whose models are in the middle of thinking about turn 1. */
async function thinkingGame() {
  const gate = new Gate();
  const table = await startGame({ answer: () => gate.pass().then(() => ({ say: "Too late?" })) });
  const playing = table.tick(1);
  await gate.reached;
  return {
    ...table,
    finishThinking() {
      gate.open();
      return playing;
    },
  };
}

describe("the clock", () => {
  test("plays one turn a pace, and does not catch up on lost time", async () => {
    const { tick, turn } = await startGame();
    await tick();
    expect(await turn()).toBe(1);
    await tick(3600);
    await tick();
    expect(await turn()).toBe(2);
  });

  test("leaves a paused game alone, which a step does not unpause", async () => {
    const { run, tick, game } = await startGame();
    await run("host", "island pause");
    await run("host", "island step");
    await tick(100);
    expect((await game()).record).toMatchObject({ turn: 2, status: "paused" });
  });
});

describe("in the middle of a turn", () => {
  test("another sweep starts no second turn", async () => {
    const { tick, finishThinking, turn, calls } = await thinkingGame();
    await tick(100);
    await finishThinking();
    expect(await turn()).toBe(2);
    expect(calls).toHaveLength(2);
  });

  test("a pause holds the turn, and the answers are kept for the resume", async () => {
    const { run, tick, finishThinking, turn, calls } = await thinkingGame();
    await run("host", "island pause");
    await finishThinking();
    expect(await turn()).toBe(1);
    await run("host", "island resume");
    await tick();
    expect(await turn()).toBe(2);
    expect(calls).toHaveLength(2);
  });

  test("a pause and then a step plays that turn once", async () => {
    const { run, finishThinking, turn, calls } = await thinkingGame();
    await run("host", "island pause");
    const stepping = run("host", "island step");
    await run("host", "status");
    await finishThinking();
    expect(await stepping).toContain("Turn 1 has been played");
    expect(await turn()).toBe(2);
    expect(calls).toHaveLength(2);
  });

  test("a stop ends the game at once, and late answers change nothing", async () => {
    const { run, finishThinking, game, posts } = await thinkingGame();
    const stepping = run("host", "island step").catch(String);
    await run("host", "status");
    await run("host", "island stop");
    const stopped = (await game()).record;
    await finishThinking();
    expect(stopped).toMatchObject({ status: "ended", outcome: "stopped" });
    expect((await game()).record).toMatchObject({ version: stopped.version, state: stopped.state });
    expect(JSON.stringify(posts)).not.toContain("Too late?");
    expect(await stepping).toMatch(/stopped before/);
  });

  test("a host's act is kept", async () => {
    const { run, tick, finishThinking, calls } = await thinkingGame();
    await run("host", "broadcast", { text: "A sail on the horizon" });
    await finishThinking();
    await tick(1);
    expect(calls.at(-1)?.text).toContain("A sail on the horizon");
  });
});

describe("models", () => {
  test("parallel calls never pass the limit, which neither a resume nor a step lifts", async () => {
    const { run, tick, game, calls } = await startGame({ callLimit: 3 });
    await tick(1);
    await tick(1);
    await expect(run("host", "island resume")).rejects.toThrow(/CASTAWAYS_MAX_CALLS/);
    await tick(1);
    await expect(run("host", "island step")).rejects.toThrow(/CASTAWAYS_MAX_CALLS/);
    expect(calls).toHaveLength(3);
    expect((await game()).record).toMatchObject({ status: "paused", pauseKind: "callLimit", modelCalls: 3, turn: 2 });
  });

  test("an outage is covered by named fallbacks for three turns, and then pauses the game", async () => {
    let down = true;
    const { run, tick, game, sources, posts } = await startGame({
      answer: () => (down ? Promise.reject(new ModelFault("The provider is down.", false)) : {}),
    });
    for (let count = 0; count < 5; count++) await tick(1);
    expect(await sources(3)).toEqual({ Mara: "fallback", Bo: "fallback" });
    expect((await game()).record).toMatchObject({ pauseKind: "modelOutage", turn: 4 });
    expect(JSON.stringify(posts)).toMatch(/fallback for .*Mara/);
    expect(JSON.stringify(posts.at(-1))).toContain("The provider is down.");

    down = false;
    await run("host", "island resume");
    await tick();
    expect(await sources(4)).toEqual({ Mara: "model", Bo: "model" });
  });

  test("one that is down does not pause a game in which another answers", async () => {
    const { tick, game } = await startGame({
      answer: ({ me }) => (me === "Bo" ? Promise.reject(new ModelFault("Down.", false)) : {}),
    });
    for (let count = 0; count < 4; count++) await tick(1);
    expect((await game()).record).toMatchObject({ status: "running", turn: 5 });
  });

  test("an unexpected error pauses the game, and its text goes only to the log", async () => {
    const { tick, game, posts, logs } = await startGame({ answer: () => Promise.reject(new Error("inner detail")) });
    await tick(1);
    expect((await game()).record).toMatchObject({ pauseKind: "bug", turn: 1 });
    expect(logs.join()).toContain("inner detail");
    expect(JSON.stringify(posts)).not.toContain("inner detail");
  });
});
