import { once } from "node:events";
import {
  Client,
  Events,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  REST,
  Routes,
  type TextChannel,
} from "discord.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startDiscord } from "./discord/index.js";

const { Ephemeral, IsComponentsV2 } = MessageFlags;
const MIB = 1024 * 1024;

const x = (length: number) => "x".repeat(length);
const times = <T>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const named = (name: string, rest: object = {}) => ({ name, description: "d", ...rest });
const row = (...components: object[]) => ({ type: 1, components });
const button = (id: string | number, label = "Join") => ({ type: 2, style: 1, custom_id: String(id), label });
const menu = (count: number, rest: object = {}) => ({
  type: 3,
  custom_id: "menu",
  options: times(count, (i) => ({ label: `Plan ${i}`, value: `p${i}` })),
  ...rest,
});
const display = (content: string) => ({ type: 10, content });
const input = { type: 4, custom_id: "name", style: 1, max_length: 10 };
const field = { type: 18, label: "Name", component: input };
const modal = { custom_id: "join", title: "Join", components: [field] };

const COMMANDS = [
  named("act", { options: [named("text", { type: 3, autocomplete: true })] }),
  named("island", {
    default_member_permissions: "32",
    options: [
      named("start", {
        type: 1,
        options: [
          named("pace", { type: 4, required: true, min_value: 1, max_value: 9 }),
          named("who", { type: 6 }),
          named("where", { type: 7 }),
        ],
      }),
    ],
  }),
];

async function start() {
  const discord = await startDiscord({ now: () => 1_800_000_000_000 });
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  const host = guild.addMember("Ana", { manageServer: true });
  const options = { api: discord.apiUrl, retries: 0, offset: 0, globalRequestsPerSecond: 10_000 };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: options });
  onTestFinished(async () => {
    await client.destroy();
    await discord.close();
  });
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  const { rest } = client;
  const register = (body: unknown) => rest.put(Routes.applicationCommands(discord.applicationId), { body });
  await register(COMMANDS);

  /** Does something as a member, and gives the interaction as the bot sees it beside the awaited answer. */
  async function receive<T>(act: () => Promise<T>) {
    const arrival = new Promise<Interaction>((resolve) => client.once(Events.InteractionCreate, resolve));
    const reply = act();
    // Some tests never answer.
    reply.catch(() => {});
    const interaction = await arrival;
    const callback = (type: number, data?: object) =>
      rest.post(Routes.interactionCallback(interaction.id, interaction.token), { body: { type, data }, auth: false });
    return { interaction, reply, callback };
  }

  async function command(line = "act", values: Parameters<typeof host.command>[2] = {}) {
    const { interaction, ...others } = await receive(() => host.command(channel, line, values));
    if (!interaction.isChatInputCommand()) throw new Error("Expected a slash command.");
    return { interaction, ...others };
  }

  async function refuses(request: Promise<unknown>, code: number, reason = "") {
    await expect(request).rejects.toMatchObject({ code });
    expect(discord.violations.splice(0)).toEqual([expect.stringContaining(reason)]);
  }

  async function excuses(request: Promise<unknown>, code: number) {
    await expect(request).rejects.toMatchObject({ code });
    expect(discord.violations).toEqual([]);
  }

  const text = client.channels.cache.get(channel.id) as TextChannel;
  const send = (body: object, id = channel.id) => rest.post(Routes.channelMessages(id), { body });
  const latest = () => discord.until(() => channel.messages.at(-1), "a message");
  return {
    discord,
    guild,
    channel,
    host,
    client,
    rest,
    text,
    register,
    receive,
    command,
    refuses,
    excuses,
    send,
    latest,
  };
}

describe("gateway", () => {
  test.each([
    [4004, { token: "wrong" }],
    [4010, { shard: [2, 2] }],
    [4010, { shard: [0] }],
    [4013, { intents: -1 }],
    [4014, { intents: GatewayIntentBits.MessageContent }],
  ])("closes with %i on %o", async (code, change) => {
    const { discord } = await start();
    const socket = new WebSocket(`ws://${new URL(discord.apiUrl).host}`);
    await once(socket, "message");
    socket.send(JSON.stringify({ op: 1, d: null }));
    expect(String((await once(socket, "message"))[0])).toBe('{"op":11}');
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1, ...change } }));
    expect((await once(socket, "close"))[0]).toBe(code);
  });

  test("announces servers, channels and permissions changed after login", async () => {
    const { discord, client } = await start();
    const guild = discord.addGuild();
    const channel = guild.addChannel();
    const thread = channel.addThread();
    channel.denyBot("PinMessages");
    await once(client, Events.ChannelUpdate);
    const permissions = (client.channels.cache.get(channel.id) as TextChannel).permissionsFor(discord.applicationId);
    expect(permissions?.missing(["PinMessages", "ManageWebhooks"])).toEqual(["PinMessages"]);
    expect(client.channels.cache.get(thread.id)?.isThread()).toBe(true);
    guild.removeBot();
    await once(client, Events.GuildDelete);
  });

  test("replays what was missed while the socket was down", async () => {
    const { discord, command } = await start();
    discord.dropSockets();
    await command();
    expect([discord.logins, discord.resumes]).toEqual([1, 1]);
  });
});

describe("requests", () => {
  test("a wrong token gets 401, and an unknown route is a violation", async () => {
    const { discord, rest, client, refuses } = await start();
    const stranger = new REST({ api: discord.apiUrl }).setToken("wrong");
    await expect(stranger.get(Routes.gatewayBot())).rejects.toMatchObject({ status: 401 });
    expect((await client.application?.fetch())?.id).toBe(discord.applicationId);
    await refuses(rest.get("/nowhere"), 0, "unknown route");
  });

  test("until rejects with a transcript", async () => {
    const { discord, text } = await start();
    await text.send("Land ho");
    await expect(discord.until(() => false, "a ship", 1)).rejects.toThrow(/a ship.*Land ho/s);
  });

  test("faults strike once, before or after storing", async () => {
    const { discord, channel, text, send, excuses } = await start();
    const route = "POST /channels/:id/messages";
    discord.failNext({ route, kind: 429 });
    await text.send("waited");
    discord.failNext({ route, kind: 502, afterStoring: true });
    await expect(text.send("502")).rejects.toMatchObject({ status: 502 });
    discord.failNext({ route, kind: "reset", afterStoring: true });
    await expect(text.send("reset")).rejects.toThrow();
    discord.failNext({ route: /messages$/, kind: 200000 });
    await excuses(text.send("blocked"), 200000);
    discord.failNext({ route, kind: "silence", afterStoring: true });
    send({ content: "silence" }).catch(() => {});
    await discord.until(() => discord.requests.at(-1)?.fault === "silence", "the unanswered post");
    expect(discord.requests.at(-1)?.status).toBeUndefined();
    expect(channel.messages.map((m) => m.text)).toEqual(["waited", "502", "reset", "silence"]);
  });
});

describe("messages", () => {
  test.each<[string, object]>([
    ["2000", { content: x(2001) }],
    ["half an emoji", { content: "🌴".slice(0, 1) }],
    ["<=10", { embeds: times(11, () => ({ title: "t" })) }],
    ["title", { embeds: [{ title: x(257) }] }],
    ["description", { embeds: [{ description: x(4097) }] }],
    ["fields", { embeds: [{ fields: times(26, () => ({ name: "n", value: "v" })) }] }],
    ["value", { embeds: [{ fields: [{ name: "n", value: x(1025) }] }] }],
    ["footer", { embeds: [{ footer: { text: x(2049) } }] }],
    ["author", { embeds: [{ author: { name: x(257) } }] }],
    ["6000", { embeds: times(2, () => ({ description: x(3001) })) }],
    ["attachment://map.png", { embeds: [{ image: { url: "attachment://map.png" } }] }],
    ["5 rows", { components: times(6, (i) => row(button(i))) }],
    ["<=5", { components: [row(...times(6, (i) => button(i)))] }],
    ["one menu", { components: [row(button(1), menu(1))] }],
    ["unique", { components: [row(button(1)), row(button(1))] }],
    ["custom_id", { components: [row(button(x(101)))] }],
    ["label", { components: [row(button(1, x(81)))] }],
    ["<=25", { components: [row(menu(26))] }],
    ["placeholder", { components: [row(menu(1, { placeholder: x(151) }))] }],
    ["v2 flag", { components: [display("a")] }],
    ["exclude content", { flags: IsComponentsV2, content: "a", components: [display("a")] }],
    ["40 components", { flags: IsComponentsV2, components: times(41, () => display("a")) }],
    ["4000", { flags: IsComponentsV2, components: times(2, () => display(x(2001))) }],
    ["ephemeral", { content: "a", flags: Ephemeral }],
    ["nonce", { content: "a", nonce: x(26) }],
  ])("refuses a message over the rule on %s", async (reason, body) => {
    const { channel, send, refuses } = await start();
    await refuses(send(body), 50035, reason);
    expect(channel.messages).toEqual([]);
  });

  test("edits obey the rules too", async () => {
    const { text, send, latest, refuses } = await start();
    await refuses(send({ content: " \n" }), 50006);
    await refuses((await text.send(x(2000))).edit(""), 50006);
    await send({ flags: IsComponentsV2, components: [{ type: 17, components: [display("Day 1")] }] });
    expect((await latest()).text).toBe("Day 1");
    await refuses(text.messages.edit((await latest()).id, { content: "a", flags: [] }), 50035, "v2");
  });

  test("files are limited, and replaced on an edit", async () => {
    const { text, latest, refuses } = await start();
    const files = (count: number, size: number) =>
      times(count, () => ({ name: "map.png", attachment: Buffer.alloc(size) }));
    await refuses(text.send({ files: files(11, 1) }), 50035);
    await refuses(text.send({ files: files(1, 10 * MIB + 1) }), 40005, "10 MiB");
    await refuses(text.send({ files: files(3, 9 * MIB) }), 40005, "25 MiB");
    const board = await text.send({ files: files(1, 1), embeds: [{ image: { url: "attachment://map.png" } }] });
    await board.edit({ files: files(1, 2) });
    await board.edit("Turn 2");
    expect((await latest()).attachments.map((file) => file.data.length)).toEqual([2]);
    await refuses(board.edit({ attachments: [] }), 50035, "not attached");
  });

  test("a mass mention with no policy is accepted but reported", async () => {
    const { discord, text } = await start();
    const message = await text.send({ content: "@everyone", allowedMentions: { parse: [] } });
    expect(discord.violations).toEqual([]);
    await message.edit("@here");
    expect(discord.violations).toEqual([expect.stringContaining("@here")]);
  });

  test("history is paged newest first, and nonces deduplicate", async () => {
    const { text, refuses } = await start();
    const first = await text.send("a");
    for (const content of ["b", "b", "c", "d"]) await text.send({ content, nonce: content, enforceNonce: true });
    expect((await text.messages.fetch({ after: first.id, limit: 2 })).map((m) => m.content)).toEqual(["c", "b"]);
    await refuses(text.messages.fetch({ limit: 101 }), 50035);
  });

  test("pins work on both routes, up to 250", async () => {
    const { channel, text, rest, excuses } = await start();
    const board = await text.send("board");
    await board.pin();
    expect((await text.messages.fetchPins()).items).toHaveLength(1);
    expect(await rest.get(`/channels/${channel.id}/pins`)).toHaveLength(1);
    await board.unpin();
    channel.addForeignPins(250);
    await excuses(board.pin(), 30003);
  });

  test("permissions and deletions refuse without counting as violations", async () => {
    const { channel, text, send, latest, excuses } = await start();
    const board = await text.send("board");
    await text.sendTyping();
    channel.denyBot(
      "PinMessages",
      "ManageWebhooks",
      "EmbedLinks",
      "AttachFiles",
      "ReadMessageHistory",
      "CreatePublicThreads",
    );
    await excuses(board.pin(), 50013);
    await excuses(text.fetchWebhooks(), 50013);
    await excuses(text.send({ embeds: [{ title: "t" }] }), 50013);
    await excuses(text.send({ files: [Buffer.alloc(1)] }), 50013);
    await excuses(text.threads.create({ name: "log" }), 50013);
    expect((await text.messages.fetch()).size).toBe(0);
    channel.denyBot("SendMessages", "ViewChannel");
    await excuses(text.send("a"), 50001);
    channel.allowBot("ViewChannel");
    await excuses(text.send("a"), 50013);
    channel.deleteMessage(await latest());
    await excuses(board.edit("a"), 10008);
    channel.delete();
    await excuses(send({ content: "a" }), 10003);
  });

  test("threads have their own permission, and can be archived or locked", async () => {
    const { channel, text, excuses, refuses } = await start();
    await refuses(text.threads.create({ name: x(101) }), 50035);
    const thread = await (await text.send("board")).startThread({ name: "log" });
    channel.denyBot("SendMessages");
    const line = await thread.send("a");
    channel.threads[0]?.archive();
    await excuses(line.edit("b"), 50083);
    await thread.send("reopens it");
    await line.edit("b");
    channel.threads[0]?.archive({ locked: true });
    await excuses(thread.send("a"), 160005);
    channel.denyBot("SendMessagesInThreads");
    await excuses(thread.send("a"), 50013);
  });
});

describe("webhooks", () => {
  test("a post shows its own name, and its text only to the webhook's token", async () => {
    const { channel, text, excuses } = await start();
    const hook = await text.createWebhook({ name: "Cast", avatar: Buffer.alloc(1) });
    const { id } = await hook.send({ username: "Mara", content: "Fish?" });
    expect(channel.messages).toMatchObject([{ author: "Mara", webhookId: hook.id, text: "Fish?" }]);
    expect((await text.messages.fetch()).first()?.content).toBe("");
    expect((await hook.fetchMessage(id)).content).toBe("Fish?");
    expect((await hook.edit({ name: "Bo" })).name).toBe("Bo");
    channel.deleteWebhooks();
    await excuses(hook.send("a"), 10015);
  });

  test("names, tokens and the cap are enforced", async () => {
    const { channel, text, rest, refuses, excuses } = await start();
    const hook = await text.createWebhook({ name: "Cast" });
    for (const name of ["Clyde", "my DISCORD", "everyone", "here", x(81)]) {
      await refuses(text.createWebhook({ name }), 50035);
      await refuses(hook.send({ username: name, content: "a" }), 50035);
    }
    await refuses(rest.get(Routes.webhook(hook.id, "wrong"), { auth: false }), 50027);
    channel.addForeignWebhooks(14);
    await excuses(text.createWebhook({ name: "Bo" }), 30007);
    expect((await text.fetchWebhooks()).filter((found) => found.token).size).toBe(1);
  });

  test("threads and forums need a thread named", async () => {
    const { guild, channel, client, text, refuses } = await start();
    const hook = await text.createWebhook({ name: "Cast" });
    const threadId = channel.addThread().id;
    const { id } = await hook.send({ content: "a", threadId });
    await refuses(hook.editMessage(id, "b"), 10008);
    await hook.editMessage(id, { content: "b", threadId });

    const forum = guild.addChannel("tales", { forum: true });
    await once(client, Events.ChannelCreate);
    const teller = await text.guild.channels.createWebhook({ channel: forum.id, name: "Cast" });
    await refuses(teller.send("a"), 220001);
    await teller.send({ content: "a", threadName: "Day 1" });
    expect(forum.threads[0]?.messages).toHaveLength(1);
  });
});

describe("commands", () => {
  const word = (name: string, rest: object = {}) => named(name, { type: 3, ...rest });
  const choices = (count: number) => times(count, (i) => ({ name: x(100), value: `${x(90)}${i}` }));

  test.each<[string, object]>([
    ["lower case", { name: "Island" }],
    ["1 to 32", { name: x(33) }],
    ["description", { description: x(101) }],
    ["required options go first", { options: [word("a"), word("b", { required: true })] }],
    ["options: Too big", { options: times(26, (i) => word(`o${i}`)) }],
    ["choices: Too big", { options: [word("a", { choices: choices(26) })] }],
    ["beside", { options: [word("a"), named("b", { type: 1 })] }],
    ["8000", { options: times(2, (i) => word(`o${i}`, { choices: choices(25) })) }],
  ])("refuses a command over the rule on %s", async (reason, change) => {
    const { register, refuses } = await start();
    await refuses(register([named("a", change)]), 50035, reason);
  });

  test("a PUT replaces its scope, within the caps", async () => {
    const { discord, guild, rest, register, refuses } = await start();
    const batch = (prefix: string, count: number) => times(count, (i) => named(`${prefix}${i}`));
    const put = (body: unknown) => rest.put(Routes.applicationGuildCommands(discord.applicationId, guild.id), { body });
    await refuses(register(batch("a", 101)), 30032);
    for (const prefix of ["a", "b", "b"]) await put(batch(prefix, 100));
    expect(discord.commands).toHaveLength(102);
    await refuses(put(batch("c", 1)), 30034);
  });

  test("members can send only what was registered", async () => {
    const { host, channel } = await start();
    await expect(host.command(channel, "storm")).rejects.toThrow("not registered");
    await expect(host.command(channel, "island")).rejects.toThrow("needs a subcommand");
    await expect(host.command(channel, "island start")).rejects.toThrow("needs: pace");
    await expect(host.command(channel, "island start", { pace: "1" })).rejects.toThrow("type");
    await expect(host.command(channel, "island start", { pace: 10 })).rejects.toThrow("1 to 9");
    await expect(host.command(channel, "act", { txt: "a" })).rejects.toThrow("no option");
  });
});

describe("interactions", () => {
  test("a deferred private answer resolves when filled and stays out of history", async () => {
    const { discord, channel, host, text, command } = await start();
    const { interaction, reply } = await command("island start", { pace: 1, who: host, where: channel });
    const { options } = interaction;
    expect([options.getSubcommand(), options.getInteger("pace"), options.getUser("who")?.username]).toEqual([
      "start",
      1,
      "Ana",
    ]);
    expect(options.getChannel("where")?.id).toBe(channel.id);
    expect(interaction.memberPermissions?.has("ManageGuild")).toBe(true);
    await interaction.deferReply({ flags: Ephemeral, withResponse: true });
    await interaction.editReply({ content: "Started", embeds: [{ title: "Day 1" }] });
    expect(await reply).toMatchObject({ text: "Started\nDay 1", ephemeral: true });
    expect((await text.messages.fetch()).size).toBe(0);
    expect(discord.violations).toEqual([]);
  });

  test("a private follow-up to a public defer is public", async () => {
    const { discord, channel, command } = await start();
    const { interaction } = await command();
    await interaction.deferReply();
    await interaction.followUp({ content: "Secret", flags: Ephemeral });
    await interaction.followUp({ content: "Second", flags: Ephemeral });
    expect(channel.messages.map((m) => m.text)).toEqual(["Secret"]);
    expect(discord.violations).toEqual([expect.stringContaining("shown publicly")]);
  });

  test("there is one fitting first answer, due in 3 s, and the token lasts 15 min", async () => {
    const { discord, command, refuses } = await start();
    const late = await command();
    discord.advanceClock(3001);
    await refuses(late.interaction.reply("a"), 10062);

    const { interaction, callback } = await command();
    await refuses(interaction.webhook.send("a"), 10015);
    await refuses(callback(7, { content: "a" }), 50035, "does not fit");
    await interaction.reply("a");
    await refuses(callback(5), 40060);
    discord.advanceClock(15 * 60_000);
    await interaction.editReply("b");
    discord.advanceClock(1);
    await refuses(interaction.editReply("c"), 50027);
  });

  test("autocomplete takes 25 choices and cannot be deferred", async () => {
    const { host, channel, receive, refuses } = await start();
    const { interaction, reply, callback } = await receive(() => host.autocomplete(channel, "act", { text: "ga" }));
    const choice = { name: "gather", value: "gather" };
    expect(interaction.isAutocomplete() && interaction.options.getFocused()).toBe("ga");
    await refuses(callback(5), 50035);
    await refuses(callback(8, { choices: times(26, () => choice) }), 50035);
    await callback(8, { choices: [choice] });
    expect(await reply).toEqual([choice]);
  });

  test("menus, stale buttons and modals reach the bot", async () => {
    const { host, send, latest, receive, refuses } = await start();
    await send({ content: "Turn 1", components: [row(button("join")), row(menu(2))] });
    const board = await latest();
    const stale = board.snapshot();

    const pick = await receive(() => host.select(board, "Plan 1"));
    expect(pick.interaction.isStringSelectMenu() && pick.interaction.values).toEqual(["p1"]);
    await pick.callback(7, { content: "Turn 2", components: [] });
    expect((await pick.reply).message).toBe(board);
    await expect(host.click(board, "Join")).rejects.toThrow("No button");

    const click = await receive(() => host.click(stale, "Join"));
    await refuses(click.callback(9, { ...modal, title: x(46) }), 50035, "title");
    await refuses(click.callback(9, { ...modal, components: [row(input)] }), 50035, "Label");
    await click.callback(9, modal);
    const opened = await click.reply;
    await expect(host.submit(opened, { Name: x(11) })).rejects.toThrow("1 to 10");

    const { interaction, reply, callback } = await receive(() => host.submit(opened, { Name: "Bo" }));
    if (!interaction.isModalSubmit()) throw new Error("Expected a modal.");
    await refuses(callback(9, modal), 50035, "does not fit");
    await interaction.deferUpdate();
    await interaction.editReply(`Welcome, ${interaction.fields.getTextInputValue("name")}`);
    expect([(await reply).text, board.text]).toEqual(["Welcome, Bo", "Welcome, Bo"]);
  });
});
