import { resolve } from "node:path";
import { z } from "zod";
import type { Limits } from "../games/limits.js";
import type { Budget } from "../games/spending.js";
import type { Source } from "../store/source.js";
import { Count, checked, type Environment, readGiven, Secret, Url } from "./environment.js";
import { readLimits } from "./limit-settings.js";
import { type ModelSettings, providersIn, readModelSettings } from "./model-settings.js";
import { readBudget } from "./money-settings.js";
import { type Address, readMonitorAddress } from "./monitoring/settings.js";
import { type PrivacySettings, readPrivacySettings } from "./privacy-settings.js";

const POSTGRES_URL =
  "must look like postgresql://USER@HOST:5432/NAME, with any password after USER and a colon, and its @ : / ? # % written as %40 and so on. Unset it to use the embedded database";

const Variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(Secret)
    .optional(),
  DISCORD_API_URL: Url.optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, hostname: /./, error: POSTGRES_URL })
    .transform((url) => new URL(url))
    .refine(({ pathname, hash }) => pathname.length > 1 && !hash, POSTGRES_URL)
    .optional(),
  CASTAWAYS_DATA: z.string().default("data"),
  CASTAWAYS_LOG: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["debug", "info", "warn", "error", "silent"]))
    .default("info"),
  CASTAWAYS_REQUESTS_PER_SECOND: Count.optional(),
});

export interface Settings extends ModelSettings {
  discordToken: string | undefined;
  discordApiUrl: string | undefined;
  requestsPerSecond?: number;
  /** The embedded database is here. With PostgreSQL it has only traces, and copies from before a migration. */
  dataFolder: string;
  source: Source;
  budget: Budget;
  limits: Limits;
  monitor: Address | undefined;
  privacy: PrivacySettings;
  logLevel: string;
}

/** For commands that only read stored games, which no other setting may stop. */
export function readDataFolder(environment: Environment = process.env, dotEnv = ".env"): string {
  const storage = Variables.pick({ DATABASE_URL: true, CASTAWAYS_DATA: true });
  return resolve(checked(storage, readGiven(environment, dotEnv)).CASTAWAYS_DATA);
}

export function readSettings(environment: Environment = process.env, dotEnv = ".env"): Settings {
  return settingsFrom(readGiven(environment, dotEnv));
}

export function settingsFrom(given: Environment): Settings {
  const variables = checked(Variables, given);
  return {
    discordToken: variables.DISCORD_TOKEN,
    discordApiUrl: variables.DISCORD_API_URL,
    requestsPerSecond: variables.CASTAWAYS_REQUESTS_PER_SECOND,
    dataFolder: resolve(variables.CASTAWAYS_DATA),
    source: variables.DATABASE_URL ?? resolve(variables.CASTAWAYS_DATA),
    ...readModelSettings(given),
    budget: readBudget(given),
    limits: readLimits(given),
    monitor: readMonitorAddress(given),
    privacy: readPrivacySettings(given),
    logLevel: variables.CASTAWAYS_LOG,
  };
}

/** Every setting, found by watching the readers, so that there is no list to keep in step with them. */
export function settingNames(given: Environment = {}): string[] {
  const names = new Set(providersIn(given).flatMap(({ keySetting, urlSetting }) => [keySetting, urlSetting]));
  settingsFrom(new Proxy({}, { get: (_nothing, name) => void names.add(String(name)) }));
  return [...names].filter((name) => /^[A-Z][A-Z\d_]+$/.test(name));
}
