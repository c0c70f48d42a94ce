import { UserError } from "../common/errors.js";
import { echo, oneOf } from "../common/text.js";

export const SCRIPTED = "scripted";
export const DEFAULT_OPENAI_MODEL = "openai/gpt-4.1-mini";

export interface Provider {
  baseUrl: string;
  urlSetting: string;
  keySetting: string;
  /** Runs on the operator's own machine: slow, free, and with no need of a key. */
  local: boolean;
}

export const PROVIDERS = new Map<string, Provider>([
  [
    "openai",
    { baseUrl: "https://api.openai.com/v1", urlSetting: "OPENAI_BASE_URL", keySetting: "OPENAI_API_KEY", local: false },
  ],
  [
    "ollama",
    { baseUrl: "http://localhost:11434/v1", urlSetting: "OLLAMA_BASE_URL", keySetting: "OLLAMA_API_KEY", local: true },
  ],
  [
    "llamacpp",
    { baseUrl: "http://localhost:8080/v1", urlSetting: "LLAMACPP_BASE_URL", keySetting: "LLAMA_API_KEY", local: true },
  ],
]);

/** A provider as the operator has set it up. */
export interface Endpoint {
  provider: Provider;
  baseUrl: string;
  key: string | undefined;
  timeoutSeconds: number;
  concurrency: number;
}

export function splitModel(name: string): { providerId: string; provider: Provider; id: string } {
  const [prefix = "", ...rest] = name.split("/");
  const providerId = prefix.trim().toLowerCase();
  const provider = PROVIDERS.get(providerId);
  const id = rest.join("/").trim();
  if (provider && id) return { providerId, provider, id };
  throw new UserError(
    `CASTAWAYS_MODELS: ${echo(name)} is not "${SCRIPTED}" or provider/model, such as ${DEFAULT_OPENAI_MODEL}. The provider is ${oneOf([...PROVIDERS.keys()])}; for another compatible service use openai/ and set OPENAI_BASE_URL.`,
  );
}
