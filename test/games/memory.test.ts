import { toMerged } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { ModelFault } from "../../src/models/faults.js";
import { islandWorld, openApplication } from "../support/application.js";
import { emptyData } from "../support/data-folder.js";
import { readPrompt } from "../support/prompt-player.js";

const PLACE = { platform: "discord", serverId: "server", channelId: "channel" } as const;
const endless = toMerged(islandWorld(), { limits: { turns: 99 }, mechanics: { survival: { nightsToDie: 99 } } });
const remembered = (text: string): string => /# What you remember\n(.*?)\n\n/s.exec(text)?.[1] ?? "";
const chatter = ({ me, turn, purpose }) => `${me}'s ${purpose} remark number ${turn}, on the tide.`;

/** A game whose models talk on every call. `decide`, `reflect` and `embed` say what else they do. */
async function aGame({ decide, reflect, embed, lineup, data, agents = 2, resume = false, language } = {}) {
  const calls = [];
  const models = {
    async complete({ model, messages }, meter) {
      const text = messages.map(({ content }) => content).join("\n");
      const asked = { ...readPrompt(text), ...meter.caller, me: meter.caller.actor, model, text };
      calls.push(asked);
      const reply =
        asked.purpose === "reflection"
          ? await (reflect?.(asked) ?? { beliefs: `${asked.me} on day ${asked.turn}` })
          : { say: chatter(asked), actions: [], ...decide?.(asked) };
      return { content: JSON.stringify(reply), ending: "whole" };
    },
    embed: async (model, texts) => embed(model, texts),
    profile: () => ({ promptTokens: 8000 }),
  };
  const posts = [];
  const channel = { send: async (_, post) => void posts.push(post) };
  const { games, store, logs } = await openApplication(channel, { models, lineup, data });
  const start = (options) =>
    games.hosting.start(PLACE, "host", { world: endless, agents, seed: 7, language, ...options });
  if (!resume) await start();
  const game = () => games.desk.latest(PLACE.channelId);
  return {
    games,
    store,
    logs,
    calls,
    posts,
    start,
    game,
    async playTo(turn: number, waitForReflections = true) {
      for (let now = await game(); now.state.turn < turn && now.record.status === "running"; now = await game()) {
        await games.turns.play(now.record.id);
        if (waitForReflections) await games.reflecting.settled();
      }
    },
    prompt: (me, turn, purpose = "plan") =>
      calls.findLast((call) => call.me === me && call.turn === turn && call.purpose === purpose).text,
  };
}

const brokenOnTurn3 = { type: "promise", target: "Mara", promise: "2 pearls by turn 3" };
const offer = { type: "offer", target: "Mara", give: "1 pearl", want: "1 pearl, 1 water" };

test("a betrayal on turn 3 is in the prompt on turn 60 when the betrayer makes an offer, and not otherwise", async () => {
  const moves = { "Vesper 1": [brokenOnTurn3], "Bo 58": [offer], "Vesper 60": [offer] };
  const { playTo, prompt } = await aGame({
    agents: 3,
    decide: ({ me, turn, purpose }) => ({ actions: (purpose === "plan" && moves[`${me} ${turn}`]) || [] }),
  });
  await playTo(61);
  const betrayal = /Turn 3: Vesper breaks a promise to Mara \(2 pearls/;
  expect(remembered(prompt("Mara", 60, "reply"))).toMatch(betrayal);
  // Vesper talks in Mara's hearing on every turn.
  expect(prompt("Mara", 60)).toContain("Vesper says");
  for (const irrelevant of [prompt("Mara", 60), prompt("Mara", 58, "reply")]) expect(irrelevant).not.toMatch(betrayal);
});

describe("reflection", () => {
  test("is made once a day by the strong model, and is its owner's alone", async () => {
    const { playTo, prompt, calls } = await aGame({ lineup: { strong: "openai/other" } });
    await playTo(12);
    const made = calls.filter(({ purpose }) => purpose === "reflection");
    expect(made.map(({ me, turn, model }) => `${me} ${turn} ${model}`).sort()).toEqual(
      ["Bo 11", "Bo 6", "Mara 11", "Mara 6"].map((call) => `${call} openai/other`),
    );
    expect(prompt("Mara", 5)).not.toContain("You reflected");
    expect(prompt("Mara", 6)).toContain('You reflected on turn 5: "Mara on day 6."');
    expect(prompt("Mara", 11, "reflection")).toContain("Mara on day 6.");
    expect(prompt("Mara", 11)).toContain("Mara on day 11");
    expect(calls.filter(({ me, text }) => me === "Bo" && text.includes("Mara on day"))).toEqual([]);
  });

  test("holds up no turn, and counts from the turn on which it arrives", async () => {
    let arrive: (reply: unknown) => void;
    const late = new Promise((resolve) => (arrive = resolve));
    const { playTo, prompt, games, store, game } = await aGame({ reflect: () => late });
    await playTo(8, false);
    arrive({ plan: "Better late" });
    await games.reflecting.settled();
    await playTo(9);
    expect([prompt("Bo", 7), prompt("Bo", 8)].map((text) => text.includes("Better late"))).toEqual([false, true]);
    const memories = await store.memories.of((await game()).record.id, "Bo");
    expect(memories.find(({ kind }) => kind === "reflection")).toMatchObject({ turn: 5, visibleFrom: 8 });
  });

  test.each([
    [false, "running"],
    [true, "paused"],
  ])("that meets a fault (lasting: %s) leaves the game %s, and reaches no prompt", async (lasting, status) => {
    const { playTo, calls, game, games, logs, posts } = await aGame({
      reflect: () => Promise.reject(new ModelFault("KAPUT", lasting)),
    });
    await playTo(7);
    expect((await game()).record.status).toBe(status);
    expect(logs.join()).toContain("KAPUT");
    await games.courier.deliver((await game()).record.id);
    expect(posts.filter((post) => JSON.stringify(post).includes("KAPUT"))).toHaveLength(Number(lasting));
    expect(calls.filter(({ text }) => text.includes("KAPUT"))).toEqual([]);
  });
});

test("a character brings its reflection and its grudge to the next game in the channel, unless that is fresh", async () => {
  const { playTo, prompt, games, start } = await aGame({
    decide: ({ me, turn, text }) => ({
      actions: me === "Bo" && turn === 1 && !text.includes("ast game") ? [brokenOnTurn3] : [],
    }),
  });
  await playTo(7);
  await games.hosting.stop(PLACE.channelId);
  await start();
  await playTo(2);
  expect(prompt("Mara", 1)).toContain('Last game. You reflected on turn 5: "Mara on day 6."');
  expect(remembered(prompt("Mara", 1))).toMatch(/Last game. Turn 3: Bo breaks a promise[\s\S]*you did not win/);
  await games.hosting.stop(PLACE.channelId);
  await start({ fresh: true });
  await playTo(2);
  expect(prompt("Mara", 1)).not.toMatch(/last game/i);
});

describe("recall by embeddings", () => {
  const secret = { type: "whisper", target: "Mara", text: "I buried a watch." };
  const decide = ({ me, turn }) =>
    me === "Bo" &&
    { 1: { actions: [secret] }, 20: { say: "Seen a timepiece?" }, 22: { say: "Or a watch, buried?" } }[turn];
  const byMeaning = (size) => (_, texts) =>
    texts.map((text) => Array.from({ length: size }, (_, at) => Number(at === (/watch|timepiece/.test(text) ? 0 : 1))));
  const lineup = (name) => ({ embedding: `openai/${name}` });

  test("finds by meaning, and survives a restart with vectors of another size, another model or none", async () => {
    const data = await emptyData();
    const first = await aGame({ data, decide, lineup: lineup("a"), embed: byMeaning(4) });
    await first.playTo(22);
    expect([20, 21].map((turn) => remembered(first.prompt("Mara", turn)).includes("watch"))).toEqual([false, true]);
    const { id } = (await first.game()).record;
    const vectors = async () =>
      new Set(
        (await first.store.memories.of(id, "Mara")).flatMap(({ vector, vectorModel }) =>
          vector ? `${vectorModel} ${vector.length}` : [],
        ),
      );
    expect(await vectors()).toEqual(new Set(["openai/a 4"]));

    const resized = await aGame({ data, decide, resume: true, lineup: lineup("a"), embed: byMeaning(2) });
    await resized.playTo(24);
    expect(remembered(resized.prompt("Mara", 23))).toContain("watch");
    expect(await vectors()).toEqual(new Set(["openai/a 2"]));

    const renamed = await aGame({ data, resume: true, lineup: lineup("b"), embed: byMeaning(3) });
    await renamed.playTo(25);
    expect(await vectors()).toContain("openai/b 3");
  });

  test("gives way to words when its model fails, and says so once", async () => {
    const embed = () => Promise.reject(new ModelFault("KAPUT", true));
    const { playTo, prompt, logs } = await aGame({ decide, lineup: lineup("a"), embed });
    await playTo(24);
    expect([21, 23].map((turn) => remembered(prompt("Mara", turn)).includes("watch"))).toEqual([false, true]);
    expect(logs.filter((line) => line.includes("KAPUT"))).toHaveLength(1);
  });
});

test("a repeated line is held back at no extra call, its actions stand, and its speaker is told", async () => {
  const say = "We must all work together to survive.";
  const { playTo, prompt, calls, store, game } = await aGame({
    decide: ({ me }) => me === "Bo" && { say, actions: ["go wreck"] },
  });
  await playTo(4);
  const { id } = (await game()).record;
  const events = await store.games.events(id, 0);
  expect(events.filter(({ text }) => text === say).map(({ turn }) => turn)).toEqual([1]);
  expect((await store.decisions.ofTurn(id, 2)).find(({ actor }) => actor === "Bo").decision.actions).toHaveLength(1);
  expect([2, 3].map((turn) => prompt("Bo", turn).includes('Nobody heard "We must all work'))).toEqual([false, true]);
  expect(calls).toHaveLength(6);
});

test("the world's language is asked for in plans and reflections", async () => {
  const { playTo, prompt } = await aGame({ language: "zh" });
  await playTo(6);
  for (const text of [prompt("Bo", 1), prompt("Bo", 6, "reflection")]) expect(text).toContain("only in Chinese");
});
