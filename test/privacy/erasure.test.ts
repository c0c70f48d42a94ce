import { expect, test } from "vitest";
import { exportMember } from "../../src/games/privacy/export.js";
import type { Models } from "../../src/models/contract.js";
import { readTables } from "../../src/store/privacy/tables.js";
import { islandWorld } from "../support/application.js";
import { ANN, OWNER, openPrivately, ZED } from "./support.js";

const AN_HOUR = 3600;
const MARKERS = /qzx\p{L}*|龘靐/giu;
const MARKER = /qzx|龘靐/i;
const ZEDS = new RegExp(`qzx|龘靐|${ZED}|paraphrased`, "i");

/** Models that repeat every marker they are shown, wherever they can write, and paraphrase in private. */
const parrots: Models = {
  async complete({ messages }) {
    const text = messages.map(({ content }) => content).join("\n");
    const heard = [...new Set(text.match(MARKERS))];
    const inward = /qzx(?!name)/i.test(text) ? "paraphrased" : "A quiet day";
    const quoted = heard.join(" ").toUpperCase();
    const other = text.includes("You are Mara") ? "Bo" : "Mara";
    const reply = text.includes("take stock")
      ? { happened: `${inward} ${quoted}`, beliefs: "I trust nobody", plan: "Cut wood" }
      : {
          answer: `I heard ${quoted}`,
          thought: inward,
          expect: quoted,
          say: heard.length > 0 ? `${text.length}: I heard ${quoted}` : "Good morning.",
          actions: [
            "go wreck",
            "go wreck",
            ...(heard.length > 0
              ? [
                  { type: "whisper", target: other, text: `Between us, ${quoted}` },
                  { type: "ask", text: `What of ${heard.at(-1)}?` },
                  { type: "invite", target: other, name: `The ${heard.at(-1)}` },
                  { type: "go", target: heard.at(-1) },
                ]
              : []),
          ],
        };
    return { content: JSON.stringify(reply), ending: "whole" };
  },
  embed: async (_, texts) => texts.map((text) => [text.length, 1, 2]),
  profile: () => ({ promptTokens: 8000 }),
};

/** Zed hosts and plays a game, with a marker in all that he can type. Ann plays too. */
async function markedGame() {
  const names = { [ZED]: "qzxdisplay", [ANN]: "anndisplay" };
  const app = await openPrivately({ models: parrots, lineup: { embedding: "openai/vectors" }, names });
  const here = app.channel();
  const zed = (name: string, values: Record<string, unknown>) => here.run(ZED, name, values, true);
  const ann = (name: string, values: Record<string, unknown>) => here.run(ANN, name, values);
  await zed("cast edit", { who: "Bo", tagline: "A qzxtagline", voice: "Speaks of qzxvoice." });
  const { id: gameId } = (await here.start(ZED)).record;
  for (const run of [zed, ann]) await run("predict", { who: "Bo" });
  await here.turns();
  await zed("interview", { who: "Bo", question: "Why qzxquestion?" });
  await ann("interview", { who: "Bo", question: "Why annquestion?" });

  await zed("join", { name: "Qzxname" });
  await ann("join", { name: "Ann" });
  for (const run of [zed, ann]) await run("act", { text: "go wreck, go wreck" });
  await here.turns();
  await zed("say", { text: "My dog is called qzxsay, 我叫龘靐" });
  await ann("say", { text: "Hello Qzxname, I am annsay" });
  for (const text of ["whisper Mara I live at qzxwhisper", "ask is qzxask true?", "invite Ann as The Qzxband"])
    await zed("act", { text });
  for (const text of ["whisper Bo only annwhisper knows", "invite Qzxname"]) await ann("act", { text });
  await zed("broadcast", { text: "Hear qzxbroadcast", bluff: true });
  await zed("god dream", { who: "Mara", text: "Dream of qzxdream" });
  await here.run(OWNER, "god dream", { who: "Bo", text: "Dream of ownerdream" });
  await here.turns(5);
  await zed("act", { text: "whisper Mara soon qzxpending" });
  return { ...app, here, gameId };
}

test("erasure reaches every table and the raw files, in later games too, and leaves another member's data", async () => {
  const app = await markedGame();
  const { games, here, database } = app;
  await here.run(OWNER, "island stop");
  const next = await here.start();
  await here.turns(2);
  expect(await app.tablesWith(ZEDS)).toEqual(
    expect.arrayContaining([
      ...["Alliance", "CastText", "Character", "Decision", "Event", "Game", "HostAct", "Interview", "Memory"],
      ...["Player", "Post", "Prediction", "Step"],
    ]),
  );
  expect(await database.memory.count({ where: { vector: { not: null } } })).toBeGreaterThan(0);
  expect(await database.memory.count({ where: { gameId: next.record.id, text: { contains: "qzx" } } })).toBeGreaterThan(
    0,
  );
  const annsWords = async () => {
    const { text } = await games.privacy.export({ serverId: "server", userId: ANN });
    const { records, games: played } = JSON.parse(text);
    return JSON.stringify([records, played.at(-1).words, played.at(-1).plans]);
  };
  const before = await annsWords();
  expect(before).toMatch(/anndisplay.*annsay.*annwhisper/);

  expect((await here.run(ZED, "privacy erase")).controls).toHaveLength(1);
  expect((await here.run(ZED, "privacy erase", { confirm: false })).lines).toEqual(["Nothing was erased."]);
  expect(await app.tablesWith(ZEDS)).toContain("Step");
  expect((await here.run(ZED, "privacy erase", { confirm: true })).title).toBe("Your data is erased");

  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect(app.rawMatches(ZEDS)).toEqual([]);
  expect(app.rawMatches(new RegExp(Buffer.from("龘靐").toString("latin1")))).toEqual([]);
  expect(await annsWords()).toBe(
    before.replaceAll("Qzxname", "Former player 1").replace(/I heard QZX[^"]*/, "[erased]"),
  );
  expect(await app.tablesWith(/ownerdream/)).toEqual(expect.arrayContaining(["Event", "Step"]));
  expect(await app.tablesWith(/annquestion/)).toEqual(["Interview", "Post"]);
  expect(await app.verdicts()).toEqual(["same", "same"]);

  await here.turns(2);
  expect((await here.game()).state.turn).toBe(5);
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect((await here.run(ZED, "privacy export")).file).toBeUndefined();
  expect((await here.run(ZED, "privacy erase", { confirm: true })).lines[0]).toMatch(/Nothing is stored/);
});

test("a live game goes on without them, and keeps their id only until it ends", async () => {
  const app = await markedGame();
  const { games, here } = app;
  expect((await here.run(ZED, "privacy erase", { confirm: true })).lines[0]).toMatch(/keeps your id/);
  expect(await app.tablesWith(ZEDS)).toEqual(["PendingErasure", "Player"]);
  expect(app.rawMatches(MARKER)).toEqual([]);
  await expect(games.players.join("channel", ZED, "Again")).rejects.toThrow(/already played/);

  await here.turns(2);
  await games.courier.deliver(app.gameId);
  expect(JSON.stringify(app.posts)).not.toMatch(ZEDS);
  expect((await here.game()).state).toMatchObject({ turn: 10, status: { "player-1": "left" } });
  await games.privacy.sweep();
  expect(await app.tablesWith(ZEDS)).toEqual(["PendingErasure", "Player"]);

  await games.hosting.stop("channel");
  await app.tick(AN_HOUR);
  await games.privacy.sweep();
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect(app.rawMatches(ZEDS)).toEqual([]);
  expect(await app.verdicts()).toEqual(["same"]);
  expect(app.logs.filter((line) => /"level":50/.test(line))).toEqual([]);
});

test("last words, and what a season carries for someone absent, are exported and erased", async () => {
  const app = await openPrivately();
  const here = app.channel();
  const world = islandWorld();
  // A raft takes one log and one day.
  Object.assign(world.mechanics.raft, { materials: { wood: 1 }, workPerSeat: 1, capsizeChance: 0, graceTurns: 0 });
  await here.start(OWNER, { world });
  await here.run(ZED, "join", { name: "Qzxname" });
  await here.run(ANN, "join", { name: "Ann" });
  async function plays(text: string): Promise<void> {
    await here.run(ZED, "act", { text });
    await here.turns();
  }
  await here.run(ANN, "act", { text: "go wreck, go wreck, go wreck" });
  await plays("go wreck, go wreck, go wreck");
  await plays("promise Ann 9 wood by turn 2");
  await plays("go beach, go beach, go beach");
  await here.run(OWNER, "god drop", { tile: "Qzxname", items: "1 wood" });
  await plays("take, deposit, build");
  await here.run(ZED, "act", { text: "launch" });
  await app.tick(30);
  await here.run(ZED, "say", { text: "Farewell from qzxhome" });
  await app.tick(30);
  expect((await here.game()).state.result?.winners).toEqual(["player-1"]);
  const next = await here.start();
  expect(JSON.stringify(next.state)).toContain("qzxhome");

  const { carriedOver } = JSON.parse(await here.exported(ZED)).games[0];
  expect(carriedOver).toContainEqual(expect.objectContaining({ list: "debts", to: "another player" }));
  expect(await here.exported(ZED)).not.toContain(ANN);
  await here.erase(ZED);
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect(await app.verdicts()).toEqual(["same", "same"]);
});

test("a season is cleaned for one who erases after a game that they sat out, and others' entries stay", async () => {
  const app = await openPrivately();
  const here = app.channel();
  await here.start();
  for (const [user, name] of [
    [ZED, "Qzxname"],
    [ANN, "Ann"],
  ] as const) {
    await here.run(user, "join", { name });
    await here.run(user, "act", { text: "go wreck, go wreck, go wreck" });
  }
  await here.turns();
  await here.run(ZED, "act", { text: "promise Ann 9 wood by turn 2" });
  await here.run(ANN, "act", { text: "promise Qzxname 9 wood by turn 2" });
  for (let game = 0; game < 2; game++) {
    await here.turns();
    await here.run(OWNER, "island stop");
    await here.start();
  }
  const carrying = async (user: string) =>
    (await app.database.season.findMany()).filter(({ waiting }) => JSON.stringify(waiting).includes(user)).length;
  expect(await carrying(ZED)).toBe(2);
  expect(JSON.parse(await here.exported(ZED)).games).toHaveLength(3);
  await here.erase(ZED);
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect(await carrying(ANN)).toBe(2);
});

test("rebuilds rest, outlive a restart and are left to the sweep, and each member is rationed", async () => {
  const names = { [ZED]: "qzxdisplay" };
  const app = await openPrivately({ names });
  const here = app.channel();
  await here.start();
  async function churn(user: string): Promise<string> {
    await here.run(user, "predict", { who: "Bo" });
    return (await here.erase(user)).lines.join();
  }
  expect(await churn(ANN)).not.toMatch(/next rebuilt/);
  expect(await churn(ZED)).toMatch(/next rebuilt/);
  await app.games.privacy.sweep();
  expect(app.rawMatches(ZEDS)).not.toEqual([]);
  await (await openPrivately({ data: app.data })).games.privacy.sweep();
  expect(app.rawMatches(ZEDS)).toEqual([]);

  await churn(ZED);
  await expect(churn(ZED)).rejects.toThrow(
    "You can erase your data 2 times in 10 minutes, so nothing was done. Try again in 10 minutes.",
  );
  for (let time = 0; time < 3; time++) await here.exported(ZED);
  await expect(here.exported(ZED)).rejects.toThrow("You can export your data 3 times");
  await here.exported(ANN);
  await app.channel("far", "other server").erase(ZED);
  await here.run(OWNER, "island stop");
  await app.tick(AN_HOUR);
  await here.exported(ZED);
  expect((await here.erase(ZED)).lines.join()).not.toMatch(/next rebuilt/);
  expect(app.rawMatches(ZEDS)).toEqual([]);
});

test("a game from other rules, with a damaged row, is erased all the same", async () => {
  const app = await markedGame();
  await app.games.hosting.stop("channel");
  await app.database.game.updateMany({ data: { rulesVersion: 1 } });
  await app.database.$executeRaw`UPDATE "Event" SET "data" = '{"text": "qzxdamaged' WHERE "number" = 3`;
  await app.here.run(ZED, "privacy erase", { confirm: true });
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect(await app.tablesWith(/Hello Former player 1, I am annsay/)).toEqual(expect.arrayContaining(["Event", "Step"]));
});

test.each(["plan", "reflection"])("a %s that is under way during an erasure keeps none of the words", async (slow) => {
  let [asked, release] = [() => {}, () => {}];
  const waiting = new Promise<void>((resolve) => (asked = resolve));
  const held = new Promise<void>((resolve) => (release = resolve));
  const complete: Models["complete"] = async (request, meter) => {
    if (meter.caller.purpose === slow) await Promise.all([asked(), held]);
    return parrots.complete(request, meter);
  };
  const app = await openPrivately({ models: { ...parrots, complete } });
  const here = app.channel();
  await here.start();
  await app.games.players.join("channel", ZED, "Qzxname");
  await app.games.players.say("channel", ZED, "I live at qzxsay");
  const playing = here.turns(slow === "plan" ? 1 : 5);
  await waiting;
  await here.run(ZED, "privacy erase", { confirm: true });
  release();
  await playing;
  expect(await app.tablesWith(/qzx|paraphrased/i)).toEqual([]);
  expect((await here.game()).state.turn).toBe(slow === "plan" ? 2 : 6);
});

test("one who took over an agent loses their words, while the agent keeps its name and its own lines", async () => {
  const app = await openPrivately({ answer: ({ text }) => ({ say: `We will need ${text.length} logs.` }) });
  const [here, elsewhere] = [app.channel(), app.channel("far", "other server")];
  const world = islandWorld();
  world.limits.joinUntil = 0;
  for (const { start, place } of [here, elsewhere]) {
    await start(OWNER, { world });
    await app.games.players.join(place.channelId, ZED, "Mara");
    await app.games.players.say(place.channelId, ZED, place.serverId === "server" ? "I am qzxsay" : "I am afar");
  }
  await here.turns();
  await here.run(ZED, "privacy erase", { confirm: true });
  await here.turns();
  expect(await app.tablesWith(MARKER)).toEqual([]);
  const { record } = await here.game();
  expect(record.characters.find(({ actor }) => actor === "Mara")).toMatchObject({ name: "Mara", userId: null });
  const said = (await app.store.games.events(record.id, 0)).filter(({ type }) => type === "speech");
  expect(said.map(({ text }) => String(text).slice(0, 8))).toEqual([
    "[erased]",
    "We will ",
    ...said.slice(2).map(() => "We will "),
  ]);
  expect((await elsewhere.run(ZED, "privacy export")).file?.text).toContain("I am afar");
});

test("an export has all that the member wrote, and no secret of a sealed game until it ends", async () => {
  const { games, here } = await markedGame();
  const exported = () => here.exported(ZED);
  const sealed = await exported();
  for (const place of "name say whisper ask band broadcast dream pending display question tagline".split(" "))
    expect(sealed.toLowerCase()).toContain(`qzx${place}`);
  expect(sealed).not.toMatch(new RegExp(`annwhisper|ownerdream|anndisplay|annquestion|Between us|paraphrased|${ANN}`));
  expect(JSON.parse(sealed).games[0].memories).toEqual([]);

  await games.hosting.stop("channel");
  const ended = await exported();
  expect(JSON.stringify(JSON.parse(ended).games[0].memories)).toMatch(/qzxwhisper/i);
  expect(ended).not.toMatch(new RegExp(`anndisplay|annquestion|${ANN}`));

  const small = await exportMember(games.desk, { serverId: "server", userId: ZED }, undefined, 4000);
  expect(Buffer.byteLength(small.text)).toBeLessThan(4000);
  expect(JSON.parse(small.text).leftOut.games).toHaveLength(1);
});

test("every table belongs to a server, and names a member only in a column that export and erasure know", async () => {
  const { database } = await openPrivately();
  const tables = await readTables(database);
  expect(tables.length).toBeGreaterThan(25);
  expect(tables.filter(({ server }) => !server).map(({ name }) => name)).toEqual([]);

  const known =
    /^(userId|userName|gameId|serverId|channelId|worldId|pollId|recapGameId|externalId|messageId|placeId|botId|hostRoleId|Game\.hostId)$/;
  const strange = tables.flatMap(({ name, columns }) =>
    columns.flatMap((column) =>
      /Ids?$|^(user|member|author)/.test(column) && !known.test(column) && !known.test(`${name}.${column}`)
        ? `${name}.${column}`
        : [],
    ),
  );
  expect(strange).toEqual([]);

  // Erasing a server deletes the rows that have its id, and relies on cascades for the rest.
  const loose = await database.$queryRaw<{ name: string }[]>`
    SELECT t.name FROM sqlite_master t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' AND k.on_delete <> 'CASCADE'`;
  expect(loose).toEqual([{ name: "Call" }]);
  const hung = await database.$queryRaw<{ name: string }[]>`
    SELECT t.name FROM sqlite_master t, pragma_foreign_key_list(t.name) WHERE t.type = 'table'`;
  const adrift = tables.filter(
    ({ name, columns }) => !columns.includes("serverId") && !hung.some((row) => row.name === name),
  );
  expect(adrift).toEqual([]);
});

test("a new table with a member's id is exported and erased, however it hangs on the server", async () => {
  const app = await openPrivately();
  const here = app.channel();
  const { id } = (await here.start()).record;
  for (const sql of [
    `CREATE TABLE "Quiz" ("id" INTEGER PRIMARY KEY, "gameId" TEXT REFERENCES "Game" ("id") ON DELETE CASCADE)`,
    `CREATE TABLE "Guess" ("quizId" INTEGER REFERENCES "Quiz" ("id") ON DELETE CASCADE, "userId" TEXT, "text" TEXT)`,
    `INSERT INTO "Quiz" VALUES (1, '${id}')`,
    `INSERT INTO "Guess" VALUES (1, '${ZED}', 'qzxguess'), (1, '${ANN}', 'annguess')`,
  ])
    await app.database.$executeRawUnsafe(sql);
  expect((await app.channel("far", "other server").run(ZED, "privacy export")).file).toBeUndefined();
  expect((await here.run(ZED, "privacy export")).file?.text).toContain("qzxguess");
  await here.run(ZED, "privacy erase", { confirm: true });
  expect(await app.tablesWith(ZEDS)).toEqual([]);
  expect(await app.tablesWith(/annguess/)).toEqual(["Guess"]);
});
