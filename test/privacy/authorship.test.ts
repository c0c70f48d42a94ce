import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/common/package-root.js";
import { type ApplicationOptions, islandWorld } from "../support/application.js";
import { ANN, OWNER, openPrivately, ZED } from "./support.js";

const SCRIPTED = { modelsOnOffer: ["scripted"] };

/** Zed and Ann are both hosts. */
async function twoHosts(options: ApplicationOptions = {}) {
  const app = await openPrivately(options);
  const here = app.channel();
  const as =
    (user: string) =>
    (name: string, values: Record<string, unknown> = {}) =>
      here.run(user, name, values, true);
  const company = () => app.games.hosting.casts.company({ serverId: "server", file: islandWorld() });
  return {
    ...{ ...app, here, zed: as(ZED), ann: as(ANN) },
    inCast: async (key: string) => (await company()).find((member) => member.key === key),
    inGame: async (name: string) => (await here.game()).world.cast.find((persona) => persona.name === name),
  };
}

test.each([
  ["is in use", undefined],
  ["was replaced during the game", ["cast edit", { who: "Rex", tagline: "a cook" }]],
  ["went with its character", ["cast remove", { who: "Rex" }]],
] as const)("a tagline that %s leaves the game's lines and what was said", async (_, later) => {
  const app = await twoHosts({ answer: ({ me }) => (me === "Rex" ? { say: "They call me qzxtag." } : {}) });
  await app.zed("cast add", { name: "Rex", tagline: "the {qzx}tag pirate of Leeds!" });
  await app.here.start();
  expect(JSON.stringify((await app.inGame("Rex"))?.lines)).toContain("qzxtag");
  await app.here.turns();
  if (later) await app.ann(later[0], later[1]);
  expect(await app.tablesWith(/qzxtag/)).toContain("Event");
  await app.here.erase(ZED);
  expect(await app.tablesWith(/qzx|Leeds/)).toEqual([]);
  expect(await app.verdicts()).toEqual(["same"]);
});

test("only the parts that a host wrote leave a game, and thoughts stay unless they had words to rest on", async () => {
  const app = await twoHosts({ answer: () => ({ thought: "I need wood today" }) });
  const [extra] = islandWorld().extras;
  await app.here.start(OWNER, { cast: ["Mara", extra.name] });
  await app.here.turns();
  await app.zed("cast remove", { who: extra.name });
  await app.zed("cast edit", { who: extra.name, icon: "🦑" });
  await app.ann("cast edit", { who: "Mara", icon: "🦑" });
  await app.here.erase(ZED);
  expect(await app.inGame(extra.name)).toEqual(extra);
  expect(await app.inGame("Mara")).toMatchObject({ icon: "🦑" });
  expect(await app.tablesWith(/I need wood/)).toContain("Event");

  await app.zed("cast edit", { who: extra.name, personality: "You hoard qzxpearls" });
  await app.ann("cast edit", { who: extra.name, tagline: "anntagline" });
  await app.here.erase(ZED);
  expect(await app.inGame(extra.name)).toEqual({ ...extra, tagline: "anntagline" });
});

test("each part of a character is its writer's, whoever edits it later", async () => {
  const app = await twoHosts(SCRIPTED);
  await app.zed("cast add", { name: "Rex", voice: "qzxvoice" });
  await app.ann("cast edit", { who: "Rex", name: "Skipper", voice: "qzxvoice", tagline: "anntagline" });
  await app.here.start();
  expect(await app.here.exported(ZED)).toMatch(/qzxvoice/);
  expect(await app.here.exported(ZED)).not.toMatch(/anntagline/);
  expect(await app.here.exported(ANN)).not.toMatch(/qzx/);

  await app.here.erase(ANN);
  expect(await app.tablesWith(/anntagline/)).toEqual([]);
  expect((await app.inCast("Rex"))?.writing).toEqual({ voice: "qzxvoice" });
  expect(await app.inGame("Skipper")).toMatchObject({ voice: "qzxvoice", tagline: "" });

  await app.ann("cast edit", { who: "Rex", icon: "🦜" });
  await app.here.erase(ZED);
  expect(await app.tablesWith(/qzx/)).toEqual([]);
  expect(await app.inCast("Rex")).toBeUndefined();
  await app.ann("cast add", { name: "Rex" });
  expect((await app.inCast("Rex"))?.writing).toEqual({});
});

test("a host's words are theirs alone, whatever other hosts did on that turn", async () => {
  const app = await twoHosts();
  await app.here.start(ZED, { secrets: "sealed" });
  await app.zed("island players");
  await app.ann("god dream", { who: "Mara", text: "anndream of gold" });
  await app.zed("god dream", { who: "Mara", text: "qzxdream of pearls" });
  await app.ann("broadcast", { text: "annbroadcast" });
  const wordsOf = async (user: string) => JSON.parse(await app.here.exported(user)).games[0].words;
  expect(await wordsOf(ZED)).toEqual([{ turn: 1, text: "qzxdream of pearls" }]);
  await app.here.erase(ZED);
  expect(await app.tablesWith(/qzx/)).toEqual([]);
  expect(await wordsOf(ANN)).toMatchObject([{ text: "anndream of gold" }, { text: "annbroadcast" }]);
});

test("an upgrade keeps the cast, and ties hosts' earlier words to their steps", async () => {
  const url = ":memory:";
  const client = new PrismaLibSql({ url }).createClient({ url });
  onTestFinished(() => client.close());
  const folder = join(PACKAGE_ROOT, "prisma/migrations");
  const names = readdirSync(folder).sort();
  const at = names.findIndex((name) => name.endsWith("_authorship"));
  const sql = (name: string): string => readFileSync(join(folder, name, "migration.sql"), "utf8");
  const power = (text?: string): string => JSON.stringify({ step: "intervene", intervention: { power: { text } } });
  const steps = [
    '{"step":"begin"}',
    power(),
    power("[erased]"),
    power("a"),
    power("b"),
    "{oops",
    '{"step":"begin"}',
    power("c"),
  ];
  await client.executeMultiple(`${names.slice(0, at).map(sql).join("")}
    PRAGMA foreign_keys = OFF;
    INSERT INTO Step VALUES ${steps.map((input, version) => `('g', ${version}, '${input}')`).join()};
    INSERT INTO HostAct (gameId, turn, userId, deed) VALUES ('g', 1, 'zed', 'sent a storm'), ('g', 1, 'erased', 'used a power'),
      ('g', 1, 'ann', 'sent a dream'), ('g', 1, 'zed', 'made an announcement'), ('g', 2, 'ann', 'answered a question');
    INSERT INTO CastMember VALUES ('s', 'island', 'Rex', 'zed', '{"voice":"Gruff"}', 1, 0),
      ('s', 'island', 'Bo', 'ann', '{"name":"Bob"}', NULL, 0), ('s', 'island', 'Pip', 'ann', '{oops', NULL, 1);
    ${sql(names[at] ?? "")}`);
  const rows = async (query: string) => (await client.execute(query)).rows.map((row) => Array.from(row).join(" "));
  expect(await rows("SELECT step FROM HostAct ORDER BY id")).toEqual(["", "", "3", "4", "7"]);
  expect(await rows("SELECT name FROM CastMember ORDER BY name")).toEqual(["Pip", "Rex"]);
  expect(await rows("SELECT name, userId, part, text FROM CastText ORDER BY name")).toEqual([
    "Bo ann name Bob",
    "Rex zed voice Gruff",
  ]);
});
