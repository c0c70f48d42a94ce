import { expect, onTestFinished } from "vitest";
import { Bot } from "../../src/discord/bot.js";
import type { Studio } from "../../src/discord/pictures.js";
import { type ApplicationOptions, openApplication } from "./application.js";
import { emptyData } from "./data-folder.js";
import { type Discord, startDiscord } from "./discord/index.js";
import { PATIENCE } from "./patience.js";

export interface BotOptions extends ApplicationOptions {
  studio?: Studio;
}

async function assemble(discord: Discord, options: BotOptions, startsAt?: number) {
  const warn = (message: string): void => application.games.desk.log.warn(message);
  const bot = new Bot(discord.apiUrl, { warn, studio: options.studio });
  const application = await openApplication(bot.channel, { ...options, startsAt });
  return { bot, application };
}

/** The real Discord client and the application in this process. The test fails if the bot breaks a rule of Discord's. */
export async function connectBot(options: BotOptions = {}, beforeLogin?: (discord: Discord) => void) {
  // The clock is frozen, so that a busy machine cannot break the three-second rule.
  const frozen = Date.now();
  const discord = await startDiscord({ now: () => frozen, timeoutMs: PATIENCE });
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  const host = guild.addMember("Hana", { manageServer: true });
  const data = options.data ?? (await emptyData());
  const { bot, application } = await assemble(discord, { ...options, data });
  onTestFinished(async () => {
    discord.clearFaults();
    await application.games.courier.boards?.settled();
    await bot.disconnect();
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  beforeLogin?.(discord);
  await bot.connect(discord.token, application.games);

  return {
    ...application,
    bot,
    /** Resolves once the bot has had every gateway event so far, since they arrive in order. */
    heard() {
      const elsewhere = discord.addGuild("Elsewhere");
      return elsewhere.addMember("Vic").command(elsewhere.addChannel(), "help");
    },
    /** A new bot on the same data, after Discord has forgotten its nonces. The old one must not be ticked again. */
    async restart() {
      await bot.disconnect();
      discord.advanceClock(600_000);
      const next = await assemble(discord, { ...options, data }, application.games.desk.now().getTime());
      onTestFinished(() => next.bot.disconnect());
      await next.bot.connect(discord.token, next.application.games);
      return next.application;
    },
    discord,
    guild,
    channel,
    host,
    member: guild.addMember("Wren"),
    record: (where = channel) => application.store.games.inChannel(where.id),
    start: (where = channel) => host.command(where, "island start", { agents: 2, seed: 7 }),
  };
}
