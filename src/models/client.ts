import { chunk, sumBy } from "es-toolkit";
import { chat } from "./chat.js";
import { type Clock, REAL_CLOCK } from "./clock.js";
import { Connection } from "./connection.js";
import type { Meter, ModelRequest, Models, Profile, Reply } from "./contract.js";
import { Dialect } from "./dialect.js";
import { ModelFault } from "./faults.js";
import { type Endpoint, splitModel } from "./providers.js";
import { vectorsIn } from "./replies.js";
import { mostTokens } from "./tokens.js";

/** For a stored game's model that is no longer set up. Its first call says so. */
const UNKNOWN_PROFILE: Profile = { promptTokens: 8000 };
const MARKER_TOKENS = 4;

export interface ClientOptions {
  warn?: (message: string) => void;
  clock?: Clock;
}

/** Every provider, through the OpenAI protocol. */
export class OpenAiModels implements Models {
  readonly #connections: Map<string, Connection>;
  readonly #dialects = new Map<string, Dialect>();
  readonly #warn: (message: string) => void;

  constructor(
    endpoints: Map<string, Endpoint>,
    private readonly maxReplyTokens: number,
    { warn = () => {}, clock = REAL_CLOCK }: ClientOptions = {},
  ) {
    this.#connections = new Map([...endpoints].map(([id, endpoint]) => [id, new Connection(endpoint, clock)]));
    this.#warn = warn;
  }

  async complete({ model, ...prompt }: ModelRequest, meter: Meter): Promise<Reply> {
    const dialect = this.#dialect(model);
    return this.#connection(model).call(
      model,
      meter,
      () => dialect.thinks,
      (send) => chat(prompt, dialect, send),
    );
  }

  async embed(model: string, texts: string[], meter: Meter): Promise<number[][]> {
    const connection = this.#connection(model);
    const vectors: number[][] = [];
    for (const input of chunk(texts, connection.endpoint.provider.embeddingBatch)) {
      const batch = await connection.call(
        model,
        meter,
        () => false,
        (send) =>
          send(() => ({
            path: "/embeddings",
            // Some servers send floats whatever is asked for.
            body: { model: splitModel(model).id, input, encoding_format: "float" },
            most: { inputTokens: sumBy(input, (text) => mostTokens(text) + MARKER_TOKENS), outputTokens: 0 },
            read: (body) => ({ ending: "whole" as const, vectors: vectorsIn(body, input.length, vectors[0]?.length) }),
          })),
      );
      vectors.push(...batch.vectors);
    }
    return vectors;
  }

  profile(model: string): Profile {
    const isSetUp = this.#connections.has(model.split("/")[0] ?? "");
    return isSetUp ? { promptTokens: this.#dialect(model).promptTokens } : UNKNOWN_PROFILE;
  }

  #connection(model: string): Connection {
    const connection = this.#connections.get(splitModel(model).providerId);
    if (connection) return connection;
    throw new ModelFault(
      `${model} is no longer set up. Put it back in CASTAWAYS_MODELS. Then restart Castaways.`,
      true,
    );
  }

  #dialect(model: string): Dialect {
    const dialect =
      this.#dialects.get(model) ??
      new Dialect(model, this.#connection(model).endpoint, this.maxReplyTokens, this.#warn);
    this.#dialects.set(model, dialect);
    return dialect;
  }
}
