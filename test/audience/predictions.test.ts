import { expect, test } from "vitest";
import { isDecided } from "../../src/engine/turn.js";
import { audienceSections } from "../../src/games/audience/finale.js";
import { startGame } from "../support/application.js";

test("a pick can be changed for less, and picking the same again costs nothing", async () => {
  const { run, tick } = await startGame();
  expect(await run("ann", "predict", { who: "mara" })).toContain("It scores 10 points");
  await tick(1);
  await tick(1);
  expect(await run("ann", "predict", { who: "Mara" })).toContain("on turn 1. It scores 10 points");
  await run("ben", "predict", { who: "Bo" });
  const changed = await run("ann", "predict", { who: "Bo" });
  expect(changed).toContain("on turn 3. It scores 8 points");
  expect(changed).toContain("2 for Bo");
  expect(changed).not.toContain("for Mara");
  await expect(run("ann", "predict", { who: "Zed" })).rejects.toThrow('called "Zed". Try Mara or Bo.');
  await expect(run("ann", "predict pick", { game: "gone", who: "Mara" })).rejects.toThrow("an earlier game");
});

test("players and hosts who inspected cannot pick, and their earlier picks lapse", async () => {
  const { run, store, id, games } = await startGame();
  for (const user of ["ann", "host", "ben"]) await run(user, "predict", { who: "Mara" });
  await games.players.join("channel", "ann", "Ann");
  await run("host", "god inspect");
  await store.hostActs.add({ gameId: id, turn: 1, userId: "ben", deed: "sent a storm" });
  await expect(run("ann", "predict", { who: "Bo" })).rejects.toThrow("You have played");
  await expect(run("host", "predict", { who: "Bo" })).rejects.toThrow("You know some");
  expect(await run("ben", "predict")).toContain("1 for Mara");
});

test("a name that the filter blocks is not kept with a pick", async () => {
  const { run, store, id } = await startGame();
  await run("host", "server filter", { add: "grog" });
  await run("grog", "predict", { who: "Mara" });
  expect(await store.audience.predictions.counting([id])).toMatchObject([{ userName: "stranger" }]);
});

test("a stopped game scores nothing", async () => {
  const { run, games, posts, tick } = await startGame();
  await run("ann", "predict", { who: "Mara" });
  await games.hosting.stop("channel");
  await tick();
  expect(JSON.stringify(posts)).toContain("cut short, so no pick scores");
  expect(await run("ann", "tables", { table: "predictors" })).toContain("A stopped game does not count");
  await expect(run("ben", "predict", { who: "Mara" })).rejects.toThrow("is over");
});

test("picks close well before anyone wins, and the finale and the tables agree on who called it", async () => {
  const { run, games, game, id, store } = await startGame({ modelsOnOffer: ["scripted"] });
  await run("Mara's fan", "predict", { who: "Mara" });
  await games.turns.play(id);
  await run("Bo's fan", "predict", { who: "Bo" });
  const open: number[] = [];
  for (let now = await game(); !now.state.result; now = await game()) {
    const { closed } = await games.audience.predictions.book(now, "late");
    if (!closed) open.push(now.state.turn);
    if (isDecided(now.rules, now.state) || now.state.turn === 11)
      await expect(run("late", "predict", { who: "Bo" })).rejects.toThrow("Picks");
    await games.turns.play(id);
  }
  expect(open).toEqual(open.map((_, index) => index + 2));
  expect(Math.max(...open)).toBeLessThanOrEqual(10);

  const over = await game();
  const winners = over.state.result?.winners ?? [];
  expect(winners.length).toBeGreaterThan(0);
  const finale = JSON.stringify(await audienceSections(store, over));
  const table = await run("late", "tables", { table: "predictors" });
  for (const [name, turn, points] of [
    ["Mara", 1, 10],
    ["Bo", 2, 9],
  ] as const) {
    const won = winners.includes(name);
    expect(finale.includes(`${name}'s fan picked ${name} on turn ${turn}: ${points} points`)).toBe(won);
    expect(table).toContain(`${name}'s fan","lines":["${won ? points : 0} points`);
  }
});
