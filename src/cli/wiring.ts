import { attempt } from "es-toolkit";
import type { Logger } from "pino";
import { messageOf } from "../common/errors.js";
import { createGames, type Games, type GamesOptions } from "../games/index.js";
import { OpenAiModels } from "../models/client.js";
import { requirePrices } from "../models/prices.js";
import { dropOldCopies } from "../store/copies.js";
import { openStore, type Store } from "../store/index.js";
import { lockData } from "../store/lock.js";
import { isPostgres } from "../store/source.js";
import { privacyOptions } from "./privacy-settings.js";
import type { Settings } from "./settings.js";

interface FrontEnd extends Pick<GamesOptions, "channel" | "scope" | "defaults" | "onCommit"> {
  wrapModels?: (models: GamesOptions["models"], store: Store) => GamesOptions["models"];
}

export async function openGames(
  settings: Settings,
  log: Logger,
  { wrapModels = (models) => models, ...frontEnd }: FrontEnd,
): Promise<Games> {
  requirePrices(settings.lineup, settings.budget.prices);
  const { dataFolder, source } = settings;
  if (!isPostgres(source)) await lockData(source);
  const store = await openStore(source);
  function dropCopies(): void {
    const [error] = attempt(() => dropOldCopies(dataFolder));
    if (error) log.warn(`Old copies of the database could not be deleted: ${messageOf(error)}`);
  }
  dropCopies();
  return createGames({
    store,
    log,
    models: wrapModels(
      new OpenAiModels(settings.endpoints, settings.maxReplyTokens, { warn: (message) => log.warn(message) }),
      store,
    ),
    lineup: settings.lineup,
    budget: settings.budget,
    limits: settings.limits,
    privacy: { ...privacyOptions(settings), dropOldCopies: dropCopies },
    ...frontEnd,
  });
}

export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });
}
