import { noop, withTimeout } from "es-toolkit";
import { UserError } from "../common/errors.js";
import { Bot, DiscordUnavailable } from "../discord/bot.js";
import { dollars } from "../games/caps.js";
import { estimateUsualGame } from "../games/estimate.js";
import { SCRIPTED } from "../models/providers.js";
import { collectGarbageSooner } from "./heap.js";
import { createLog, logCrashes } from "./log.js";
import { startMonitoring } from "./monitoring/index.js";
import type { Settings } from "./settings.js";
import { openGames, stopSignal } from "./wiring.js";

/** Together these stay within the 10 seconds that Docker allows before it kills. */
const FINISHING_MS = 5000;
const DISCONNECTING_MS = 2000;

export async function runBot(settings: Settings): Promise<number> {
  const { discordToken, lineup, budget } = settings;
  const models = lineup.onOffer;
  if (!discordToken) {
    throw new UserError(
      "DISCORD_TOKEN is not set. Put your bot's token in .env (the README has the steps), or use `play` for the terminal.",
    );
  }
  const stopped = stopSignal();
  const log = createLog(settings);
  logCrashes(log);
  collectGarbageSooner();
  const bot = new Bot(settings.discordApiUrl, {
    warn: (message) => log.warn(message),
    requestsPerSecond: settings.requestsPerSecond,
  });
  const games = await openGames(settings, log, { channel: bot.channel, scope: { platform: "discord" } });
  await startMonitoring(settings.monitor, games, bot.vitals);
  try {
    const online = await Promise.race([bot.connect(discordToken, games), stopped]);
    if (!online) return 0;
    const { name, invite } = online;
    const minds = models.every((model) => model === SCRIPTED)
      ? "The minds are scripted. For language models, set OPENAI_API_KEY or CASTAWAYS_MODELS in .env."
      : `Minds: ${models.join(", ")}. ${estimateUsualGame(models, budget)} The bot spends at most ${dollars(budget.perDay)} a day.`;
    console.log(
      `${name} is online. Invite it to a server:\n\n  ${invite}\n\nThen type /island start in a channel.\n${minds}`,
    );
    games.scheduler.start();
    await Promise.all([games.schedules.start(), games.privacy.start()]);
    await Promise.race([stopped, bot.lost]);
    return 0;
  } catch (error) {
    if (!(error instanceof DiscordUnavailable)) throw error;
    log.fatal(error.message);
    return 1;
  } finally {
    const finish = async (): Promise<void> => {
      await Promise.all([bot.finish(), games.scheduler.finish(), games.schedules.stop()]);
      await games.reflecting.settled();
    };
    await withTimeout(finish, FINISHING_MS).catch(() =>
      log.warn("Some work was still under way. Games go on from what was saved at the next start."),
    );
    await games.privacy.stop();
    await games.desk.store.tidy();
    await withTimeout(() => bot.disconnect(), DISCONNECTING_MS).catch(noop);
  }
}
