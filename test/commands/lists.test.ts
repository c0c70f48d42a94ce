import { expect, test } from "vitest";
import { openDatabase } from "../../src/store/database.js";
import { isOpen, OPEN } from "../../src/store/secrecy.js";
import { islandWorld } from "../support/application.js";
import { emptyData } from "../support/data-folder.js";
import { openServer, promise } from "./server.js";

const BO_STOLE = { about: "deed", who: "Bo", wrong: "theft", not: false };
const accuse = (target: string, deed: string) => ({ type: "accuse", target, deed });

async function met(player?: string) {
  const table = (await openServer()).channel("beach");
  await table.begin();
  if (player) await table.run(player, "join");
  await table.meet();
  return table;
}

test("a rumour counts for the teller whom it names, and not for a secret source", async () => {
  const table = await met("Wren");
  await table.turn({ Mara: [{ type: "claim", fact: BO_STOLE, target: "Vesper" }] });
  await table.turn({
    Vesper: [
      { type: "claim", fact: BO_STOLE },
      { type: "gossip", fact: BO_STOLE, via: "player-1" },
    ],
  });
  for (const server of [false, true]) {
    expect((await table.reply("Tam", "rumours", { who: "wren", server })).lines).toEqual([
      expect.stringContaining("Vesper told everyone, on the word of Wren, that Bo stole"),
    ]);
    expect(await table.run("Tam", "rumours", { who: "Mara", server })).toContain("No rumours");
  }
});

test("two members who used one name are told apart, and each can be asked for, also as me", async () => {
  const { channel } = await openServer();
  const labels: string[] = [];
  for (const user of ["first", "second"]) {
    const table = channel(user);
    await table.begin({ agents: 2 });
    await table.run(user, "join", { name: "Zed" });
    labels.push(`Zed of game ${(await table.game()).record.id.slice(0, 6)}`);
  }
  await channel("first").meet();
  await channel("first").turn({ "player-1": [promise("Bo", { wood: 1 }, 2)] });
  await channel("first").run("first", "leave");
  const lobby = channel("lobby");
  expect(await lobby.run("Tam", "reputation")).toContain(`\nMara 0\n${labels[1]} 0\n${labels[0]} -3`);

  const title = async (user: string, who: string) => (await lobby.reply(user, "reputation", { who })).title;
  expect([
    await title("Tam", labels[0].toLowerCase()),
    await title("first", "me"),
    await title("second", "Me"),
  ]).toEqual([`${labels[0]}'s reputation: -3`, `${labels[0]}'s reputation: -3`, `${labels[1]}'s reputation: 0`]);
  expect(await channel("first").run("first", "promises", { who: "me" })).toMatch(/by and to Zed\n.*Zed promised Bo/);
  await expect(channel("first").run("second", "rumours", { who: "me" })).rejects.toThrow(
    /not played in this game.*Zed/,
  );
});

test("a standing comes with the accusations that stand, and with the average opinion once that is no secret", async () => {
  const table = await met("Wren");
  await table.turn({
    Mara: [accuse("Bo", "betrayal"), { type: "claim", fact: { ...BO_STOLE, wrong: "sabotage" }, target: "Vesper" }],
    Vesper: [accuse("Bo", "theft")],
  });
  const sealed = await table.run("Tam", "reputation");
  expect(sealed).toContain("Standing counts only public deeds");
  expect(sealed).toMatch(/Bo 0\n↳ Accused in public .*of betrayal by Mara/);
  expect(sealed).toContain("of theft by Vesper");
  expect(sealed).not.toMatch(/average|sabotage/);
  expect(await table.run("Tam", "reputation", { who: "Bo" })).toContain("of theft by Vesper");
  await expect(table.run("Tam", "reputation", { who: "Bo", page: 2 })).rejects.toThrow("1 page");
  const changes = async (user: string) =>
    (await table.reply(user, "reputation", { who: "Bo", page: 2 })).sections?.[0]?.lines;
  expect((await changes("Wren"))?.toSorted()).toEqual([
    "Wren -2: betrayed an ally, says Mara, turn 2",
    "Wren -2: stole, says Vesper, turn 2",
  ]);

  await table.stop();
  // Five charges were heard, at -2 each, by three castaways. The theft is now known to be made up.
  expect(await table.run("Tam", "reputation")).toContain(
    "Bo 0 · the others think -3.3 on average\n↳ Accused in public of betrayal by Mara\n",
  );
  expect(await changes("Tam")).toHaveLength(5);
});

test("a finished game speaks of nothing still to come, and tells the first away from the top score", async () => {
  const { channel, games } = await openServer();
  const table = channel("beach");
  const world = islandWorld();
  const quick = {
    materials: { wood: 1 },
    workPerSeat: 1,
    capsizeChance: 0,
    firstPoints: 10,
    laterPoints: 50,
    treasure: {},
  };
  Object.assign(world.mechanics.raft, quick);
  await games.hosting.start(table.place, "host", { world, agents: 3, seed: 7, model: "openai/fake" });
  const toBeach = Array(3).fill({ type: "go", target: "beach" });
  await table.turn({ Mara: toBeach, Bo: toBeach, Vesper: [accuse("Bo", "betrayal")] });
  for (const builder of ["Mara", "Bo"]) {
    await table.run("host", "god drop", { tile: await table.tileOf(builder), items: "1 wood" });
    await table.turn({ [builder]: [{ type: "take" }, { type: "deposit" }, { type: "build" }] });
  }
  await table.turn({ Mara: [{ type: "launch" }], Vesper: [{ type: "ask", text: "Is that fair?" }] });
  expect(await table.run("Tam", "status")).toMatch(/Last chance to sail.*\/god answer/s);
  expect(await table.run("Tam", "rumours")).toContain("a guess, not yet proved");

  await table.turn({ Bo: [{ type: "launch" }] });
  const status = await table.run("Tam", "status");
  expect(status).toContain("The game is over. Mara escaped first. Top score: Bo, with 50 points.");
  expect(status).not.toMatch(/Last chance|\/god answer/);
  expect(await table.run("Tam", "rumours")).toContain("a guess, never proved either way");
});

test("the rule for secrets and its query agree on every kind of game", async () => {
  const data = await emptyData();
  await (await openServer({ data })).channel("beach").begin({ agents: 2 });
  const database = await openDatabase(data);
  const open: string[] = [];
  for (const sealed of [false, true]) {
    for (const status of ["running", "paused", "ended"] as const) {
      await database.game.updateMany({ data: { sealed, status } });
      expect(await database.game.count({ where: OPEN })).toBe(Number(isOpen({ sealed, status })));
      if (sealed && isOpen({ sealed, status })) open.push(status);
    }
  }
  await database.close();
  expect(open).toEqual(["ended"]);
});
