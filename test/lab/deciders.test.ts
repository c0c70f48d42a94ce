import { expect, test } from "vitest";
import type { GameEvent } from "../../src/engine/events.js";
import { storedDecider } from "../../src/lab/explain/deciders.js";
import { notableChains } from "../../src/lab/explain/index.js";
import type { Played } from "../../src/lab/played.js";
import { playWell } from "./measures-games.js";

const eventOf = (id: number, turn: number, type: string): GameEvent => ({
  id,
  turn,
  type,
  actor: "Bo",
  witnesses: [],
  causes: [],
});

/** Bo's turns, each with who planned it and the plan's actions. The autopilot makes every reply. */
function stored(...turns: [source: string, ...types: string[]][]) {
  return storedDecider(playWell("island").rules, {
    record: { turn: turns.length },
    events: [{ number: 1, turn: 1, step: "resolve", data: null }],
    steps: turns
      .flatMap(([, ...types]) => [
        { step: "begin" },
        { step: "propose", decisions: { Bo: { actions: types.map((type) => ({ type })) } } },
      ])
      .map((input, version) => ({ version, input })),
    sources: turns.flatMap(([source], at) => [
      { turn: at + 1, actor: "Bo", phase: "plan", source, ready: true },
      { turn: at + 1, actor: "Bo", phase: "reply", source: "fallback", ready: true },
    ]),
  });
}

test("work is the plan's, and an answer is the reply's", () => {
  const decider = stored(["player", "gather"]);
  const told = ["gathered", "accepted", "ate"].map((type) => decider(eventOf(1, 1, type))?.by);
  expect(told).toEqual(["a player", "autopilot, as the model failed", undefined]);
});

test("work under a standing order is its giver's, whoever planned that turn", () => {
  const decider = stored(["autopilot", "keep"], ["model", "whisper"], ["order"], ["model", "keep"], ["model"]);
  expect([1, 2, 3, 4, 5].map((turn) => decider(eventOf(1, turn, "gathered")))).toEqual([
    { by: "autopilot", unasked: false },
    { by: "autopilot, by a standing order", unasked: true },
    { by: "autopilot, by a standing order", unasked: true },
    { by: "a model", unasked: false },
    { by: "a model", unasked: false },
  ]);
});

test("every thought in a report's chains says whose it is", () => {
  const game = playWell("island");
  const thoughtsIn = (played: Played): string[] =>
    notableChains(played).flatMap(({ lines }) =>
      lines.map(({ text }) => text).filter((text) => text.includes(" thought: ")),
    );
  expect(thoughtsIn(game).length).toBeGreaterThan(2);
  for (const text of thoughtsIn(game)) expect(text).toMatch(/\[scripted\] \w+ thought: /);

  const decisions = game.decisions.map(
    (one) => ({ ...one, model: "a/one", source: one.turn % 2 ? "model" : "fallback" }) as const,
  );
  const lines = notableChains({ ...game, decisions }).flatMap((chain) => chain.lines);
  for (const { text, turn } of lines.filter((line) => line.text.includes(" thought: ")))
    expect(text).toMatch(turn % 2 ? /\[a\/one\] \w+ thought/ : /\[autopilot, as the model failed\] \w+ thought/);
});
