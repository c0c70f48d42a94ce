import OpenAI from "openai";
import pLimit, { type LimitFunction } from "p-limit";
import { Agent, fetch } from "undici";
import { z } from "zod";
import { type Dialect, firstDialect, nextDialect, responseFormat } from "./dialect.js";
import { explainFault, ModelFault } from "./faults.js";
import { priceOf } from "./prices.js";
import { type Endpoint, splitModel } from "./providers.js";

export interface Message {
  role: "system" | "user";
  content: string;
}

export interface ModelRequest {
  model: string;
  messages: Message[];
  schema: Record<string, unknown>;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** Null when the price or the usage is not known. */
  microDollars: number | null;
}

/** The books of whoever pays. */
export interface Meter {
  /** Called before each request that goes on the wire. Throws to forbid it. */
  reserve(): Promise<void>;
  record(usage: Usage): Promise<void>;
}

export interface Models {
  complete(request: ModelRequest, meter: Meter): Promise<{ content: string; cutOff: boolean }>;
}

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

  async complete(request: ModelRequest, meter: Meter): ReturnType<Models["complete"]> {
    const connection = this.#connections.get(splitModel(request.model).providerId);
    if (!connection)
      throw new ModelFault(`${request.model} is no longer set up. Put it back in CASTAWAYS_MODELS.`, true);

    const { choices, usage } = await connection.limit(() => this.#call(connection, request, meter));
    const [inputTokens, outputTokens] = [usage?.prompt_tokens ?? 0, usage?.completion_tokens ?? 0];
    await meter.record({
      inputTokens,
      outputTokens,
      microDollars: usage ? priceOf(request.model, inputTokens, outputTokens) : null,
    });
    return { content: choices[0].message?.content ?? "", cutOff: choices[0].finish_reason === "length" };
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
      await meter.reserve();
      try {
        const body = {
          model: splitModel(model).id,
          messages,
          response_format: responseFormat(dialect, schema),
          [dialect.capField]: this.maxReplyTokens,
        };
        const completion = Completion.parse(await client.chat.completions.create(body, { signal }));
        this.#dialects.set(model, dialect);
        return completion;
      } catch (error) {
        if (signal.aborted) {
          // The provider may well bill for it, so it is costed at its worst.
          const promptTokens = Math.ceil(JSON.stringify([messages, schema]).length / LEAST_CHARACTERS_PER_TOKEN);
          await meter.record({
            inputTokens: 0,
            outputTokens: 0,
            microDollars: priceOf(model, promptTokens, this.maxReplyTokens),
          });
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
