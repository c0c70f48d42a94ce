import type { Vitals } from "../../discord/vitals.js";
import type { Games } from "../../games/index.js";
import type { Address } from "./settings.js";

/** Serves /health and /metrics until the process ends. With no address, it does not even load prom-client. */
export async function startMonitoring(address: Address | undefined, games: Games, vitals: Vitals): Promise<void> {
  if (!address) return;
  await (await import("./endpoint.js")).openEndpoint(address, games, vitals);
  games.desk.log.info(address, "Serving /health and /metrics.");
}
