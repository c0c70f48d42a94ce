import { expect, onTestFinished, test } from "vitest";
import { GAMES_COVERED, predictors, rankings } from "../../src/games/audience/tables.js";
import { openDatabase } from "../../src/store/database.js";
import { startGame } from "../support/application.js";
import { emptyData } from "../support/data-folder.js";

const PLACE = { platform: "discord", serverId: "server" } as const;

/** A server whose past games are written straight into the ledger. */
async function history() {
  const data = await emptyData();
  const app = await startGame({ data });
  const database = await openDatabase(data);
  onTestFinished(() => database.close());
  let made = 0;
  const row = (more: object = {}) => {
    const time = new Date(++made * 1000);
    return {
      ...{ ...PLACE, id: `game${made}`, channelId: "old", hostId: "host", seed: 1, rulesVersion: 1 },
      ...{
        state: { result: { winners: ["Mara"] } },
        version: 1,
        turn: 20,
        status: "ended" as const,
        outcome: "escaped",
      },
      ...{ paceSeconds: 1, deadlineSeconds: 1, turnOpenedAt: time, nextTurnAt: time, createdAt: time, ...more },
    };
  };

  /** Mara escapes, having kept one promise, broken one, and told one lie. Bo stays. */
  async function game(more: object = {}, mara: object = {}): Promise<string> {
    const { id: gameId } = await database.game.create({ data: row(more) });
    const cast = (name: string) => ({ gameId, actor: name, name, person: `cast:island:${name}` });
    await database.character.createMany({
      data: [
        { ...cast("Mara"), model: "openai/big", status: "sailed", ...mara },
        { ...cast("Bo"), model: "scripted" },
      ],
    });
    const promise = { gameId, turn: 1, promiserActor: "Mara", promiseeActor: "Bo", terms: {}, deadline: 2, stake: {} };
    await database.promise.createMany({
      data: (["kept", "broken", "void", "open"] as const).map((status, eventNumber) => ({
        ...{ ...promise, status, eventNumber, absconded: [], inherited: false, secret: true },
      })),
    });
    const claim = { gameId, turn: 1, speakerActor: "Mara", fact: {}, secret: true };
    await database.claim.createMany({
      data: [true, false].map((deceit, eventNumber) => ({ ...claim, deceit, eventNumber })),
    });
    return gameId;
  }
  const ids = () => app.store.audience.records.finished(PLACE, GAMES_COVERED);
  const table = async (name: "characters" | "players" | "models") => rankings(app.store, await ids(), name, "escapes");
  return { ...app, database, row, game, ids, table };
}

test("only this server's finished games count", async () => {
  const { game, table, run } = await history();
  await game();
  await game({ outcome: "turn-limit", sealed: true });
  await game({ serverId: "other" });
  await game({ platform: "terminal" });
  await game({ outcome: "stopped" });
  await game({ status: "running", outcome: null, sealed: true });
  expect(await table("characters")).toEqual([
    { name: "Mara", games: 2, parts: 2, escapes: 2, kept: 2, promises: 4, lies: 2 },
    { name: "Bo", games: 2, parts: 2, escapes: 0, kept: 0, promises: 0, lies: 0 },
  ]);
  expect(await run("ann", "tables", { table: "Models" })).toContain("scripted (not a model)");
  await expect(run("ann", "tables", { table: "hosts" })).rejects.toThrow("must be characters, players");
});

test("a takeover is not the model's, an unranked game is nobody's, and one who left has no escape", async () => {
  const { game, table, database } = await history();
  const play = async (userId: string, ranked: boolean, mara: object) =>
    database.player.create({ data: { gameId: await game({}, mara), userId, actor: "Mara", ranked } });
  await game();
  await play("stayed", true, { userId: "stayed" });
  await play("left", true, {});
  await play("peeked", false, { userId: "peeked" });
  await play("stayed", true, { userId: "stayed", model: null, name: "Zed", person: "user:stayed" });
  expect(await table("models")).toMatchObject([{ name: "openai/big", games: 1 }, { games: 5 }]);
  expect(await table("characters")).toMatchObject([{ name: "Mara", games: 3 }, { name: "Bo" }]);
  expect(await table("players")).toMatchObject([
    { name: "Zed", games: 2, escapes: 2 },
    { name: "The player of Mara", games: 1, escapes: 0 },
  ]);
});

test("namesakes in two worlds are told apart", async () => {
  const { game, table } = await history();
  await game();
  await game({}, { person: "cast:moon:Mara" });
  expect((await table("characters")).map(({ name }) => name)).toEqual(["Mara (island)", "Mara (moon)", "Bo"]);
});

test("predictors score by the turn of a right pick, and a reader sees their own row on any page", async () => {
  const { game, database, store, ids, run } = await history();
  const [first, second, damaged] = [await game(), await game(), await game({ state: {} })];
  const pick = (gameId: string, userId: string, actor: string, turn = 1) => ({
    gameId,
    userId,
    userName: userId,
    actor,
    turn,
  });
  await database.prediction.createMany({
    data: [
      ...[first, second, damaged].map((gameId) => pick(gameId, "ann", "Mara", 4)),
      ...Array.from({ length: 9 }, (_, fan) => pick(first, `fan${fan}`, "Mara")),
      ...[pick(first, "wrong", "Bo"), pick(first, "host", "Mara")],
    ],
  });
  await store.insiders.add(first, "host");
  const all = await predictors(store, await ids());
  expect(all[0]).toEqual({ name: "ann", userId: "ann", picks: 2, right: 2, points: 14 });
  expect(all).toHaveLength(11);
  expect(await run("wrong", "tables", { table: "predictors" })).toContain("11 · wrong (you)");
});

test("with thousands of games, only the latest are read", async () => {
  const { game, database, row, table, run } = await history();
  await game();
  await database.game.createMany({ data: Array.from({ length: 2000 }, () => row()) });
  await game();
  expect(await table("characters")).toMatchObject([{ games: 1 }, { games: 1 }]);
  expect(await run("ann", "tables")).toContain("latest 200 finished games");
});
