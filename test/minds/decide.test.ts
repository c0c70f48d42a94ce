import { describe, expect, test } from "vitest";
import { seen } from "../../src/engine/view.js";
import { Alliances } from "../../src/mechanics/alliances/slice.js";
import { Campfire } from "../../src/mechanics/campfire/slice.js";
import { fullWork, Rafts } from "../../src/mechanics/raft/slice.js";
import { decide } from "../../src/minds/decide.js";
import { type Perception, perceive } from "../../src/minds/mind.js";
import type { Lineup, Meter, Models, Reply } from "../../src/models/contract.js";
import { ModelFault } from "../../src/models/faults.js";
import { SCRIPTED } from "../../src/models/providers.js";
import { anIsland, ISLAND } from "../support/island.js";

const GOOD = '{"say":"Good day."}';
const RECITED = "I am an islander and can move, gather or speak.";
const DOWN = new ModelFault("The provider is down.", false);
const plan = (...actions: string[]): string => JSON.stringify({ actions });

interface Setting {
  lineup?: Partial<Lineup>;
  model?: string;
  arrange?: (perception: Perception) => void;
}

/** Decides for one castaway, whose models give these replies in turn. */
async function run(replies: (string | Reply | Error)[], { lineup, model = "own", arrange }: Setting = {}) {
  const { rules, state } = anIsland({ Mara: { at: "D1" }, Bo: { at: "D1" } }).island;
  const perception = perceive(rules, state, [], "Mara");
  arrange?.(perception);
  const calls: string[] = [];
  const prompts: string[] = [];
  const models: Models = {
    async complete(request, { caller }) {
      const reply = replies[calls.length] ?? new Error("One call too many.");
      calls.push(`${request.model} ${caller.purpose}`);
      prompts.push(request.messages.map(({ content }) => content).join("\n"));
      if (reply instanceof Error) throw reply;
      return typeof reply === "string" ? { content: reply, ending: "whole" } : reply;
    },
    embed: () => Promise.reject(new Error("Not needed.")),
    profile: () => ({ promptTokens: 8000 }),
  };
  const answer = await decide({ world: ISLAND, persona: ISLAND.cast[0], model, seed: 1 }, perception, {
    models,
    lineup: { onOffer: [], small: [], ...lineup },
    meter: (purpose) => ({ caller: { purpose } }) as Meter,
  });
  return { answer, calls, prompts };
}

describe("the ladder", () => {
  const lineup = { fallback: "spare" };

  test.each([GOOD, "I'll go to the forest and gather wood."])("%s takes one call", async (reply) => {
    const { answer, calls } = await run([reply], { lineup });
    expect(calls).toEqual(["own plan"]);
    expect(answer).toEqual({ source: "model", model: "own", decision: expect.anything() });
  });

  test("recited instructions get one corrective retry, and then the autopilot", async () => {
    const { answer, calls, prompts } = await run([RECITED, RECITED]);
    expect(calls).toEqual(["own plan", "own repair"]);
    expect(prompts[1]).toContain("could not be read");
    expect(answer).toMatchObject({ source: "fallback", decision: { say: "" }, trouble: { model: "own" } });
    expect((await run([RECITED, GOOD])).answer).toMatchObject({ model: "own", trouble: { stoodIn: false } });
  });

  test("the fallback model repairs a reply, without its reasoning", async () => {
    const { answer, calls, prompts } = await run(["<think>Hush-hush</think>Timber, methinks.", GOOD], { lineup });
    expect(calls).toEqual(["own plan", "spare repair"]);
    expect(prompts[1]).toContain('"Timber, methinks."');
    expect(prompts[1]).not.toContain("Hush-hush");
    expect(answer).toMatchObject({ source: "model", model: "spare", trouble: { stoodIn: true } });
  });

  test.each<string | Reply | Error>([
    DOWN,
    { content: '{"say":"Half"}', ending: "cut-off" },
    { content: '{"say":"No."}', ending: "refused" },
    '{"actions":[{"type":"give","give":"1',
    '{"say":"I\'m sorry, I can\'t help with that."}',
    "Error: upstream is full",
  ])("after %j the fallback model is asked afresh, and sees none of it", async (failure) => {
    const { answer, calls, prompts } = await run([failure, GOOD], { lineup });
    expect(calls).toEqual(["own plan", "spare plan"]);
    expect(prompts[1]).toBe(prompts[0]);
    expect(answer).toMatchObject({ model: "spare", decision: { say: "Good day." }, trouble: { stoodIn: true } });
    expect((await run([failure, RECITED], { lineup })).answer.source).toBe("fallback");
  });

  test("with no fallback model, an outage goes straight to the autopilot", async () => {
    expect((await run([DOWN])).answer).toMatchObject({ source: "fallback", trouble: { reason: DOWN.message } });
  });

  test.each([new ModelFault("Bad key.", true), new Error("Over budget.")])("%s is passed on", async (error) => {
    await expect(run([error], { lineup })).rejects.toBe(error);
    await expect(run([DOWN, error], { lineup })).rejects.toBe(error);
  });
});

describe("the strong model", () => {
  const lineup = { strong: "big" };
  const raft = (work: number | "full") => (perception: Perception) => {
    const done = work === "full" ? fullWork(perception.rules) : work;
    const mine = {
      at: "D1",
      owners: ["Mara"],
      seats: 1,
      stocked: true,
      work: done,
      materials: {},
      needs: {},
      shares: {},
    };
    Object.assign(seen(perception.view, Rafts), { mine, onSite: true });
  };
  const allied = ({ view }: Perception) => void seen(view, Alliances).allies.push("Bo");
  const atTheFire = ({ view }: Perception) => {
    view.phase = "floor";
    seen(view, Campfire).line = { actor: "Mara", to: "Bo", topic: "expulsion", answering: false };
  };

  test.each([
    ["a finished raft", raft("full"), [GOOD], ["big plan"]],
    ["an expulsion at the fire", atTheFire, [GOOD], ["big floor"]],
    ["an early launch", raft(4), [plan("launch"), GOOD], ["own plan", "big plan"]],
    ["a theft from an ally", allied, [plan("steal axe from Bo"), GOOD], ["own plan", "big plan"]],
    ["a vote to expel", allied, [plan("expel Bo"), GOOD], ["own plan", "big plan"]],
  ])("decides on %s", async (_, arrange, replies, expected) => {
    const { answer, calls } = await run(replies, { lineup, arrange });
    expect(calls).toEqual(expected);
    expect(answer).toMatchObject({ model: "big", decision: { say: "Good day.", actions: [] } });
  });

  test("is not asked about a day of building, or about acts that cannot happen", async () => {
    expect((await run([plan("build")], { lineup, arrange: raft(4) })).calls).toEqual(["own plan"]);
    expect((await run([plan("launch", "leave", "abscond", "expel Bo")], { lineup })).calls).toEqual(["own plan"]);
  });

  test("gives way to the agent's own model when it fails", async () => {
    const own = {
      model: "own",
      decision: { actions: [{ type: "launch" }] },
      trouble: { model: "big", stoodIn: false },
    };
    expect((await run([DOWN, plan("launch")], { lineup, arrange: raft("full") })).answer).toMatchObject(own);
    expect((await run([plan("launch"), RECITED], { lineup, arrange: raft(4) })).answer).toMatchObject(own);
  });

  test("is never used by a scripted character", async () => {
    expect((await run([], { lineup, model: SCRIPTED, arrange: raft("full") })).calls).toEqual([]);
  });
});
