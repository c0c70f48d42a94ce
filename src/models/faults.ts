import { APIError } from "openai";
import { clip, oneLine } from "../common/text.js";
import type { Endpoint } from "./providers.js";

/** A call that gave no reply. The message holds no key or address, so it can be posted. */
export class ModelFault extends Error {
  override name = "ModelFault";

  constructor(
    message: string,
    /** Whether it will go on until the operator acts. */
    readonly lasting: boolean,
  ) {
    super(message);
  }
}

export function explainFault(error: unknown, model: string, { provider, key }: Endpoint): ModelFault {
  const { keySetting, urlSetting } = provider;
  if (!(error instanceof APIError))
    return new ModelFault(`${model} sent something that is not a chat reply. Check ${urlSetting}.`, false);
  if (error.status === undefined) {
    return new ModelFault(`${model} could not be reached. Check that its server is running, and ${urlSetting}.`, false);
  }
  if (error.status === 401 || error.status === 403) {
    return new ModelFault(
      `The key for ${model} was refused (HTTP ${error.status}). Put a valid one in ${keySetting}.`,
      true,
    );
  }
  if (error.status === 402 || error.code === "insufficient_quota") {
    return new ModelFault(
      `The account behind ${keySetting} has no credit for ${model}. Add credit with the provider.`,
      true,
    );
  }
  if (error.status === 404) {
    return new ModelFault(
      `The provider does not know ${model} (HTTP 404). Check the name in CASTAWAYS_MODELS, and ${urlSetting}.`,
      true,
    );
  }
  const detail = oneLine(key ? error.message.replaceAll(key, "[key]") : error.message).replace(
    /https?:\/\/\S+/g,
    "[address]",
  );
  return new ModelFault(`${model} answered with an error: ${clip(detail, 160)}`, false);
}
