import { expect, onTestFinished } from "vitest";
import { Bot } from "../../src/discord/bot.js";
import type { Studio } from "../../src/discord/pictures.js";
import { type ApplicationOptions, openApplication } from "./application.js";
import { type Discord, startDiscord } from "./discord/index.js";
import { PATIENCE } from "./patience.js";

export interface BotOptions extends ApplicationOptions {
  studio?: Studio;
}

/** The real Discord client and the application in this process. The test fails if the bot breaks a rule of Discord's. */
export async function connectBot(options: BotOptions = {}, beforeLogin?: (discord: Discord) => void) {
  // The clock is frozen, so that a busy machine cannot break the three-second rule.
  const frozen = Date.now();
  const discord = await startDiscord({ now: () => frozen, timeoutMs: PATIENCE });
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  const host = guild.addMember("Hana", { manageServer: true });
  const warn = (message: string): void => application.games.desk.log.warn(message);
  const bot = new Bot(discord.apiUrl, { warn, studio: options.studio });
  const application = await openApplication(bot.channel, options);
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
    discord,
    guild,
    channel,
    host,
    member: guild.addMember("Wren"),
    record: (where = channel) => application.store.games.inChannel(where.id),
    start: (where = channel) => host.command(where, "island start", { agents: 2, seed: 7 }),
  };
}
