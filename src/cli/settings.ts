import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "dotenv";
import { z } from "zod";
import { describeIssues, UserError } from "../common/errors.js";
import { DEFAULT_OPENAI_MODEL, type Endpoint, SCRIPTED, splitModel } from "../models/providers.js";

type Environment = Record<string, string | undefined>;

const Url = z
  .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
  .transform((url) => url.replace(/\/+$/, ""));
const Secret = z.string().regex(/^[!-~]+$/, "has a space or an odd character in it; copy it again");
const Count = z.coerce.number("must be a number").int("must be a whole number").min(1, "must be 1 or more").max(1e9);

const Variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(Secret)
    .optional(),
  DISCORD_API_URL: Url.optional(),
  DATABASE_URL: z.undefined("a server database is not supported. Unset it to use the embedded one").optional(),
  CASTAWAYS_DATA: z.string().default("data"),
  CASTAWAYS_MODELS: z.string().optional(),
  CASTAWAYS_MODEL_TIMEOUT: z.coerce
    .number("must be a number of seconds")
    .positive("must be more than 0")
    .max(86_400)
    .optional(),
  CASTAWAYS_MODEL_CONCURRENCY: Count.optional(),
  CASTAWAYS_MAX_CALLS: Count.default(500),
  CASTAWAYS_MAX_REPLY_TOKENS: Count.default(800),
  CASTAWAYS_LOG: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["debug", "info", "warn", "error", "silent"]))
    .default("info"),
});

/** Names that a reader might trust to be in force. Silence about them could cost money. */
const NOT_IN_FORCE = [
  "CASTAWAYS_GAME_BUDGET",
  "CASTAWAYS_DAILY_BUDGET",
  "CASTAWAYS_FALLBACK_MODEL",
  "CASTAWAYS_REFLECTION_MODEL",
];

export interface Settings {
  discordToken: string | undefined;
  discordApiUrl: string | undefined;
  dataFolder: string;
  models: string[];
  endpoints: Map<string, Endpoint>;
  callLimit: number;
  maxReplyTokens: number;
  logLevel: string;
  ignored: string[];
}

function checked<T>(schema: z.ZodType<T>, value: unknown, ...name: string[]): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success)
    throw new UserError(`${describeIssues(parsed.error, name)}. Change it in .env or the environment.`);
  return parsed.data;
}

function readDotEnv(path: string): Environment {
  if (!existsSync(path)) return {};
  const text = readFileSync(path, "utf8");
  if (text.includes("\0")) throw new UserError(".env is saved as UTF-16. Save it as UTF-8.");
  return Object.fromEntries(Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]));
}

/** The environment wins over `.env`. A blank value counts as unset. */
function readGiven(environment: Environment, dotEnv: string): Environment {
  const entries = Object.entries({ ...readDotEnv(dotEnv), ...environment });
  return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}

/** For commands that only read stored games, which no other setting may stop. */
export function readDataFolder(environment: Environment = process.env, dotEnv = ".env"): string {
  const storage = Variables.pick({ DATABASE_URL: true, CASTAWAYS_DATA: true });
  return resolve(checked(storage, readGiven(environment, dotEnv)).CASTAWAYS_DATA);
}

export function readSettings(environment: Environment = process.env, dotEnv = ".env"): Settings {
  const given = readGiven(environment, dotEnv);
  const variables = checked(Variables, given);

  const listed =
    variables.CASTAWAYS_MODELS?.split(",")
      .map((name) => name.trim())
      .filter(Boolean) ?? [];
  const endpoints = new Map<string, Endpoint>();
  const models = (listed.length > 0 ? listed : [given.OPENAI_API_KEY ? DEFAULT_OPENAI_MODEL : SCRIPTED]).map((name) => {
    if (name.toLowerCase() === SCRIPTED) return SCRIPTED;
    const { providerId, provider, id } = splitModel(name);
    const { urlSetting, keySetting, local } = provider;
    const key = checked(Secret.optional(), given[keySetting], keySetting);
    const ownUrl = checked(Url.optional(), given[urlSetting], urlSetting);
    if (!key && !ownUrl && !local)
      throw new UserError(`${name} needs a key. Set ${keySetting}, or take it out of CASTAWAYS_MODELS.`);
    endpoints.set(providerId, {
      provider,
      key,
      baseUrl: ownUrl ?? provider.baseUrl,
      timeoutSeconds: variables.CASTAWAYS_MODEL_TIMEOUT ?? (local ? 180 : 10),
      concurrency: variables.CASTAWAYS_MODEL_CONCURRENCY ?? (local ? 1 : 16),
    });
    return `${providerId}/${id}`;
  });

  return {
    discordToken: variables.DISCORD_TOKEN,
    discordApiUrl: variables.DISCORD_API_URL,
    dataFolder: resolve(variables.CASTAWAYS_DATA),
    models,
    endpoints,
    callLimit: variables.CASTAWAYS_MAX_CALLS,
    maxReplyTokens: variables.CASTAWAYS_MAX_REPLY_TOKENS,
    logLevel: variables.CASTAWAYS_LOG,
    ignored: NOT_IN_FORCE.filter((name) => given[name]),
  };
}
