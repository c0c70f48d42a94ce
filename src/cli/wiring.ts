import type { Logger } from "pino";
import { createGames, type Games, type GamesOptions } from "../games/index.js";
import { OpenAiModels } from "../models/client.js";
import { openStore } from "../store/index.js";
import type { Settings } from "./settings.js";

export async function openGames(
  settings: Settings,
  log: Logger,
  frontEnd: Pick<GamesOptions, "channel" | "scope" | "defaults" | "onCommit">,
): Promise<Games> {
  for (const name of settings.ignored)
    log.warn(`${name} has no effect in this version. CASTAWAYS_MAX_CALLS is what limits spending.`);
  return createGames({
    store: await openStore(settings.dataFolder),
    log,
    models: new OpenAiModels(settings.endpoints, settings.maxReplyTokens),
    modelsOnOffer: settings.models,
    callLimit: settings.callLimit,
    ...frontEnd,
  });
}

export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });
}
