import { attempt, compact, uniq } from "es-toolkit";
import { z } from "zod";
import { UserError } from "../common/errors.js";
import { oneOf, sameWord } from "../common/text.js";
import type { Lineup } from "../models/contract.js";
import {
  DEFAULT_OPENAI_MODEL,
  EFFORTS,
  type Endpoint,
  PROVIDERS,
  type Provider,
  SCRIPTED,
  splitModel,
} from "../models/providers.js";
import { soundsSmall } from "../models/traits.js";
import { Count, checked, type Environment, listed, Secret, Url } from "./environment.js";

const SECONDS = { hosted: 10, reasoning: 60, local: 180, localReasoning: 360 };

const Variables = z.object({
  CASTAWAYS_MODEL_TIMEOUT: z.coerce
    .number("must be a number of seconds")
    .positive("must be more than 0")
    .max(86_400)
    .optional(),
  CASTAWAYS_MODEL_CONCURRENCY: Count.optional(),
  CASTAWAYS_MAX_REPLY_TOKENS: Count.default(800),
  CASTAWAYS_CONTEXT_TOKENS: Count.min(1024, "must be 1024 or more").optional(),
  CASTAWAYS_TEMPERATURE: z.coerce
    .number("must be a number")
    .min(0, "must be from 0 to 2")
    .max(2, "must be from 0 to 2")
    .optional(),
  CASTAWAYS_REASONING_EFFORT: z
    .string()
    .toLowerCase()
    .pipe(z.enum(EFFORTS, `must be ${oneOf(EFFORTS)}`))
    .optional(),
});

export interface ModelSettings {
  lineup: Lineup;
  endpoints: Map<string, Endpoint>;
  maxReplyTokens: number;
  /** Names and paths. Reading the settings runs no code, so they join the lineup later. */
  tools: string[];
  /** It is no part of the lineup, since it plays nobody and is not metered. */
  moderationModel: string | undefined;
}

/** The built-in providers, and those that the operator's model settings name. */
export function providersIn(given: Environment): Provider[] {
  const names = Object.keys(given).flatMap((name) => (/^CASTAWAYS_\w*MODELS?$/.test(name) ? listed(given[name]) : []));
  const named = names.flatMap((name) => attempt(() => splitModel(name))[1] ?? []);
  return [
    ...new Map([...PROVIDERS, ...named.map(({ providerId, provider }) => [providerId, provider] as const)]).values(),
  ];
}

function readEndpoint(
  given: Environment,
  variables: z.infer<typeof Variables>,
  name: string,
  setting: string,
): Endpoint {
  const { providerId, provider } = splitModel(name, setting);
  const { urlSetting, keySetting, local } = provider;
  const owner = [...PROVIDERS].find(([id, other]) => id !== providerId && other.keySetting === keySetting)?.[0];
  if (owner)
    throw new UserError(
      `${setting}: ${name} would be sent ${keySetting}, which is the key for ${owner}. Write ${owner}/, or choose another name.`,
    );
  const key = checked(Secret.optional(), given[keySetting], keySetting);
  const ownUrl = checked(Url.optional(), given[urlSetting], urlSetting);
  const baseUrl = ownUrl ?? provider.baseUrl;
  if (!baseUrl)
    throw new UserError(
      `${setting}: the provider of ${name} is not ${oneOf([...PROVIDERS.keys()])}. For another compatible service, set ${urlSetting}.`,
    );
  if (!key && !ownUrl && !local)
    throw new UserError(`${name} needs a key. Set ${keySetting}, or take it out of ${setting}.`);
  const timeout = variables.CASTAWAYS_MODEL_TIMEOUT;
  return {
    provider,
    key,
    baseUrl,
    timeoutSeconds: timeout ?? (local ? SECONDS.local : SECONDS.hosted),
    reasoningTimeoutSeconds: timeout ?? (local ? SECONDS.localReasoning : SECONDS.reasoning),
    concurrency: variables.CASTAWAYS_MODEL_CONCURRENCY ?? provider.concurrency,
    contextTokens: variables.CASTAWAYS_CONTEXT_TOKENS ?? provider.contextTokens,
    temperature: variables.CASTAWAYS_TEMPERATURE,
    effort: variables.CASTAWAYS_REASONING_EFFORT,
  };
}

export function readModelSettings(given: Environment): ModelSettings {
  const variables = checked(Variables, given);
  const endpoints = new Map<string, Endpoint>();
  const setUp = (name: string, setting: string): string => {
    if (sameWord(name, SCRIPTED))
      throw new UserError(`${setting}: scripted minds cannot do this job. Name a provider/model, or unset it.`);
    const { providerId, id } = splitModel(name, setting);
    endpoints.set(providerId, readEndpoint(given, variables, name, setting));
    return `${providerId}/${id}`;
  };
  const single = (setting: string, ...meaningNone: string[]): string | undefined => {
    const name = given[setting];
    if (!name || meaningNone.some((word) => sameWord(word, name))) return undefined;
    if (name.includes(",")) throw new UserError(`${setting} takes one model, not a list.`);
    return setUp(name, setting);
  };

  const named = listed(given.CASTAWAYS_MODELS);
  const onOffer = (named.length > 0 ? named : [given.OPENAI_API_KEY ? DEFAULT_OPENAI_MODEL : SCRIPTED]).map((name) =>
    sameWord(name, SCRIPTED) ? SCRIPTED : setUp(name, "CASTAWAYS_MODELS"),
  );
  const fallback = single("CASTAWAYS_FALLBACK_MODEL", SCRIPTED, "none");
  const strong = single("CASTAWAYS_REFLECTION_MODEL");
  const embedding = single("CASTAWAYS_EMBEDDING_MODEL");
  if (embedding && !splitModel(embedding).provider.embeddings)
    throw new UserError(
      `CASTAWAYS_EMBEDDING_MODEL: ${splitModel(embedding).providerId} has no embeddings. Name another provider's model, or unset it to recall by words.`,
    );

  const namedSmall = listed(given.CASTAWAYS_SMALL_MODELS);
  const small =
    namedSmall.length > 0
      ? namedSmall.flatMap((name) => (sameWord(name, "none") ? [] : setUp(name, "CASTAWAYS_SMALL_MODELS")))
      : uniq(compact([...onOffer, fallback, strong])).filter(soundsSmall);
  return {
    lineup: { onOffer, fallback, strong, embedding, small },
    moderationModel: single("CASTAWAYS_MODERATION_MODEL"),
    endpoints,
    tools: listed(given.CASTAWAYS_TOOLS),
    maxReplyTokens: variables.CASTAWAYS_MAX_REPLY_TOKENS,
  };
}
