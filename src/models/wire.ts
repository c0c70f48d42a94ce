import { attempt } from "es-toolkit";
import OpenAI, { APIError } from "openai";
import { Agent, fetch, type Response as WireResponse } from "undici";
import { z } from "zod";
import { type Endpoint, PROVIDERS } from "./providers.js";

const MOST_BYTES = 8 * 2 ** 20;
const NO_KEY = "none";
/** The SDK's own time-out ends at the headers, so the caller's signal does its job. */
const NEVER = 2 ** 31 - 1;

export type Path = "/chat/completions" | "/embeddings" | "/moderations";

export interface Answer {
  status: number;
  /** Undefined when it is not JSON, or is too large. */
  body: unknown;
  /** In milliseconds. */
  retryAfter: number | undefined;
}

/** The connection was never made, or broke on the way. */
export type Silence = "unreachable" | "broken";

const Carried = z.object({ body: z.unknown().optional() });
const NeverConnected = z.object({
  cause: z.object({
    cause: z.object({ code: z.string().regex(/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CERT|SSL/) }),
  }),
});

async function readJson({ body }: WireResponse): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return attempt(() => JSON.parse(new TextDecoder().decode(Buffer.concat(chunks))))[1] ?? undefined;
}

function retryAfterIn(headers: Headers | undefined): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** The SDK adds headers from OPENAI_ variables, whichever server it calls. Only OpenAI may have those. */
function headersFor({ provider, key }: Endpoint, fromSdk: RequestInit["headers"]): Record<string, string> {
  if (provider !== PROVIDERS.get("openai")) {
    const json = "application/json";
    return { accept: json, "content-type": json, ...(key && { authorization: `Bearer ${key}` }) };
  }
  const headers = new Headers(fromSdk);
  if (!key && headers.get("authorization") === `Bearer ${NO_KEY}`) headers.delete("authorization");
  return Object.fromEntries(headers);
}

/** Sends single requests to one provider, and hands back whatever came, unjudged. */
export class Wire {
  readonly #client: OpenAI;

  constructor(endpoint: Endpoint) {
    // Node's own fetch gives up after five minutes, and a local model can take longer.
    const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
    this.#client = new OpenAI({
      baseURL: endpoint.baseUrl,
      // Left undefined, these would be taken from the environment.
      apiKey: endpoint.key ?? NO_KEY,
      adminAPIKey: null,
      // The SDK's retries would slip past the meter.
      maxRetries: 0,
      timeout: NEVER,
      logLevel: "off",
      fetch: async (url, init) => {
        const response = await fetch(String(url), {
          method: "POST",
          headers: headersFor(endpoint, init?.headers),
          body: String(init?.body),
          signal: init?.signal,
          // Following one would carry prompts and custom headers to a server that the operator never named.
          redirect: "manual",
          dispatcher,
        });
        // Of an error's body the SDK keeps only `error`, so every body travels under that name.
        const carried = { error: { body: await readJson(response) } };
        const { status, headers } = response;
        return Response.json(carried, {
          status: response.ok ? 200 : status,
          headers: { "retry-after": headers.get("retry-after") ?? "" },
        });
      },
    });
  }

  async post(path: Path, body: object, signal: AbortSignal): Promise<Answer | Silence> {
    try {
      const { data, response } = await this.#client.post<{ error: unknown }>(path, { body, signal }).withResponse();
      return { status: 200, body: Carried.parse(data.error).body, retryAfter: retryAfterIn(response.headers) };
    } catch (error) {
      if (!(error instanceof APIError)) throw error;
      if (error.status === undefined) return NeverConnected.safeParse(error).success ? "unreachable" : "broken";
      return { status: error.status, body: Carried.parse(error.error).body, retryAfter: retryAfterIn(error.headers) };
    }
  }
}
