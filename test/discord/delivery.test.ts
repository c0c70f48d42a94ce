import { describe, expect, test } from "vitest";
import { connectBot } from "../support/live-bot.js";

const WEBHOOK_POST = "POST /webhooks/:id/:token";
const BOT_POST = "POST /channels/:id/messages";

/** A game, its opening posted, in which Mara says one line a turn. */
async function talkingGame() {
  const words = ["", "Ahoy there", "Fetch some timber", "Nearly done now"];
  const bot = await connectBot({ answer: ({ me, turn }) => ({ say: me === "Mara" ? words[turn] : "" }) });
  await bot.start();
  await bot.tick();
  const opening = bot.channel.messages.length;
  /** Lines with their authors, and the turn numbers of recaps. */
  const story = () =>
    bot.channel.messages
      .slice(opening)
      .flatMap(({ author, content, text }) => (content ? `${author}: ${content}` : (/^Turn \d+/.exec(text) ?? [])));
  return { ...bot, story };
}

const FIRST_TURN = ["Mara: Ahoy there", "Turn 1"];
const TWO_TURNS = [...FIRST_TURN, "Mara: Fetch some timber", "Turn 2"];

describe("webhooks", () => {
  test("a deleted one is replaced, and no line is lost", async () => {
    const { channel, tick, story } = await talkingGame();
    await tick(1);
    channel.deleteWebhooks();
    await tick(1);
    expect(story()).toEqual(TWO_TURNS);
    expect(channel.webhooks).toHaveLength(1);
  });

  test("when other apps have used them all, the bot says the line with its speaker's name", async () => {
    const { channel, tick, story } = await talkingGame();
    channel.addForeignWebhooks(15);
    await tick(1);
    expect(story()).toEqual([expect.stringContaining("**Mara:** Ahoy there"), "Turn 1"]);
  });
});

describe("passing faults", () => {
  test("a 429 is waited out", async () => {
    const { discord, tick, story } = await talkingGame();
    for (const route of [WEBHOOK_POST, BOT_POST]) discord.failNext({ route, kind: 429 });
    await tick(1);
    expect(story()).toEqual(FIRST_TURN);
  });

  test.each([503, "reset"] as const)("after %s the game waits for its posts, which keep their order", async (kind) => {
    const { discord, channel, tick, story, record, logs } = await talkingGame();
    discord.failNext({ route: WEBHOOK_POST, kind });
    await tick(1);
    await tick(1);
    expect(story()).toEqual([]);
    expect(await record()).toMatchObject({ turn: 2, status: "running" });
    await tick(1);
    expect(story()).toEqual(TWO_TURNS);
    expect(logs.join()).not.toContain(channel.webhooks[0]?.token);
  });

  test("a recap whose answer was lost is not posted twice", async () => {
    const { discord, tick, story } = await talkingGame();
    discord.failNext({ route: BOT_POST, kind: 502, afterStoring: true });
    await tick(1);
    expect(story()).toEqual(FIRST_TURN);
  });

  test("a line that moderation blocks is dropped, and the rest goes on", async () => {
    const { discord, tick, story } = await talkingGame();
    discord.failNext({ route: WEBHOOK_POST, kind: 200000 });
    await tick(1);
    expect(story()).toEqual(["Turn 1"]);
  });
});

describe("lasting faults", () => {
  test("a lost permission pauses the game, and once it is back the story goes on where it stopped", async () => {
    const { channel, host, tick, story, record, calls } = await talkingGame();
    channel.denyBot("SendMessages");
    await tick(1);
    await tick(60);
    expect(await record()).toMatchObject({ status: "paused", pauseKind: "channel", turn: 2 });
    expect(calls).toHaveLength(2);
    for (const name of ["status", "island resume", "island step"]) {
      expect((await host.command(channel, name)).text).toMatch(/Send Messages/);
    }

    channel.allowBot("SendMessages");
    await host.command(channel, "island resume");
    await tick();
    expect(story()).toEqual(TWO_TURNS);
  });

  test.each(["channel deleted", "bot removed"])("%s: the game ends, and spends no more", async (what) => {
    const { guild, channel, tick, record, store, calls } = await talkingGame();
    await tick(1);
    if (what === "channel deleted") channel.delete();
    else guild.removeBot();
    for (let count = 0; count < 3; count++) await tick(1);
    expect(await record()).toMatchObject({ status: "ended", outcome: "stopped" });
    expect(await store.games.needingWork({}, new Date("2100-01-01"))).toEqual([]);
    expect(calls).toHaveLength(4);
  });
});
