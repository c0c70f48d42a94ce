import { expect, test } from "vitest";
import { Host } from "../../src/mechanics/host.js";
import { Declined } from "../../src/mechanics/proposals.js";
import { type Asked, islandWorld } from "../support/application.js";
import { openServer, promise, type Table } from "./server.js";

type Server = Awaited<ReturnType<typeof openServer>>;
const WORDS = "Never turn your back on that one.";

/** Mara's model denounces someone when it is asked for last words. */
const denouncing =
  (target: string) =>
  ({ me, text }: Asked) =>
    me === "Mara" && text.includes("You have escaped")
      ? { say: WORDS, actions: [{ type: "accuse", target, deed: "theft" }] }
      : {};

/** Mara sails alone, on an island where a raft takes one log and one day. */
async function maraWins({ games }: Server, table: Table, player?: string): Promise<void> {
  const world = islandWorld();
  const quick = { materials: { wood: 1 }, workPerSeat: 1, capsizeChance: 0, graceTurns: 0 };
  Object.assign(world.mechanics.raft, quick);
  await games.hosting.start(table.place, "host", { world, agents: 3, seed: 7, model: "openai/fake" });
  if (player) await table.run(player, "join");
  await table.turn({ Mara: Array(3).fill({ type: "go", target: "beach" }) });
  await table.run("host", "god drop", { tile: await table.tileOf("Mara"), items: "1 wood" });
  await table.turn({ Mara: [{ type: "take" }, { type: "deposit" }, { type: "build" }] });
  await table.turn({ Mara: [{ type: "launch" }] });
  expect((await table.game()).state.result?.winners).toEqual(["Mara"]);
}

async function breaksPromise(table: Table, from: string, to: string): Promise<void> {
  await table.meet();
  await table.turn({ [from]: [promise(to, { wood: 2 }, (await table.game()).state.turn)] });
}

const bottlesIn = ({ posts }: Server): number =>
  posts.filter((post) => JSON.stringify(post).includes("A bottle lies")).length;

test("last words change the next game", async () => {
  // Mara and Vesper are played by a model, and Bo is scripted.
  const server = await openServer({ answer: denouncing("Vesper"), modelsOnOffer: ["openai/fake", "scripted"] });
  const table = server.channel("beach");
  await maraWins(server, table);

  async function vesperCourtsBo(fresh: boolean) {
    const [calls, bottles] = [server.calls.length, bottlesIn(server)];
    const reply = await table.start({ fresh });
    await table.meet();
    const opinions = await table.run("Tam", "reputation", { who: "Vesper" });
    await table.turn({ Vesper: [{ type: "invite", target: "Bo" }] }, {}, ["Mara", "Bo"]);
    const events = await server.store.games.events((await table.game()).record.id, 0);
    const seen = {
      ...{ reply, opinions, verdict: await table.verdict(), bottles: bottlesIn(server) - bottles },
      prompt: server.calls[calls]?.text,
      refused: events.filter(Declined.is).some(({ actor, from }) => actor === "Bo" && from === "Vesper"),
      alliances: await table.run("Tam", "alliances"),
    };
    await table.stop();
    return seen;
  }

  const next = await vesperCourtsBo(false);
  expect(next).toMatchObject({ bottles: 1, refused: true, verdict: "same" });
  expect(next.reply).toContain("game 2 of the season");
  expect(next.prompt).toContain(WORDS);
  expect(next.opinions).toContain("Bo -3 (-3: was denounced in the last words of Mara");

  const afresh = await vesperCourtsBo(true);
  expect(afresh).toMatchObject({ bottles: 0, refused: false, verdict: "same" });
  expect(afresh.reply).toContain("game 1 of a new season");
  expect(afresh.prompt).not.toContain(WORDS);
  expect(afresh.opinions).not.toContain("denounced");
  expect(afresh.alliances).toContain("Vesper and Bo");
  expect(await table.run("Tam", "rumours", { server: true })).toContain("Vesper stole");
});

test("last words outlast a game that is stopped at once, count against a player who joins, and then lapse", async () => {
  const server = await openServer({ answer: denouncing("Wren") });
  const table = server.channel("beach");
  await maraWins(server, table, "Wren");
  await table.begin();
  await table.stop();

  expect(await table.start()).toContain("game 2 of");
  await server.tick();
  const bottles = bottlesIn(server);
  await table.run("Tam", "join");
  await table.run("Wren", "join", { name: "Robin" });
  await table.turn();
  expect([bottles, bottlesIn(server), await table.verdict()]).toEqual([2, 2, "same"]);
  await table.stop();
  expect(await table.run("Tam", "reputation", { who: "Robin" })).toContain("Tam -3 (-3: was denounced");
  expect(await table.run("Tam", "reputation", { who: "Tam" })).not.toContain("denounced");

  await table.begin();
  await server.tick();
  expect(bottlesIn(server)).toBe(2);
});

test("a player's debt and name wait through a game that they sit out, and come back once", async () => {
  const server = await openServer();
  const table = server.channel("beach");
  await table.begin();
  await table.run("user-17", "join", { name: "Wren" });
  await breaksPromise(table, "player-1", "Bo");
  await table.stop();

  await table.begin();
  await table.run("Tam", "join");
  expect(await table.run("Tam", "promises")).toContain("No promises");
  await table.turn();
  await table.stop();

  expect(await table.start()).toContain("game 3 of");
  await table.run("Tam", "join");
  await table.run("user-17", "join", { name: "Robin" });
  await table.run("Kit", "join");
  expect((await table.reply("Tam", "promises")).lines).toEqual([
    expect.stringMatching(/Robin owed Bo from an earlier game: 2 wood/),
  ]);
  expect(await table.run("Tam", "reputation")).toContain("Robin -1 (-1: broke a promise to Bo in an earlier game)");
  expect(await table.run("Tam", "reputation", { server: true })).toContain("Robin -3");
  expect(await table.verdict()).toBe("same");
  const { steps, events } = await server.store.archive.read((await table.game()).record.id);
  expect(JSON.stringify([steps, events])).not.toContain("user-17");
});

test("an old debt is posted with the opening, and is not shed when the game stops before it is due", async () => {
  const { channel, posts, tick } = await openServer();
  const table = channel("beach");
  await table.begin();
  await breaksPromise(table, "Vesper", "Bo");
  await table.stop();
  await table.begin({ agents: 2 });
  await table.turn();
  await table.stop();

  for (const game of [3, 4]) {
    posts.length = 0;
    expect(await table.start()).toContain(`game ${game} of`);
    await tick();
    expect(JSON.stringify(posts)).toContain("Vesper still owes Bo");
    await table.turn();
    await table.stop();
    await tick();
  }
  expect(await channel("elsewhere").start()).toContain("game 1 of");
});

test("what a player did in an agent's body stays with the agent", async () => {
  const { channel, games } = await openServer();
  const table = channel("beach");
  const world = islandWorld();
  await games.hosting.start(table.place, "host", {
    world: { ...world, limits: { ...world.limits, joinUntil: 1 } },
    agents: 3,
    seed: 7,
  });
  await table.turn();
  await table.run("Wren", "join", { name: "Vesper" });
  await breaksPromise(table, "Vesper", "Bo");
  await table.stop();

  await table.begin();
  await table.run("Wren", "join");
  expect(await table.run("Wren", "reputation")).toMatch(/Wren 0\nVesper -1/);
});

test("a fresh start holds even if that game is stopped at once", async () => {
  const server = await openServer({ answer: denouncing("Vesper") });
  const table = server.channel("beach");
  await maraWins(server, table);
  await table.begin({ fresh: true });
  await table.run("host", "island stop");
  await table.begin();
  expect(bottlesIn(server)).toBe(0);
});

test("the host's record stays with the channel", async () => {
  const { channel, games } = await openServer();
  const table = channel("beach");
  await table.begin();
  for (const text of ["A ship!", "A plane!"])
    await games.hosting.usePower("beach", () => ({ type: "broadcast", text, bluff: true }));
  await table.turn();
  await table.stop();
  await games.hosting.start(table.place, "another host", { world: islandWorld() });
  await table.run("Wren", "join");
  expect((await table.game()).state.slices[Host.id]).toMatchObject({ record: { told: 1, cameTrue: 0 } });
});
