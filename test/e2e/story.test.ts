import { PermissionsBitField } from "discord.js";
import { sumBy, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { hashState } from "../../src/engine/state.js";
import { applyInput, type Input } from "../../src/engine/steps.js";
import { createGame } from "../../src/engine/turn.js";
import type { Database } from "../../src/store/database.js";
import { namesOf, rulesOf, World } from "../../src/worlds/world.js";
import { MODEL_KEY, setUpBuiltBot } from "../support/built-bot.js";
import { Gate } from "../support/gate.js";
import { playFromPrompt, readPrompt } from "../support/prompt-player.js";

const GREETING = "Has anyone seen my spectacles?";

test("a game in Discord, from /island start to the raft, and the rows that it leaves", async () => {
  const secondTurn = new Gate();
  const { discord, models, guild, channel, host, launch, database } = await setUpBuiltBot(async ({ text }) => {
    if (readPrompt(text).turn === 2) await secondTurn.pass();
    return playFromPrompt(text);
  });
  const posted = (pattern: RegExp) =>
    discord.until(() => channel.messages.find(({ text }) => pattern.test(text)), `a post like ${pattern}`);
  const lastPrompt = (name: string) => models.requests.findLast(({ text }) => readPrompt(text).me === name)?.text ?? "";
  const step = async () => expect((await host.command(channel, "island step")).text).toMatch(/has been played/);
  async function stepUntil(done: () => Promise<unknown>) {
    while (!(await done())) await step();
  }

  const bot = launch();
  const invite = (await bot.online()).searchParams;
  expect(invite.get("client_id")).toBe(discord.applicationId);
  expect(invite.get("scope")).toBe("bot applications.commands");
  expect(new PermissionsBitField(BigInt(invite.get("permissions") ?? 0)).toArray()).toContain("ManageWebhooks");
  const db = await database();

  // The clock plays the first turn and begins the second. From then on the host steps.
  await host.command(channel, "island start", { agents: 3, seed: 7, pace: 1 });
  await posted(/^Turn 1\b/);
  await secondTurn.reached;
  await host.command(channel, "island pause");
  secondTurn.open();
  await step();
  await stepUntil(() => db.trade.count());

  const member = guild.addMember("Wren");
  const joined = await member.command(channel, "join");
  expect(joined).toMatchObject({ ephemeral: true, text: expect.stringContaining("Wren") });
  await member.command(channel, "say", { text: GREETING });
  const plan = await member.command(channel, "act", { text: "offer Vesper 1 water for 1 pearl, go grove" });
  expect(plan.text).toMatch(/Go to the grove.*Offer Vesper 1 water for 1 pearl.*You are ready/s);
  await step();
  expect(lastPrompt("Vesper")).toContain(GREETING);

  const { turn: warnedOn } = await db.game.findFirstOrThrow();
  expect((await host.command(channel, "storm")).text).toContain(`turn ${warnedOn + 1}`);
  await step();
  for (const name of ["Mara", "Bo", "Vesper"]) expect(readPrompt(lastPrompt(name)).now).toMatch(/storm/i);
  await step();

  const maraOnBeach = async () => /You are at (\w+) \(beach\)/.exec(lastPrompt("Mara"))?.[1];
  await stepUntil(maraOnBeach);
  const tile = (await maraOnBeach()) ?? "";
  for (const items of ["12 wood", "8 vine", "6 food, 1 hammer"]) {
    expect((await host.command(channel, "god drop", { tile, items })).text).toMatch(/lands at/);
  }
  await stepUntil(() => db.game.count({ where: { status: "ended" } }));
  expect((await posted(/^The end/)).text).toMatch(/(Mara and Bo|Bo and Mara) escaped/);
  expect((await member.command(channel, "trades")).text).toMatch(/Wren/);
  expect(await bot.stop()).toBe(0);

  const lines = channel.messages.filter(({ webhookId }) => webhookId);
  const saidBy = (name: string) => lines.flatMap(({ author, text }) => (author === name ? text : [])).join("\n");
  expect(uniq(lines.map(({ author }) => author)).sort()).toEqual(["Bo", "Mara", "Vesper", "Wren"]);
  expect(saidBy("Mara")).toMatch(/I invite.*I offer.*I accept/s);
  expect(saidBy("Bo")).toMatch(/I accept.*I counter/s);
  expect(saidBy("Wren")).toBe(`${GREETING}\n-# 🧑 player\n-# 🧑 player · 🤲 offers Vesper 1 water for 1 pearl`);
  expect(channel.webhooks).toHaveLength(4);

  const game = await db.game.findFirstOrThrow();
  const recaps = channel.messages.flatMap(({ embeds }) => /^Turn (\d+)/.exec(embeds[0]?.title ?? "")?.[1] ?? []);
  expect(recaps.map(Number)).toEqual(Array.from({ length: game.turn }, (_, index) => index + 1));
  expect(game).toMatchObject({ outcome: "escaped", channelId: channel.id, hostId: host.id, liveChannel: null });
  expect(game.modelCalls).toBe(models.requests.length);
  expect(game.microDollars).toBeGreaterThan(0);
  expect(uniq(models.requests.map(({ body, text }) => `${readPrompt(text).me} ${body.model}`)).sort()).toEqual([
    "Bo gpt-4.1-nano",
    "Mara gpt-4o-mini",
    "Vesper gpt-4o-mini",
  ]);
  expect(await db.decision.count({ where: { source: { in: ["fallback", "scripted"] } } })).toBe(0);
  expect(await db.post.count()).toBe(0);
  expect(await db.event.findFirst({ where: { type: "storm" }, orderBy: { number: "asc" } })).toMatchObject({
    turn: warnedOn + 1,
  });
  await checkLedger(db, member.id);
  await checkReplay(db);

  expect(discord.violations).toEqual([]);
  const posts = JSON.stringify(discord.requests.map(({ body }) => body));
  for (const secret of [discord.token, MODEL_KEY, ...channel.webhooks.map(({ token }) => token)]) {
    expect([bot.output.stdout, bot.output.stderr, posts].join()).not.toContain(secret);
  }
  // Thoughts go backstage until a human joins, and the finale's replay has them all.
  const thinking = (place) => place.messages.filter(({ text }) => text.includes("keeps quiet"));
  const joinedOn = await db.event.findFirstOrThrow({ where: { actor: "player-1" }, orderBy: { number: "asc" } });
  const backstageTurns = channel.threads.flatMap(thinking).map(({ text }) => Number(/turn (\d+)/.exec(text)?.[1]));
  expect(thinking(channel)).toEqual([]);
  expect(Math.max(...backstageTurns)).toBe(joinedOn.turn - 1);
  expect(bot.output.stderr).not.toMatch(/"level":[456]0/);
});

async function checkLedger(db: Database, memberId: string) {
  const characters = await db.character.findMany({ orderBy: { name: "asc" } });
  expect(characters).toMatchObject([
    { name: "Bo", status: "sailed", model: "openai/gpt-4.1-nano", userId: null },
    { name: "Mara", status: "sailed", model: "openai/gpt-4o-mini", userId: null },
    { name: "Vesper", score: 0 },
    { name: "Wren", score: 0, model: null, userId: memberId },
  ]);
  for (const { score } of characters.slice(0, 2)) expect(score).toBeGreaterThan(0);
  const wren = characters[3]?.actor;

  const accepted = await db.event.findFirstOrThrow({ where: { type: "accepted" }, orderBy: { number: "asc" } });
  expect(accepted).toMatchObject({ actor: "Bo", step: "resolve" });
  expect(await db.alliance.findMany({ include: { members: { orderBy: { actor: "asc" } } } })).toMatchObject([
    {
      foundedTurn: accepted.turn,
      members: [
        { actor: "Bo", joinedTurn: accepted.turn },
        { actor: "Mara", joinedTurn: accepted.turn },
      ],
    },
  ]);

  const swap = { status: "settled", gift: false, secret: false };
  expect(await db.trade.findMany({ orderBy: { eventNumber: "asc" } })).toMatchObject([
    { ...swap, makerActor: "Bo", takerActor: "Mara", gave: { food: 1 }, got: { pearl: 2 }, counters: 1 },
    { ...swap, makerActor: wren, takerActor: "Vesper", gave: { water: 1 }, got: { pearl: 1 }, counters: 0 },
  ]);

  const deeds = await db.reputation.findMany({ orderBy: { eventNumber: "asc" } });
  expect(deeds).toMatchObject([
    { actor: "Bo", deed: "trade", others: ["Mara"] },
    { actor: "Mara", deed: "trade", others: ["Bo"] },
    { actor: wren, deed: "trade", others: ["Vesper"] },
    { actor: "Vesper", deed: "trade", others: [wren] },
  ]);
  expect(sumBy(deeds, ({ change }) => Math.sign(change))).toBe(4);
}

async function checkReplay(db: Database) {
  const game = await db.game.findFirstOrThrow({
    include: { worldCopy: true, steps: { orderBy: { version: "asc" } }, events: { orderBy: { number: "asc" } } },
  });
  const world = World.parse(game.worldCopy.world);
  const rules = rulesOf(world);
  let { state, events } = createGame(rules, game.seed, namesOf(world));
  for (const { input } of game.steps.slice(1)) {
    const next = applyInput(rules, state, input as Input);
    state = next.state;
    events = [...events, ...next.events];
  }
  expect(game.steps).toHaveLength(game.version);
  expect(hashState(state)).toBe(hashState(rules.readState(game.state)));
  expect(game.events.map(({ data }) => data)).toEqual(events);
}
