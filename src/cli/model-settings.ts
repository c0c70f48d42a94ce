import { z } from "zod";
import { UserError } from "../common/errors.js";
import type { Lineup } from "../models/contract.js";
import { DEFAULT_OPENAI_MODEL, type Endpoint, SCRIPTED, splitModel } from "../models/providers.js";
import { Count, checked, type Environment, listed, Secret, Url } from "./environment.js";

const Variables = z.object({
  CASTAWAYS_MODEL_TIMEOUT: z.coerce
    .number("must be a number of seconds")
    .positive("must be more than 0")
    .max(86_400)
    .optional(),
  CASTAWAYS_MODEL_CONCURRENCY: Count.optional(),
  CASTAWAYS_MAX_REPLY_TOKENS: Count.default(800),
});

export interface ModelSettings {
  lineup: Lineup;
  endpoints: Map<string, Endpoint>;
  maxReplyTokens: number;
}

export function readModelSettings(given: Environment): ModelSettings {
  const variables = checked(Variables, given);
  const endpoints = new Map<string, Endpoint>();
  const setUp = (name: string): string => {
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
  };
  const named = listed(given.CASTAWAYS_MODELS);
  const lineup = {
    onOffer: (named.length > 0 ? named : [given.OPENAI_API_KEY ? DEFAULT_OPENAI_MODEL : SCRIPTED]).map(setUp),
    fallback: given.CASTAWAYS_FALLBACK_MODEL && setUp(given.CASTAWAYS_FALLBACK_MODEL),
    strong: given.CASTAWAYS_REFLECTION_MODEL && setUp(given.CASTAWAYS_REFLECTION_MODEL),
    embedding: given.CASTAWAYS_EMBEDDING_MODEL && setUp(given.CASTAWAYS_EMBEDDING_MODEL),
    small: listed(given.CASTAWAYS_SMALL_MODELS).map(setUp),
  };
  return { lineup, endpoints, maxReplyTokens: variables.CASTAWAYS_MAX_REPLY_TOKENS };
}
