import { describe, expect, test, vi } from "vitest";
import { PowerUsed } from "../../src/engine/events.js";
import { eventsOf } from "../../src/games/audience/choices.js";
import { audienceSections } from "../../src/games/audience/finale.js";
import { openApplication, startGame } from "../support/application.js";
import { emptyData } from "../support/data-folder.js";

async function openVote(ballots: string[], data?) {
  const app = await startGame({ data });
  await app.run("host", "god vote", { turns: 1 });
  for (const [voter, choice] of ballots.entries()) await app.run(`voter${voter}`, "vote", { choice });
  await app.tick(1);
  return {
    ...app,
    powers: async () => (await app.store.games.events(app.id, 0)).filter(PowerUsed.is).map(({ power }) => power),
    results: () =>
      app.posts.flatMap((post) =>
        post.kind === "card" && post.title?.includes("vote is in") ? post.lines.join(" ") : [],
      ),
  };
}

test("one ballot each, changeable; the winner happens once, when the vote closes", async () => {
  const { run, tick, powers, results, store, game } = await openVote(["peace", "peace", "storm"]);
  await Promise.all([1, 2, 3].map(() => run("voter0", "vote", { choice: "Send a storm" })));
  expect(await powers()).toEqual([]);
  await tick(1);
  await tick(1);
  expect(await powers()).toEqual([{ type: "storm" }]);
  expect(results()).toEqual(["⛈️ Send a storm, with 2 of 3 votes."]);
  expect(JSON.stringify(await audienceSections(store, await game()))).toContain("Turn 2: ⛈️ Send a storm");
  await expect(run("voter0", "ballot", { poll: 1, choice: "peace" })).rejects.toThrow("has closed");
});

test.each([
  [[], "Nobody voted"],
  [["peace"], "Leave them in peace, with 1 of 1 vote"],
])("with the ballots %j nothing happens", async (ballots, result) => {
  const { tick, powers, results } = await openVote(ballots);
  await tick(1);
  expect(await powers()).toEqual([]);
  expect(results()).toEqual([expect.stringContaining(result)]);
});

test("a winner that the engine refuses gives way to the next, and its reason is kept back", async () => {
  const { run, tick, powers, results } = await openVote(["storm", "storm", "peace"]);
  await run("host", "storm", { bluff: true });
  await tick(1);
  expect(await powers()).toHaveLength(1);
  expect(results()).toEqual(["🕊️ Leave them in peace, with 1 of 3 votes. It is not possible just now to send a storm."]);
});

test("a tie goes the same way for the same seed, whoever voted first", async () => {
  const [one, other] = [await openVote(["storm", "peace"]), await openVote(["peace", "storm"])];
  await one.tick(1);
  await other.tick(1);
  expect(one.results()).toEqual([expect.stringContaining("settled by lot")]);
  expect(other.results()).toEqual(one.results());
});

test("every event of the island is on offer, and can win", async () => {
  const events = ["storm", "beast", "blight", "treasure", "supplies", "challenge"];
  const { run, tick, powers, game, games, id } = await openVote([]);
  expect(eventsOf((await game()).rules)).toEqual(events);
  await games.audience.beforeTurn(id);
  for (const choice of events) {
    await run("host", "god vote", { turns: 1, choices: choice });
    await run("ann", "vote", { choice });
    await tick(1);
    await games.audience.beforeTurn(id);
  }
  expect(await powers()).toEqual(events.map((type) => ({ type })));
});

describe.each(["before the event", "after the event"])("a crash %s", (when) => {
  test("neither loses nor repeats it or its post", async () => {
    const data = await emptyData();
    const { games, store, id, powers } = await openVote(["supplies"], data);
    const crash = new Error("crash");
    if (when === "before the event") vi.spyOn(games.desk, "intervene").mockRejectedValue(crash);
    else vi.spyOn(store.audience.polls, "settle").mockRejectedValue(crash);
    await expect(games.audience.beforeTurn(id)).rejects.toBe(crash);

    const sent: string[] = [];
    const restarted = await openApplication(
      { send: async (_, post) => void sent.push(JSON.stringify(post)) },
      { data },
    );
    await Promise.all([1, 2].map(() => restarted.games.audience.beforeTurn(id)));
    await restarted.tick(10);
    expect(await powers()).toEqual([{ type: "supplies" }]);
    expect(sent.filter((post) => post.includes("The vote is in"))).toHaveLength(1);
  });
});

test("a player cannot vote, and a ballot cast before joining lapses", async () => {
  const { run, games, results, id } = await openVote(["storm"]);
  await games.players.join("channel", "voter0", "Ann");
  await expect(run("voter0", "vote", { choice: "storm" })).rejects.toThrow("for spectators");
  await games.audience.beforeTurn(id);
  await games.courier.deliver(id);
  expect(results()).toEqual([expect.stringContaining("Nobody voted")]);
});

test("bad votes and ballots are refused, and only a vote that opened is logged", async () => {
  const { run, store, id } = await startGame();
  await expect(run("ann", "vote")).rejects.toThrow("No vote is open");
  await expect(run("ann", "god vote")).rejects.toThrow("Only a host");
  await expect(run("host", "god vote", { choices: "storm, frogs" })).rejects.toThrow('"frogs" is not on offer');
  await expect(run("host", "god vote", { choices: "peace" })).rejects.toThrow("at least one event");
  const opened = await Promise.allSettled([1, 2].map(() => run("host", "god vote", { choices: "storm" })));
  expect(opened.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(run("ann", "ballot", { poll: 1, choice: "supplies" })).rejects.toThrow("Choose storm or peace");
  await expect(run("ann", "ballot", { poll: 2, choice: "storm" })).rejects.toThrow("has closed");
  expect((await store.hostActs.ofGame(id)).map(({ deed }) => deed)).toEqual(["opened a vote"]);
});
