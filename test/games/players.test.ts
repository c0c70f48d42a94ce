import { describe, expect, test } from "vitest";
import { type Asked, MEET, startGame } from "../support/application.js";
import { Gate } from "../support/gate.js";
import { Screen } from "../support/thumb.js";

const WREN = "player-1";

describe("a turn with a player in it", () => {
  test("waits until the deadline, and then the autopilot plays and is named", async () => {
    const { run, tick, turn, sources, calls, posts } = await startGame();
    await run("Wren", "join");
    await tick(29);
    expect(await turn()).toBe(1);
    expect(calls).toEqual([]);
    expect(await run("Wren", "status")).toMatch(/1 s for Wren/);

    await tick(1);
    expect(await sources(1)).toEqual({ Mara: "model", Bo: "model", [WREN]: "autopilot" });
    expect(JSON.stringify(posts)).toMatch(/Autopilot played for Wren/);
  });

  test("goes early once every player is ready, but never faster than the pace", async () => {
    const { run, tick, turn, sources } = await startGame();
    await run("Wren", "join");
    await run("Tam", "join");
    await run("Wren", "act", { text: "go beach" });
    await tick(5);
    expect(await turn()).toBe(1);
    await run("Tam", "act", { text: "wait" });
    await tick();
    expect(await sources(1)).toMatchObject({ [WREN]: "player", "player-2": "player" });

    for (const user of ["Wren", "Tam"]) await run(user, "act", { text: "wait" });
    await tick();
    expect(await turn()).toBe(2);
    await tick(1);
    expect(await turn()).toBe(3);
  });

  test("waits again for a player who clears their plan", async () => {
    const { run, tick, turn } = await startGame();
    await run("Wren", "join");
    await run("Wren", "act", { text: "go beach" });
    await run("Wren", "act", { text: "clear" });
    await tick(29);
    expect(await turn()).toBe(1);
  });

  test("stops waiting after two misses, until the player is back", async () => {
    const { run, tick, turn } = await startGame();
    await run("Wren", "join");
    for (const seconds of [30, 30, 1]) await tick(seconds);
    expect(await turn()).toBe(4);

    await run("Wren", "act", { text: "wait" });
    await tick(1);
    await tick(29);
    expect(await turn()).toBe(5);
  });

  test("stops waiting for a player who leaves", async () => {
    const { run, tick, game } = await startGame();
    await run("Wren", "join");
    await run("Wren", "leave");
    await tick(1);
    expect((await game()).state).toMatchObject({ turn: 2, status: { [WREN]: "left" } });
    await expect(run("Wren", "join", { name: "Again" })).rejects.toThrow(/already played Wren/);
  });
});

describe("while the models think", () => {
  test("a plan still counts for this turn", async () => {
    const gate = new Gate();
    const { run, tick, sources } = await startGame({ answer: () => gate.pass().then(() => ({})) });
    await run("Wren", "join");
    const playing = tick(30);
    await gate.reached;
    expect(await run("Wren", "act", { text: "go beach" })).toContain("turn 1");
    gate.open();
    await playing;
    expect(await sources(1)).toMatchObject({ [WREN]: "player" });
  });

  test("a plan made in the reply round is for the next turn", async () => {
    const gate = new Gate();
    async function answer({ me, turn, replying }: Asked) {
      if (turn === 1) return MEET;
      if (replying) await gate.pass();
      return { actions: me === "Mara" ? ["invite Bo"] : [] };
    }
    const { run, tick, sources } = await startGame({ answer });
    await tick(1);
    await run("Wren", "join");
    const playing = tick(30);
    await gate.reached;
    const plan = run("Wren", "act", { text: "wait" });
    await run("Wren", "status");
    gate.open();
    await playing;
    expect(await plan).toContain("turn 3");
    expect(await sources(3)).toEqual({ [WREN]: "player" });
  });
});

describe("once it is too late to arrive", () => {
  async function lateGame(answer = async (_: Asked) => ({})) {
    const table = await startGame({ answer });
    const { joinUntil } = (await table.game()).rules.limits;
    for (let turn = 0; turn < joinUntil; turn++) await table.tick(1);
    return { ...table, late: joinUntil + 1 };
  }
  const forage = async () => ({ actions: ["go grove", "gather food"] });

  test("a member takes over an agent, whose model is not asked until they leave", async () => {
    const { run, tick, sources, late } = await lateGame(forage);
    expect(await run("Wren", "join")).toMatch(/take over.*Mara/);
    await run("Wren", "join", { name: "mara" });
    expect(await run("Tam", "join", { name: "Mara" })).toMatch(/"choices":\[\{"label":"Bo"[^}]*\}\]/);
    await run("Wren", "act", { text: "wait" });
    await tick(1);
    expect(await sources(late)).toEqual({ Mara: "player", Bo: "model" });

    await run("Wren", "leave");
    await tick(1);
    expect(await sources(late + 1)).toEqual({ Mara: "model", Bo: "model" });
  });

  test("each agent on offer is introduced by what everyone knows", async () => {
    const { run } = await lateGame(async ({ me, turn, replying }) => ({
      actions: turn > 1 ? [] : replying ? ["accept"] : me === "Mara" ? ["invite Bo"] : [],
    }));
    expect((await Screen.of(run, "Wren", "join")).choices().find(({ label }) => label === "Mara")).toMatchObject({
      description: "Allied with Bo · a harbour pilot who gives orders and keeps count",
    });
  });

  test("one who hands an agent back and returns gets the turn's deadline again, and no more", async () => {
    const { run, tick, turn, late } = await lateGame(forage);
    await run("Wren", "join", { name: "Bo" });
    expect((await (await Screen.of(run, "Wren")).through("More", "Leave the game")).labels).toContain("Hand them back");
    for (const seconds of [10, 19, 1]) {
      expect(await turn()).toBe(late);
      await run("Wren", "leave");
      await run("Wren", "join");
      await tick(seconds);
    }
    expect(await turn()).toBe(late + 1);
  });

  test("a slow model does not undo the plan of the member who took over", async () => {
    const gate = new Gate();
    let holding = false;
    const { run, tick, sources, late } = await lateGame(() => (holding ? gate.pass().then(forage) : forage()));
    holding = true;
    const playing = tick(1);
    await gate.reached;
    await run("Wren", "join", { name: "Mara" });
    await run("Wren", "act", { text: "wait" });
    gate.open();
    await playing;
    expect(await sources(late)).toMatchObject({ Mara: "player" });
  });
});
