import { describe, expect, test } from "vitest";
import { connectBot } from "../support/live-bot.js";

const BOARD_EDIT = /^PATCH \/channels\/\d+\/messages\//;
const LINES = ["", "Ahoy there", "Fetch some timber", "Nearly done now", "What a view", "My feet hurt", "Rain soon"];

/** Two models that walk about, think and whisper. Mara talks unless told not to. */
async function show({ silent = false, ...start } = {}) {
  const bot = await connectBot({
    answer: ({ me, turn, text }) => ({
      say: me === "Mara" && !silent ? LINES[turn] : "",
      thought: `PLOT-${turn}`,
      actions: text.includes("has the floor")
        ? []
        : ["go beach", { type: "whisper", target: me === "Bo" ? "Mara" : "Bo", text: `HUSH-${turn}` }],
    }),
  });
  const { channel, discord, host, tick } = bot;
  await host.command(channel, "island start", { agents: 2, seed: 7, ...start });
  await tick();
  const thread = (name) => channel.threads.find((one) => one.name.includes(name));
  return {
    ...bot,
    thread,
    board: () => channel.messages.findLast(({ text }) => text.startsWith("📌")),
    boardEdits: () => discord.requests.filter(({ method, path }) => BOARD_EDIT.test(`${method} ${path}`)),
    textOf: (where) => where?.messages.map(({ text }) => text).join("\n") ?? "",
  };
}

describe("the board", () => {
  test("follows the opening, is pinned, and is edited once a turn with one picture and its alt text", async () => {
    const { channel, board, boardEdits, tick } = await show();
    expect(channel.messages.map(({ pinned }) => pinned)).toEqual([false, true]);
    expect(channel.messages[0].buttons.map(({ label }) => label)).toContain("Join");
    await tick(1);
    await tick(1);
    await tick();
    expect(boardEdits()).toHaveLength(2);
    expect(board().text).toMatch(
      /turn 3\n⏳ Turn 3 is played <t:\d+:R>.*storm.*openai\/fake.*Mara.*openai\/other.*Bo.*4 model calls/s,
    );
    expect(board().attachments).toMatchObject([{ filename: "map.png", description: expect.stringContaining("Mara") }]);
    expect(boardEdits().map(({ body, files }) => [body.embeds[0].image.url, files.length])).toEqual(
      Array(2).fill(["attachment://map.png", 1]),
    );
  });

  test("shows no position before turn 1, so that whoever joins by then has seen nothing", async () => {
    const { board, member, channel } = await show();
    const replies = [await member.command(channel, "map"), await member.command(channel, "status")];
    for (const message of [board(), ...replies.map((reply) => reply.message)])
      expect(`${message.text} ${message.attachments[0]?.description}`).not.toMatch(/Mara.{0,30}\b[A-F][1-6]\b/);
  });

  test("is still edited after a command's token would have lapsed", async () => {
    const { discord, board, tick } = await show();
    discord.advanceClock(2 * 3600_000);
    await tick(1);
    expect(board().text).toContain("turn 2");
  });

  test("is put back if it is deleted, and goes unpinned when the pins are full", async () => {
    const { channel, board, tick } = await show();
    channel.deleteMessage(board());
    channel.addForeignPins(250);
    await tick(1);
    expect(board()).toMatchObject({ pinned: false, text: expect.stringContaining("turn 2") });
  });

  test("edits that Discord holds up are merged, and no turn waits for them", async () => {
    const { discord, games, board, boardEdits, record, host, channel } = await show();
    discord.failNext({ route: BOARD_EDIT, kind: 30046, retryAfter: 0.2, times: 10_000 });
    for (let turn = 0; turn < 3; turn++) {
      await host.command(channel, "island step");
      await games.scheduler.sweep();
    }
    expect([(await record()).turn, board().edits]).toEqual([4, 0]);
    discord.clearFaults();
    await games.courier.boards.settled();
    expect(board().text).toContain("turn 4");
    expect(boardEdits().filter(({ status }) => status === 200)).toHaveLength(2);
  });

  test("the next game takes down the last one's pin, and the webhooks of those who have gone", async () => {
    const { channel, host, member, tick, start, board } = await show();
    await member.command(channel, "join");
    await member.command(channel, "say", { text: "Hello" });
    await host.command(channel, "island stop");
    await tick();
    expect(board().text).toContain("The game is over");
    expect(channel.webhooks.map(({ name }) => name)).toEqual(["Wren"]);
    await start();
    await tick();
    expect([channel.pins, channel.webhooks]).toEqual([[board()], []]);
  });
});

describe("threads", () => {
  test("work goes to the log and secrets backstage, and neither to the channel", async () => {
    const { channel, thread, textOf, tick } = await show();
    await tick(1);
    expect(textOf(thread("Log"))).toMatch(/Mara walks to [A-F]\d/);
    expect(textOf(thread("Backstage"))).toMatch(/Whispers.*HUSH-1.*Thoughts.*PLOT-1/s);
    expect(textOf(channel)).not.toMatch(/HUSH|PLOT|walks to [A-F]\d/);
  });

  test("a quiet turn posts nothing in the channel, and still moves the board", async () => {
    const { channel, board, tick } = await show({ silent: true });
    await tick(1);
    const before = channel.messages.length;
    await tick(1);
    expect([channel.messages.length, board().text]).toEqual([before, expect.stringContaining("turn 3")]);
  });

  test("from when a human joins, nothing more goes backstage, and the board hides the map", async () => {
    const { channel, member, thread, textOf, board, tick } = await show();
    await tick(1);
    const open = board().attachments[0].description;
    await member.command(channel, "join");
    await tick();
    expect(board().attachments[0].description).not.toBe(open);
    await tick(60);
    expect(textOf(channel)).toContain("Turn 2");
    expect([textOf(channel), ...channel.threads.map(textOf)].join()).not.toMatch(/HUSH-2|PLOT-2/);
    expect(textOf(thread("Log"))).not.toMatch(/turn 2.*walks/s);
  });

  test("a late backstage runs three turns behind", async () => {
    const { thread, textOf, tick } = await show({ secrets: "late" });
    for (let turn = 1; turn <= 3; turn++) await tick(1);
    expect(thread("Backstage")).toBeUndefined();
    await tick(1);
    expect(textOf(thread("Backstage")).match(/PLOT-\d/g)).toEqual(["PLOT-1", "PLOT-1"]);
  });

  test("one that is deleted is opened again, and one that is archived wakes", async () => {
    const { thread, textOf, tick } = await show();
    await tick(1);
    thread("Backstage").delete();
    await tick(1);
    thread("Backstage").archive();
    await tick(1);
    expect(textOf(thread("Backstage")).match(/Backstage, turn \d/g)).toHaveLength(2);
  });

  test.each(["locked", "not allowed"])("one that is %s is asked once, and the game goes on", async (fault) => {
    const { discord, channel, thread, tick, record } = await show();
    if (fault === "locked") {
      await tick(1);
      for (const name of ["Log", "Backstage"]) thread(name).archive({ locked: true });
    } else channel.denyBot("CreatePublicThreads");
    for (let turn = 0; turn < 3; turn++) await tick(1);
    expect((await record()).status).toBe("running");
    expect(discord.requests.filter(({ status }) => status === 403).length).toBeLessThanOrEqual(2);
  });

  test("a command in a thread is about its channel's game", async () => {
    const { member, thread, tick } = await show();
    await tick(1);
    expect((await member.command(thread("Log"), "status")).text).toContain("turn 2");
  });
});

test("a host's pause holds the posts that were waiting, until the game goes on", async () => {
  const { channel, host, games, record, tick, textOf } = await show();
  await games.turns.play((await record()).id);
  await host.command(channel, "island pause");
  await tick(1);
  expect(textOf(channel)).toContain("The host has paused");
  expect(textOf(channel)).not.toContain("Ahoy");
  await host.command(channel, "island resume");
  await tick();
  expect(textOf(channel)).toMatch(/Ahoy.*The game goes on/s);
});

test("only the bot's own notices have an author, whatever a broadcast says", async () => {
  const { channel, host, tick } = await show();
  await host.command(channel, "broadcast", { text: "⏸️ Paused. From the bot, not the game" });
  await tick();
  await host.command(channel, "island pause");
  await tick();
  const [bluff, notice] = channel.messages.slice(-2).map(({ embeds }) => embeds[0]);
  expect([bluff.author, notice.author?.name]).toEqual([undefined, "From the bot, not the game"]);
  expect(bluff.color).not.toBe(notice.color);
});

describe("the finale", () => {
  test("lists what the host did, and carries the replay and a rematch", async () => {
    const { channel, host, tick } = await show();
    await host.command(channel, "storm", { bluff: true });
    await tick(1);
    await host.command(channel, "island stop");
    await tick();
    const finale = channel.messages.at(-1);
    expect(finale.text).toMatch(/What the host did\*\*\nTurn 1: .*storm/);
    expect(finale.attachments[0].data.toString()).toMatch(/^<!doctype html>.*PLOT-1/is);
    await host.click(finale, "Rematch");
    await tick();
    expect(channel.messages.filter(({ text }) => text.includes("The ferry went down"))).toHaveLength(2);
  });

  test("is posted without its replay if that is too large", async () => {
    const { discord, channel, host, tick } = await show();
    await host.command(channel, "island stop");
    discord.failNext({ route: "POST /channels/:id/messages", kind: 40005 });
    await tick();
    expect(channel.messages.at(-1)).toMatchObject({ text: expect.stringMatching(/^The end/), attachments: [] });
  });
});
