import { UserError } from "../common/errors.js";
import { Bot, DiscordUnavailable } from "../discord/bot.js";
import { dollars } from "../games/caps.js";
import { estimateUsualGame } from "../games/estimate.js";
import { SCRIPTED } from "../models/providers.js";
import { createLog, logCrashes } from "./log.js";
import { startMonitoring } from "./monitoring/index.js";
import type { Settings } from "./settings.js";
import { openGames, stopSignal } from "./wiring.js";

export async function runBot(settings: Settings): Promise<number> {
  const { discordToken, lineup, budget } = settings;
  const models = lineup.onOffer;
  if (!discordToken) {
    throw new UserError(
      "DISCORD_TOKEN is not set. Put your bot's token in .env (the README has the steps), or use `play` for the terminal.",
    );
  }
  const log = createLog(settings);
  logCrashes(log);
  const bot = new Bot(settings.discordApiUrl, { warn: (message) => log.warn(message) });
  const games = await openGames(settings, log, { channel: bot.channel, scope: { platform: "discord" } });
  await startMonitoring(settings.monitor, games, bot.vitals);
  try {
    const { name, invite } = await bot.connect(discordToken, games);
    const minds = models.every((model) => model === SCRIPTED)
      ? "The minds are scripted. For language models, set OPENAI_API_KEY or CASTAWAYS_MODELS in .env."
      : `Minds: ${models.join(", ")}. ${estimateUsualGame(models, budget)} The bot spends at most ${dollars(budget.perDay)} a day.`;
    console.log(
      `${name} is online. Invite it to a server:\n\n  ${invite}\n\nThen type /island start in a channel.\n${minds}`,
    );
    games.scheduler.start();
    await Promise.all([games.schedules.start(), games.privacy.start()]);
    await Promise.race([stopSignal(), bot.lost]);
    return 0;
  } catch (error) {
    if (!(error instanceof DiscordUnavailable)) throw error;
    log.fatal(error.message);
    return 1;
  } finally {
    await Promise.all([games.scheduler.stop(), games.schedules.stop(), games.privacy.stop()]);
    await bot.disconnect();
  }
}
