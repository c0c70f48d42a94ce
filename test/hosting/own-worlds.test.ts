import { expect, onTestFinished, test, vi } from "vitest";
import { Attached } from "../../commands/running/upload.js";
import { rerun } from "../../src/games/privacy/rerun.js";
import { withoutProse } from "../../src/games/privacy/uploads.js";
import { Examiner, examine } from "../../src/games/running/examiner.js";
import { rematchOptions } from "../../src/games/running/rematch.js";
import { checkUpload } from "../../src/worlds/upload.js";
import { castWorld } from "../../src/worlds/world.js";
import { openChannel } from "./rig.js";

const WORLD = `extends: island
title: Quagmire Days
premise: The levee at Zennor broke in the night.
words: { person: wader, people: waders, place: marsh }
cast:
  - { name: Ann, tagline: an eel catcher from Zennor, voice: Talks of Zennor., lines: { win: [Zennor for ever] } }
  - Ben`;

const file = new Attached("bog.yaml", async () => Buffer.from(WORLD));
const place = { platform: "discord", serverId: "1", channelId: "channel" } as const;

test("the thread that answers commands is idle while a large upload is read", async () => {
  const before = performance.eventLoopUtilization();
  const text = `extends: island\nlook: [${"a,".repeat(60_000)}]`;
  await expect(examine({ name: "big.yaml", text })).rejects.toThrow(/more than 50000 values/);
  expect(performance.eventLoopUtilization(before).utilization).toBeLessThan(0.5);
});

test("replies use the world's own words", async () => {
  const { run, tick, posts } = await openChannel({ lineup: { onOffer: ["scripted"] } });
  await run("island start", { file });
  const replies = [
    await run("island language", { language: "Spanish" }),
    await run("interview", { question: "Why?" }).catch(String),
    await run("help"),
  ];
  await tick();
  expect(replies[0]).toContain("Scripted waders");
  expect(replies[1]).toContain("wader's name");
  expect(replies[2]).toContain("Waders gather");
  expect(JSON.stringify(posts)).toContain("Waders played by a model");
});

test("erasure takes an upload's prose out of its game and another host's rematch, and both still replay", async () => {
  const { run, tick, record, store, games } = await openChannel();
  await run("island start", { file });
  await tick();
  await run("island step");
  await run("island stop");
  await tick();
  const first = await record();
  const second = await games.hosting.start(place, "other", await rematchOptions(store, place, 1));
  await tick();
  await run("privacy erase", { confirm: true });
  for (const { id } of [first, second.record]) {
    const rows = await store.privacy.records.ofGame(id);
    expect(JSON.stringify(rows)).not.toMatch(/Zennor|Quagmire/);
    expect(await rerun(rows, true)).toBeDefined();
  }
  await run("island step");
  expect((await record()).status).toBe("running");
});

/** The host's upload, ended, and another's rematch of it. */
async function rematched() {
  const channel = await openChannel();
  const { run, tick, record, games, store } = channel;
  await run("island start", { file });
  await run("island stop");
  await tick();
  const first = (await record()).id;
  const second = (await games.hosting.rematch(place, "other")).record.id;
  await tick();
  const stored = async (id: string) => JSON.stringify(await store.privacy.records.ofGame(id));
  return { ...channel, first, second, stored };
}

test("a rematch's host is not the author of its world", async () => {
  const { as, run, games, first, second, stored } = await rematched();
  await run("island stop");
  const third = (await games.hosting.rematch(place, "third")).record.id;
  await as("other", "privacy erase", { confirm: true });
  for (const id of [first, second, third]) expect(await stored(id)).toMatch(/Quagmire.*levee at Zennor/);
});

test("a rematch loses the author's prose and id even when their own game is gone", async () => {
  const { run, store, first, second, stored } = await rematched();
  await store.retention.drop([first]);
  await run("island language", { language: "Spanish" });
  await run("privacy erase", { confirm: true });
  expect(await stored(second)).not.toMatch(/Zennor|Quagmire/);
  expect(await store.games.uploaderOf(second)).toBeUndefined();
  expect((await store.games.byId(second)).world).toMatchObject({ id: "upload-bog" });
});

test("an export lists the games that have a member's world, without the copies", async () => {
  const { games, first, second } = await rematched();
  const { text } = await games.privacy.export({ serverId: "1", userId: "host" });
  expect(JSON.parse(text).records.WorldCopy).toEqual(
    [first, second].sort().map((gameId) => ({ gameId, userId: "host" })),
  );
});

test("erasure takes a member's file off the schedule, and its prose out of the games that it started", async () => {
  const { run, as, at, record, schedule, store } = await openChannel();
  await run("schedule games", { when: "daily 18:00", pace: 604_800, file });
  await run("schedule recap", { at: "20:00" });
  await as("host", "schedule games", { when: "daily 9:00", file }, { channelId: "only games" });
  await as("host", "schedule games", { when: "every friday 8pm" }, { channelId: "bundled" });
  await as("host", "schedule games", { when: "every friday 8pm", file }, { channelId: "far", serverId: "2" });
  await at("01-01 18:00");
  await run("privacy erase", { confirm: true });
  expect(await schedule()).toMatchObject({ userId: "erased", gamesCron: null, nextGameAt: null, recapAt: 1200 });
  expect(JSON.stringify([await schedule(), await record()])).not.toMatch(/Zennor|Quagmire/);
  expect(await store.schedules.of("only games")).toBeNull();
  for (const channelId of ["bundled", "far"]) expect((await store.schedules.of(channelId))?.gamesCron).toBeTruthy();
});

test("a post that is still waiting loses the world's title", async () => {
  const { games, run, store } = await openChannel();
  const { world } = checkUpload({ name: "bog.yaml", text: "extends: island\ntitle: Quagmire Days" });
  const { id } = (await games.hosting.start(place, "host", { world, uploaderId: "host" })).record;
  const waiting = async () => JSON.stringify((await store.privacy.records.ofGame(id)).Post);
  expect(await waiting()).toContain("Quagmire");
  await run("privacy erase", { confirm: true });
  expect(await waiting()).not.toContain("Quagmire");
  expect(await waiting()).toContain("The ferry went down");
});

test("what an upload inherits from a bundled world is not its author's", () => {
  const worldOf = (text: string) => castWorld(checkUpload({ name: "bog.yaml", text }).world);
  const inherited = worldOf("extends: island");
  expect(withoutProse(inherited)).toEqual({ world: inherited, words: [] });
  const [first, ...rest] = inherited.cast;
  const mixed = { ...first, tendencies: ["Fears eels.", ...(first?.tendencies ?? [])] };
  expect(withoutProse({ ...inherited, cast: [mixed, ...rest] })).toEqual({ world: inherited, words: ["Fears eels."] });
});

test("a scheduled upload is examined once", async () => {
  const { run } = await openChannel();
  const examined = vi.spyOn(Examiner.prototype, "examine");
  onTestFinished(() => examined.mockRestore());
  await run("schedule games", { when: "daily 18:00", file });
  expect(examined).toHaveBeenCalledOnce();
});
