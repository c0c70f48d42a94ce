import OpenAI from "openai";
import pLimit, { type LimitFunction } from "p-limit";
import { Agent, fetch } from "undici";
import { z } from "zod";
import type { Meter, ModelRequest, Models, Profile, Reply } from "./contract.js";
import { type Dialect, firstDialect, nextDialect, responseFormat } from "./dialect.js";
import { explainFault, ModelFault } from "./faults.js";
import { type Endpoint, splitModel } from "./providers.js";

const LEAST_CHARACTERS_PER_TOKEN = 3;
const Tokens = z.int().nonnegative();

// The SDK passes on any body that comes with a 200, error pages included.
const Completion = z.object({
  choices: z.tuple(
    [z.object({ message: z.object({ content: z.string().nullish() }).nullish(), finish_reason: z.string().nullish() })],
    z.unknown(),
  ),
  usage: z.object({ prompt_tokens: Tokens, completion_tokens: Tokens }).nullish().catch(null),
});
type Completion = z.infer<typeof Completion>;

interface Connection {
  endpoint: Endpoint;
  client: OpenAI;
  limit: LimitFunction;
}

function connect(endpoint: Endpoint): Connection {
  const client = new OpenAI({
    baseURL: endpoint.baseUrl,
    // Left undefined, the SDK would send OPENAI_API_KEY to whichever server this is.
    apiKey: endpoint.key ?? "none",
    ...(endpoint.provider.local && { organization: null, project: null }),
    // The SDK's retries would slip past the limit on calls.
    maxRetries: 0,
    // Node's own fetch gives up after five minutes, whatever the time-out, and a local model can take longer.
    fetch: fetch as unknown as typeof globalThis.fetch,
    fetchOptions: { dispatcher: new Agent({ headersTimeout: 0, bodyTimeout: 0 }) },
    timeout: (endpoint.timeoutSeconds + 1) * 1000,
  });
  return { endpoint, client, limit: pLimit(endpoint.concurrency) };
}

export class OpenAiModels implements Models {
  readonly #connections: Map<string, Connection>;
  readonly #dialects = new Map<string, Dialect>();

  constructor(
    endpoints: Map<string, Endpoint>,
    private readonly maxReplyTokens: number,
  ) {
    this.#connections = new Map([...endpoints].map(([id, endpoint]) => [id, connect(endpoint)]));
  }

  async complete(request: ModelRequest, meter: Meter): Promise<Reply> {
    const connection = this.#connections.get(splitModel(request.model).providerId);
    if (!connection)
      throw new ModelFault(`${request.model} is no longer set up. Put it back in CASTAWAYS_MODELS.`, true);

    const { choices } = await connection.limit(() => this.#call(connection, request, meter));
    return {
      content: choices[0].message?.content ?? "",
      ending: choices[0].finish_reason === "length" ? "cut-off" : "whole",
    };
  }

  embed(model: string): Promise<number[][]> {
    throw new ModelFault(`${model} cannot be used for embeddings.`, true);
  }

  profile(): Profile {
    return { promptTokens: 8000 };
  }

  async #call(
    { client, endpoint }: Connection,
    { model, messages, schema }: ModelRequest,
    meter: Meter,
  ): Promise<Completion> {
    // The SDK's own time-out ends at the headers; this one covers the body too.
    const signal = AbortSignal.timeout(Math.ceil(endpoint.timeoutSeconds * 1000));
    let dialect = this.#dialects.get(model) ?? firstDialect(endpoint);
    for (;;) {
      const inputTokens = Math.ceil(JSON.stringify([messages, schema]).length / LEAST_CHARACTERS_PER_TOKEN);
      const { settle } = await meter.reserve(model, { inputTokens, outputTokens: this.maxReplyTokens });
      try {
        const body = {
          model: splitModel(model).id,
          messages,
          response_format: responseFormat(dialect, schema),
          [dialect.capField]: this.maxReplyTokens,
        };
        const completion = Completion.parse(await client.chat.completions.create(body, { signal }));
        this.#dialects.set(model, dialect);
        const { usage } = completion;
        await settle({
          outcome: "whole",
          milliseconds: 0,
          usage: usage ? { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens } : "unknown",
        });
        return completion;
      } catch (error) {
        if (signal.aborted) {
          await settle({ outcome: "timeout", milliseconds: 0, usage: "unknown" });
          throw new ModelFault(
            `${model} did not answer within ${endpoint.timeoutSeconds} s. If it is just slow, raise CASTAWAYS_MODEL_TIMEOUT.`,
            false,
          );
        }
        const next = nextDialect(dialect, error);
        if (!next) throw explainFault(error, model, endpoint);
        dialect = next;
      }
    }
  }
}
