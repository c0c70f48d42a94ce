import { expect, test } from "vitest";
import { Attached } from "../../commands/running/upload.js";
import { rerun } from "../../src/games/privacy/rerun.js";
import { examine } from "../../src/games/running/examiner.js";
import { rematchOptions } from "../../src/games/running/rematch.js";
import { openChannel } from "./rig.js";

const WORLD = `extends: island
title: Quagmire Days
premise: The levee at Zennor broke in the night.
words: { person: wader, people: waders, place: marsh }
cast:
  - { name: Ann, tagline: an eel catcher from Zennor, voice: Talks of Zennor., lines: { win: [Zennor for ever] } }
  - Ben`;

const file = new Attached("bog.yaml", async () => Buffer.from(WORLD));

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
  const place = { platform: "discord", serverId: "1", channelId: "channel" } as const;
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
