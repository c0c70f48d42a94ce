import { describe, expect, test } from "vitest";
import { renderControls } from "../../src/discord/components.js";
import { type ApplicationOptions, type Asked, startGame } from "../support/application.js";
import { Gate } from "../support/gate.js";
import { Screen } from "../support/thumb.js";

const WREN = "player-1";

async function table(players = ["Wren"], options: ApplicationOptions = {}) {
  const started = await startGame(options);
  const { run, tick, store, id, turn } = started;
  for (const player of players) await run(player, "join");
  return {
    ...started,
    open: (user = "Wren") => Screen.of(run, user),
    async plan(actor = WREN) {
      const saved = await store.decisions.ofTurn(id, await turn());
      return saved.find((one) => one.actor === actor && one.phase === "plan")?.decision.actions;
    },
    /** Everyone who has no work rests, and the turn is played. */
    async next() {
      for (const player of players) await run(player, "act", { text: "wait" });
      await tick(1);
    },
    types: async () => (await store.games.events(id, 0)).map(({ type }) => type),
  };
}

describe("the panel", () => {
  test("is short, and has the map, the deadline and the rest behind a button", async () => {
    const { open, game } = await table();
    const panel = await open();
    expect(panel.text).toMatch(/Stamina 10\/10.*3 pearls.*Pick your work/s);
    expect(panel.text.split("\n").length).toBeLessThan(8);
    expect(panel.card.chart).toBeDefined();
    expect(panel.card.countdown?.at).toBe((await game()).record.nextTurnAt.getTime() / 1000);
    expect((await panel.tap("Details")).text).toContain("Places (steps away)");
  });

  test("a pick makes the player ready, another replaces it, and Repeat does it again", async () => {
    const { open, plan, tick, turn } = await table();
    const first = await (await open()).pick(/^Go to the forest, cut wood · 3 AP/);
    expect(first.text).toMatch(/Go to the forest, cut wood\n.*ready/);
    await first.pick("Rest");
    expect(await plan()).toEqual([]);
    await first.pick(/cut wood/);
    await tick(1);
    expect(await turn()).toBe(2);
    expect((await (await open()).tap("Repeat")).text).toContain("• Cut wood");
    expect(await plan()).toEqual([{ type: "gather", item: "wood" }]);
  });

  test("Custom reads words as /act does, and both replies carry the controls", async () => {
    const { open, run } = await table();
    const custom = await (await open()).tap("Custom", { text: "walk to the grove and collect fruit" });
    expect(custom.text).toMatch(/• (Go to|Look for) .*grove, gather food/);
    for (const reply of [custom, await Screen.of(run, "Wren", "act", { text: "wait" })])
      expect(reply.choices(/work/).length).toBeGreaterThan(5);
  });

  test("shelter comes first on the night of a storm", async () => {
    const { open, run, next } = await table();
    await run("host", "storm");
    await next();
    expect((await open()).choices(/work/)[0]).toMatchObject({ description: expect.stringMatching(/shelter.*tonight/) });
  });

  test("part of a plan can be taken back, and a part that is overtaken blocks nothing", async () => {
    const { open, run, plan } = await table(["Wren", "Tam"]);
    await run("Wren", "act", { text: "give Tam 1 food, invite Bo, whisper Bo hello" });
    await (await open()).through("More", "Invite Bo");
    await run("Tam", "leave");
    await (await open()).pick("Rest");
    expect(await plan()).toEqual([{ type: "whisper", target: "Bo", text: "hello" }]);
  });

  test("one who was away gets three lines, once, and the game waits again", async () => {
    const answer = ({ me, turn }: Asked) => ({ actions: me === "Bo" && turn === 2 ? ["whisper Wren wake up"] : [] });
    const { open, tick, turn } = await table(["Wren"], { answer });
    for (const seconds of [30, 30, 1]) await tick(seconds);
    expect((await open()).card.lines.slice(0, 4)).toEqual([
      expect.stringMatching(/missed 3 turns. The autopilot gathered \d+ /),
      expect.stringContaining("📰"),
      expect.stringMatching(/Turn 2: Bo whispers.*wake up/),
      "",
    ]);
    expect((await open()).text).not.toContain("missed");
    await tick(29);
    expect(await turn()).toBe(4);
  });

  test("at the campfire has Details, asks in a person's words, and gives lapsed offers one line", async () => {
    const answer = ({ turn }: Asked) => ({ actions: turn === 3 ? ["offer Wren 1 pearl for 1 wood"] : [] });
    const { open, run, next, tick, turn } = await table(["Wren"], { answer });
    while ((await turn()) < 5) await next();
    expect((await open()).text).toMatch(/Lapsed unanswered: (Mara|Bo)'s offer and (Mara|Bo)'s offer\./);
    await run("Wren", "act", { text: "wait" });
    let panel = await open();
    for (let line = 0; line < 8 && !panel.labels.includes("Speak"); line++) {
      await tick(1);
      panel = await open();
    }
    expect(panel.text).toMatch(/Say what you like to (Mara|Bo)\./);
    expect((await panel.tap("Details")).text).toContain("All that Wren knows");
  });

  test("an empty box is refused without the name of a command that nobody can type", async () => {
    const panel = await (await table()).open();
    for (const label of ["Say", "Custom"]) await expect(panel.tap(label)).rejects.toThrow(/^The box was empty/);
    await expect(panel.tap("Say", { text: "a".repeat(301) })).rejects.toThrow(/^What was sent can have at most 300/);
  });

  test("pings are off until asked for, and leaving by button asks first", async () => {
    const { open, game } = await table();
    const reminded = async () => (await game()).record.players[0]?.remind;
    expect(await reminded()).toBe(false);
    const more = await (await open()).through("More", "Ping me each turn", "More");
    expect(await reminded()).toBe(true);
    await more.tap("Stop pinging me");
    expect(await reminded()).toBe(false);

    const question = await more.tap("Leave the game");
    expect((await game()).state.status[WREN]).toBe("active");
    await question.tap("Leave for good");
    expect((await question.tap("Leave for good")).text).toContain("Wren has left");
  });
});

describe("a turn's allowance", () => {
  test("is told before a deal, a whisper or a claim is begun, and nothing can be begun without it", async () => {
    const { open, run } = await table();
    const panel = await open();
    const draft = await panel.through("Deal", "Mara", "1 knife");
    expect((await panel.tap("Deal")).text).toContain("2 deals a turn, and have 2 left");
    expect((await panel.through("More", "Accuse")).text).toContain("2 claims a turn, and have 2 left");
    await run("Wren", "act", { text: "invite Bo, give Bo 1 pearl, accuse Bo of theft, ask why?" });
    await run("Wren", "act", { text: "whisper Bo one" });
    expect((await panel.tap("Whisper")).text).toContain("2 whispers a turn, and have 1 left");
    await run("Wren", "act", { text: "whisper Bo two" });

    for (const screen of [await panel.tap("Deal"), await panel.tap("Whisper"), await draft.tap("Promise")]) {
      expect(screen.text).toContain("have none left");
      expect(screen.menus.map(({ placeholder }) => placeholder)).toEqual(["Take back…"]);
    }
    expect((await draft.pick("1 pearl", /give/)).labels).toEqual(["Make it secret", "Back"]);
    expect(JSON.stringify((await panel.tap("More")).choices(/else/))).not.toMatch(/Promise|Claim|Accuse/);
    await expect(run("Wren", "act", { text: "invite Mara" })).rejects.toThrow(/^You get 2 deals a turn/);
    expect((await panel.through("Deal", "Invite Bo", "Deal")).text).toContain("have 1 left");
  });
});

describe("an old tap", () => {
  test("on any control changes nothing, says so, and opens the current turn", async () => {
    const { open, next, plan, game } = await table();
    const old = await open();
    const leaving = await old.through("More", "Leave the game");
    const accusing = await old.through("More", "Accuse", "Bo");
    await next();
    const replies = [
      await old.pick(/cut wood/),
      await old.tap("Custom", { text: "go beach" }),
      await old.tap("Deal"),
      await leaving.tap("Leave for good"),
      await accusing.pick("Theft"),
    ];
    for (const reply of replies) expect(reply.text).toMatch(/^Wren · turn 2\n⌛ Turn 1 has closed/);
    expect(await plan()).toBeUndefined();
    expect((await game()).state.status[WREN]).toBe("active");
  });

  test("from the last game does nothing in this one, though the turn's number is the same", async () => {
    const { open, run, game, store } = await table();
    const old = await open();
    const whispering = await old.tap("Whisper");
    await run("host", "island stop");
    expect((await old.pick("Rest")).text).toContain("game is over");
    await run("host", "island start", { agents: 2, seed: 7 });
    expect((await old.pick("Rest")).labels).toEqual(["Join"]);
    await run("Wren", "join");
    const words = { text: "STALE" };
    for (const reply of [await old.pick("Rest"), await old.tap("Say", words), await whispering.pick("Bo", /./, words)])
      expect(reply.text).toContain("an earlier game");
    const { id } = (await game()).record;
    expect(await store.decisions.ofTurn(id, 1)).toEqual([]);
    expect(JSON.stringify(await store.games.events(id, 0))).not.toContain("STALE");
  });

  test("while the turn is being played is not carried into the next", async () => {
    const gate = new Gate();
    async function answer({ me, replying }: Asked) {
      if (replying) await gate.pass();
      return { actions: me === "Mara" ? ["invite Bo"] : [] };
    }
    const { open, tick, plan } = await table(["Wren"], { answer });
    const old = await open();
    const playing = tick(30);
    await gate.reached;
    const reply = await old.pick("Rest");
    gate.open();
    await playing;
    expect(reply.text).toMatch(/Turn 1 has closed.*being played/s);
    expect(await plan()).toBeUndefined();
  });

  test("keeps a whisper or a deal that was being put together, but sends no deal unasked", async () => {
    const { open, next, plan } = await table();
    const whispering = await (await open()).tap("Whisper");
    const draft = await (await open()).through("Deal", "Bo", "1 knife");
    await next();
    const again = await draft.tap("Send gift");
    expect(again.text).toMatch(/Turn 1 has closed. Nothing was sent.*You give: 1 knife/s);
    expect((await whispering.pick("Bo", /./, { text: "late" })).text).toMatch(/closed. Bo sees it when turn 2/);
    expect(await plan()).toEqual([{ type: "whisper", target: "Bo", text: "late" }]);
  });

  test("made twice at once counts once", async () => {
    const { open, plan, types } = await table();
    const panel = await open();
    const draft = await panel.through("Deal", "Bo", "1 knife");
    const twice = (tap: () => Promise<Screen>) => Promise.all([tap(), tap()]);
    await twice(() => panel.pick(/cut wood/));
    await twice(() => draft.tap("Send gift"));
    await twice(() => panel.tap("Say", { text: "Hello" }));
    expect((await plan())?.map(({ type }) => type)).toEqual(["go", "gather", "give"]);
    expect((await types()).filter((type) => type === "speech")).toHaveLength(1);
  });

  test("with a value that no menu offered changes nothing", async () => {
    const { open, run, plan } = await table();
    const at = String((await open()).menus[0]?.call[1].at);
    for (const junk of ["zzzzz", "__proto__", "....", "accept #9"]) {
      const values = { at, key: junk, d: junk, to: junk, reply: junk, text: "x" };
      for (const name of ["plan", "more", "deal", "send", "whisper", "answer", "pass"])
        expect(await run("Wren", `my ${name}`, values), name).toContain("no longer on offer");
    }
    expect(await plan()).toBeUndefined();
  });
});

describe("dealing by menus", () => {
  test("several offers can each be answered, and an answer can be changed", async () => {
    const { open, run, next, plan, store, id } = await table(["Wren", "Tam", "Kit"]);
    await run("Tam", "act", { text: "offer Wren 1 pearl for 1 food, invite Wren" });
    await run("Kit", "act", { text: "offer Wren 1 food for 1 water" });
    await next();
    const panel = await open();
    const refOf = (pattern: string) => new RegExp(`(#\\d) ${pattern}`).exec(panel.text)?.[1];
    const [pearl, ally, food] = [refOf("Tam offers"), refOf("Tam invites"), refOf("Kit offers")];
    const answered = await panel.through(
      `Decline ${pearl}`,
      `Accept ${ally}`,
      `Decline ${food}`,
      `Accept ${pearl} instead`,
    );
    expect(answered.text).toMatch(/Accept Tam's invitation\n• Decline Kit's offer\n• Accept Tam's offer/);
    expect(await plan()).toHaveLength(3);
    await next();
    expect(await store.ledger.totals(id)).toMatchObject({ trades: 1, alliances: 1 });
  });

  test("an offer that has been answered stays in view, marked, with ways to change the answer", async () => {
    const { open, run, next } = await table(["Wren", "Tam"]);
    await run("Tam", "act", { text: "offer Wren 1 pearl for 1 food" });
    await next();
    const accepted = await (await open()).tap("Accept");
    expect(accepted.text).toContain("✅ #1 Tam offers 1 pearl for 1 food. You accept.");
    expect(accepted.text).toContain("• Accept Tam's offer: you get 1 pearl for 1 food");
    expect(accepted.labels.slice(0, 2)).toEqual(["Counter instead", "Decline instead"]);
    expect((await accepted.tap("Decline instead")).text).toMatch(/❌ #1 Tam offers.*You decline/);
    await run("Wren", "act", { text: "counter #1 1 food for 2 pearls" });
    expect(await run("Wren", "act", { text: "wait" })).toContain("Counter Tam's offer: your 1 food for 2 pearls");
  });

  test("a counter starts from the other's terms, and says what it cannot keep", async () => {
    const { open, run, next } = await table(["Wren", "Tam"]);
    await run("Tam", "act", { text: "offer Wren 1 food and a promise of 2 wood by turn 5 for 1 pearl" });
    await next();
    expect((await (await open()).tap("Counter")).text).toMatch(
      /promise or stake is left out.*give: 1 pearl.*get: 1 food/s,
    );
  });

  test("a deal can hold several things and a promise, and fits its controls whatever the names", async () => {
    const long = "王".repeat(24);
    const { open, run, plan } = await table();
    await run("Tam", "join", { name: long });
    let draft = await (await open()).through("Deal", long, "Make it secret");
    for (const pick of ["1 pearl", "2 pearls", "1 food", "A copy of the map", "No harm"])
      draft = await draft.pick(pick, /give/);
    await expect(draft.pick("1 water", /give/)).rejects.toThrow(/4 things at most/);
    for (const pick of ["2 wood", "2 vine", "1 water", "A seat on the raft"]) draft = await draft.pick(pick, /get/);
    expect(renderControls(draft.card.controls)).toHaveLength(4);
    expect((await draft.tap("Send offer")).text).toContain("when turn 1 is played, and can answer on turn 2");
    expect(await plan()).toEqual([
      {
        type: "offer",
        target: "player-2",
        give: { pearl: 2, food: 1, map: 1 },
        want: { wood: 2, vine: 2, water: 1 },
        promise: { kind: "peace" },
        demand: { kind: "seat" },
        secret: true,
      },
    ]);
  });

  test("promises, claims, thefts, votes and walking out all reach the engine", async () => {
    const { open, next, types } = await table(["Wren", "Tam"]);
    const does = async (user: string, ...steps: (string | RegExp)[]) => (await open(user)).through(...steps);
    await does("Wren", "Deal", "Tam", "Invite to ally");
    await does("Wren", "Deal", "Tam", "Promise", /^A seat/, "Everyone");
    const deepest = await does("Wren", "More", "Claim", "What someone carries", "Tam", "Pearl", "Tam has no pearls");
    expect(renderControls(deepest.card.controls)).toHaveLength(2);
    await deepest.pick("Only Bo");
    await does("Tam", "More", "Accuse", "Bo", "Lying");
    await does("Tam", "More", "Steal", "Wren", "1 pearl");
    await next();
    expect((await open()).text).toMatch(/You promised Tam a seat by turn 11/);
    await does("Tam", "Accept");
    await does("Wren", "More", "Back a promise with a stake", "Tam", "1 pearl");
    await next();
    await does("Tam", "More", "Vote", "Expel Wren");
    await does("Tam", "More", "Propose an order of seats", "Tam");
    await next();
    await does("Wren", "More", "Leave your alliance", "Walk out on Tam");
    await next();
    const happened = (await types()).join();
    for (const type of [/promise/, /claim/, /theft/, /allied/, /escrow/, /voted/, /order_proposed/, /walked_out/])
      expect(happened).toMatch(type);
    expect(happened).not.toContain("refused");
  });
});

test("in a crowd of fifty, everyone can be dealt with", async () => {
  const { run } = await startGame();
  await run("host", "island stop");
  await run("host", "island start", { agents: 50, seed: 7 });
  const joined = await Screen.of(run, "Newcomer", "join");
  for (const steps of [["Deal"], ["Whisper"], ["More", "Accuse"]]) {
    const screen = await joined.through(...steps);
    expect(screen.choices()).toHaveLength(50);
    expect(renderControls(screen.card.controls)).toHaveLength(3);
  }
});
