import { sumBy } from "es-toolkit";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

interface Body {
  messages: { role: string; content?: unknown }[];
  response_format?: unknown;
}

export interface Sent {
  turn: number;
  kind: "plan" | "reply" | "floor" | "reflection";
  tokens: number;
  /** Those after the longest start that the request shares with an earlier one. */
  newTokens: number;
}

/** What a chat template adds around each message. */
const TOKENS_PER_MESSAGE = 4;
/** A provider's cache does not last for ever. */
const REQUESTS_CACHED = 60;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Counts requests as a provider would: the reply schema, then the messages. */
export class Wire {
  readonly sent: Sent[] = [];
  readonly #texts: string[] = [];

  count({ messages, response_format: format }: Body, label: Pick<Sent, "turn" | "kind">): void {
    const text = [JSON.stringify(format ?? ""), ...messages.map(({ content }) => content)].join("\n");
    const repeated = Math.max(0, ...this.#texts.slice(-REQUESTS_CACHED).map((earlier) => sharedStart(text, earlier)));
    const tokens = countTokens(text) + sumBy(messages, () => TOKENS_PER_MESSAGE);
    this.#texts.push(text);
    this.sent.push({ ...label, tokens, newTokens: tokens - countTokens(text.slice(0, repeated)) });
  }
}
