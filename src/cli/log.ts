import { type DestinationStream, type Logger, pino } from "pino";
import pretty from "pino-pretty";
import { messageOf } from "../common/errors.js";
import type { Settings } from "./settings.js";

const SHORTEST_SECRET = 8;

export function redactor({ discordToken, endpoints }: Settings): (text: string) => string {
  const secrets = [discordToken, ...[...endpoints.values()].map(({ key }) => key)].flatMap((secret) =>
    secret && secret.length >= SHORTEST_SECRET ? secret : [],
  );
  return (text) =>
    secrets
      .reduce((clean, secret) => clean.replaceAll(secret, "[secret]"), text)
      .replace(/(\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g, "$1[secret]");
}

/** Readable in a terminal, JSON Lines elsewhere. */
function standardError(): DestinationStream {
  return process.stderr.isTTY ? pretty({ destination: 2, sync: true, singleLine: true }) : process.stderr;
}

export function createLog(settings: Settings, stream = standardError()): Logger {
  return pino(
    {
      level: settings.logLevel,
      base: undefined,
      // Errors of discord.js carry tokens and members' text in their other properties.
      serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : messageOf(error)) },
      hooks: { streamWrite: redactor(settings) },
    },
    stream,
  );
}
